#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

namespace turtlemaze {

/// What the zip format prescribes for names that are not flagged as UTF-8.
inline constexpr const char* usualNameEncoding = "CP437";

/// `name` itself if it is UTF-8, and else read in `encoding`. Throws Error if that is unknown.
std::string decodedName(const std::string& name, const std::string& encoding);

/// Goes through a zip, tar, 7z or rar file with libarchive. It writes nothing. Its errors give
/// the cause, without the file's name. Use it on one thread only.
class ArchiveReader {
public:
    struct Entry {
        enum Kind { File, Folder, Link };

        std::string name; ///< as the archive has it, in any encoding
        Kind kind;
        std::uint64_t size; ///< that it claims
        std::int64_t time;
    };

    explicit ArchiveReader(const std::string& path);
    ~ArchiveReader();

    std::optional<Entry> next();
    /// Some of the entry's bytes, and 0 at its end.
    std::size_t read(std::span<char> buffer);
    /// Whether it can pass over an entry without unpacking it.
    bool skipsFreely() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace turtlemaze
