#include "support/words.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <iterator>
#include <limits>

namespace turtlemaze {

std::string grouped(std::uint64_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3)
        digits.insert(end - 3, 1, ',');
    return digits;
}

std::string spelled(double number, int decimals) {
    return fmt::format("{:.{}f}", number,
                       std::abs(number - std::round(number)) < 1e-6 ? 0 : decimals);
}

std::string counted(std::uint64_t number, std::string_view noun, std::string_view plural) {
    if (number != 1 && !plural.empty())
        return fmt::format("{} {}", grouped(number), plural);
    return fmt::format("{} {}{}", grouped(number), noun, number == 1 ? "" : "s");
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
    std::string list;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i > 0)
            list += i + 1 < items.size() ? ", " : fmt::format(" {} ", conjunction);
        list += items[i];
    }
    return list;
}

std::string builtWithout(std::string_view library, std::string_view task) {
    return fmt::format("This build cannot {0}, because {1} was missing when it was built. Install "
                       "{1} and build again.",
                       task, library);
}

std::string printable(std::string_view text) {
    std::string safe;
    for (const char32_t character : decodeUtf8(text)) {
        if (character < 0x20 || (character >= 0x7F && character < 0xA0))
            safe += fmt::format("\\x{:02x}", static_cast<unsigned>(character));
        else
            utf8::append(character, std::back_inserter(safe));
    }
    return safe;
}

bool isOneOf(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

std::string lowercase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z')
            letter += 'a' - 'A';
    return lower;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
    using Range = std::numeric_limits<std::int64_t>;
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc::invalid_argument || end != text.data() + text.size())
        return std::nullopt;
    if (error == std::errc::result_out_of_range)
        return text.front() == '-' ? Range::min() : Range::max();
    return value;
}

// Emscripten's library has no from_chars for a double.
std::optional<double> parseReal(std::string_view text) {
    const std::string word(text);
    char* end = nullptr;
    const double value = std::strtod(word.c_str(), &end);
    const bool isDecimal = !word.empty() && word.find_first_of("xX \t") == std::string::npos;
    return isDecimal && end == word.c_str() + word.size() && !std::isnan(value)
               ? std::optional(value)
               : std::nullopt;
}

std::u32string decodeUtf8(std::string_view text) {
    std::u32string decoded;
    const auto* position = text.data();
    const auto* end = text.data() + text.size();
    while (position != end) {
        const auto* invalid = utf8::find_invalid(position, end);
        utf8::unchecked::utf8to32(position, invalid, std::back_inserter(decoded));
        if (invalid == end)
            break;
        decoded += U'\uFFFD';
        position = invalid + 1;
    }
    return decoded;
}

std::string encodeUtf8(std::u32string_view text) {
    std::string encoded;
    utf8::utf32to8(text.begin(), text.end(), std::back_inserter(encoded));
    return encoded;
}

std::string percentDecoded(std::string_view text) {
    std::string decoded;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned char byte = 0;
        const char* digits = text.data() + i + 1;
        if (text[i] == '%' && i + 2 < text.size() &&
            std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
            decoded += static_cast<char>(byte);
            i += 2;
        } else {
            decoded += text[i];
        }
    }
    return decoded;
}

} // namespace turtlemaze
