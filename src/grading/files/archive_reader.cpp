#include "grading/files/archive_reader.hpp"

#include "support/error.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <iconv.h>
#include <locale.h>

#include <algorithm>

namespace turtlemaze {

std::string decodedName(const std::string& name, const std::string& encoding) {
    if (encodeUtf8(decodeUtf8(name)) == name)
        return name;
    iconv_t converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
        throw Error("There is no encoding called '{}'. Try CP437, CP866, CP932, GBK or CP949.",
                    encoding);
    std::string bytes = name;
    std::string decoded(4 * name.size(), '\0');
    char* next = bytes.data();
    char* written = decoded.data();
    std::size_t left = bytes.size();
    std::size_t room = decoded.size();
    iconv(converter, &next, &left, &written, &room);
    iconv_close(converter);
    decoded.resize(decoded.size() - room);
    // In this one every byte is a character, so that two names never become one.
    return left == 0 || encoding == usualNameEncoding ? decoded
                                                      : decodedName(name, usualNameEncoding);
}

/// libarchive gives names in the thread's locale, and loses those that it cannot spell there.
static locale_t utf8Locale() {
    static locale_t locale = [] {
        locale_t plain = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        return plain != nullptr ? plain : newlocale(LC_CTYPE_MASK, "en_US.UTF-8", nullptr);
    }();
    return locale;
}

struct ArchiveReader::State {
    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        archive_read_free(handle);
        uselocale(earlierLocale);
    }

    [[noreturn]] void fail() const {
        // With no format found, libarchive would crash on this question.
        if (archive_format(handle) != 0 && archive_read_has_encrypted_entries(handle) > 0)
            throw Error("it is locked with a password");
        const char* reason = archive_error_string(handle);
        throw Error("it is damaged or cut short ({})",
                    trimmed(reason != nullptr ? reason : "no cause is known"));
    }

    locale_t earlierLocale = uselocale(utf8Locale());
    archive* handle = archive_read_new();
};

ArchiveReader::ArchiveReader(const std::string& path) : m_state(std::make_unique<State>()) {
    // A zip is read by the list at its end. As a stream, one that was cut short could look whole.
    for (const auto support :
         {archive_read_support_format_zip_seekable, archive_read_support_format_tar,
          archive_read_support_format_7zip, archive_read_support_format_rar,
          archive_read_support_format_rar5, archive_read_support_filter_gzip,
          archive_read_support_filter_bzip2, archive_read_support_filter_xz})
        support(m_state->handle);
    if (archive_read_open_filename(m_state->handle, path.c_str(), 1 << 16) != ARCHIVE_OK)
        m_state->fail();
}

ArchiveReader::~ArchiveReader() = default;

std::optional<ArchiveReader::Entry> ArchiveReader::next() {
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(m_state->handle, &entry);
    if (status == ARCHIVE_EOF)
        return std::nullopt;
    if (status < ARCHIVE_WARN)
        m_state->fail();
    const char* name = archive_entry_pathname(entry);
    if (name == nullptr)
        throw Error("it holds a file whose name cannot be read");
    const auto type = archive_entry_filetype(entry);
    const bool isFile = type == AE_IFREG && archive_entry_hardlink(entry) == nullptr;
    return Entry{name,
                 isFile             ? Entry::File
                 : type == AE_IFDIR ? Entry::Folder
                                    : Entry::Link,
                 static_cast<std::uint64_t>(std::max<std::int64_t>(archive_entry_size(entry), 0)),
                 archive_entry_mtime(entry)};
}

std::size_t ArchiveReader::read(std::span<char> buffer) {
    const auto count = archive_read_data(m_state->handle, buffer.data(), buffer.size());
    if (count < 0)
        m_state->fail();
    return static_cast<std::size_t>(count);
}

bool ArchiveReader::skipsFreely() const {
    return (archive_format(m_state->handle) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
}

} // namespace turtlemaze
