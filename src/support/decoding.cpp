#include "support/decoding.hpp"

#include "support/error.hpp"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <type_traits>

namespace turtlemaze {

namespace {

struct Encoding {
    std::string_view byteOrderMark;
    const char* name;
    std::size_t unitBytes;
};

/// The mark of UTF-32LE begins with that of UTF-16LE, so it comes first.
constexpr Encoding markedEncodings[] = {{"\xEF\xBB\xBF", "UTF-8", 1},
                                        {{"\xFF\xFE\0\0", 4}, "UTF-32LE", 4},
                                        {{"\0\0\xFE\xFF", 4}, "UTF-32BE", 4},
                                        {"\xFF\xFE", "UTF-16LE", 2},
                                        {"\xFE\xFF", "UTF-16BE", 2}};

} // namespace

/// The encoding that a byte order mark names, or null.
static const Encoding* markedEncodingOf(std::string_view bytes) {
    for (const Encoding& encoding : markedEncodings)
        if (bytes.starts_with(encoding.byteOrderMark))
            return &encoding;
    return nullptr;
}

/// What follows the mark, as UTF-8. A unit that is not valid becomes U+FFFD.
static std::string decoded(std::string bytes, const Encoding& encoding) {
    iconv_t opened = iconv_open("UTF-8", encoding.name);
    if (reinterpret_cast<std::intptr_t>(opened) == -1)
        throw Error("This system cannot decode {}. Save it again as UTF-8.", encoding.name);
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened,
                                                                                      iconv_close);

    std::string text;
    char* next = bytes.data() + encoding.byteOrderMark.size();
    std::size_t left = bytes.size() - encoding.byteOrderMark.size();
    std::array<char, 16384> piece;
    while (left > 0) {
        char* written = piece.data();
        std::size_t room = piece.size();
        iconv(converter.get(), &next, &left, &written, &room);
        const bool isInvalid = left > 0 && errno != E2BIG;
        text.append(piece.data(), written);
        if (isInvalid) {
            text += "\uFFFD";
            const std::size_t skipped = std::min(left, encoding.unitBytes);
            next += skipped;
            left -= skipped;
        }
    }
    return text;
}

/// Removes the sequences that colour a terminal, in place.
static void dropColourCodes(std::string& text) {
    std::size_t written = text.find("\x1b[");
    if (written == std::string_view::npos)
        return;
    for (std::size_t at = written; at < text.size(); ++at) {
        if (text.compare(at, 2, "\x1b[") == 0)
            at = std::min(text.size(), text.find_first_not_of("0123456789;?", at + 2));
        else
            text[written++] = text[at];
    }
    text.resize(written);
}

bool isBinary(std::string_view bytes) {
    constexpr std::size_t enoughToTell = 1 << 16;
    const std::string_view head = bytes.substr(0, enoughToTell);
    const auto controls = static_cast<std::size_t>(std::ranges::count_if(
        head, [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < 0x1A); }));
    return markedEncodingOf(bytes) == nullptr &&
           (head.find('\0') != std::string_view::npos || controls * 50 > head.size());
}

void refuseBinary(std::string_view bytes) {
    if (isBinary(bytes))
        throw Error("It is a binary file, not a maze. Give a PNG, BMP or JPEG picture, or text in "
                    "UTF-8 or in UTF-16 with a byte order mark.");
}

std::string asPlainUtf8(std::string bytes) {
    if (const Encoding* encoding = markedEncodingOf(bytes))
        bytes = decoded(std::move(bytes), *encoding);
    refuseBinary(bytes);
    dropColourCodes(bytes);
    return bytes;
}

} // namespace turtlemaze
