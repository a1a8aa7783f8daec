#pragma once

#include "grading/files/archive_reader.hpp"
#include "grading/files/stored_file.hpp"
#include "platform/process.hpp"

#include <optional>

namespace turtlemaze {

/// How much may be unpacked, from all archives together.
struct Allowance {
    std::uint64_t bytes;
    std::size_t files;
};

inline constexpr Allowance downloadAllowance = {std::uint64_t{2} << 30U, 200'000};
inline constexpr Allowance studentAllowance = {128 << 20, 2'000};
/// Archives within archives.
inline constexpr int deepestNesting = 3;

/// Unpacks archives into a temporary folder, where each file is called by a number. So no name
/// in an archive can lead anywhere, and no link is ever made.
class Unpacker {
public:
    Unpacker(Allowance allowance, std::string nameEncoding);

    /// The files last as long as this does. Throws Cancelled, and Error with the bare cause.
    StoredFiles unpack(const std::string& archive, const Progress& progress);

    /// Its entries without their bytes, or none if it cannot be read.
    StoredFiles peek(const std::string& archive) const;

private:
    void store(ArchiveReader& reader, StoredFile& file, const Progress& progress);
    void spend(std::uint64_t bytes);

    Allowance m_allowance;
    std::string m_nameEncoding;
    std::optional<TemporaryFolder> m_folder;
    std::uint64_t m_bytes = 0;
    std::size_t m_files = 0;
    std::size_t m_entries = 0;
};

} // namespace turtlemaze
