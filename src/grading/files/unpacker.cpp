#include "grading/files/unpacker.hpp"

#include "loading/file_names.hpp"
#include "support/error.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <utility>

namespace turtlemaze {

/// Clutter is cut down to an empty folder, which still shows that its student exists.
static StoredFile describeEntry(const ArchiveReader::Entry& entry, const std::string& encoding) {
    constexpr std::size_t longestPath = 1000;
    const std::string name = decodedName(entry.name, encoding);
    StoredFile file{.isFolder = entry.kind == ArchiveReader::Entry::Folder, .time = entry.time};
    for (std::size_t from = 0, end = 0; from < name.size(); from = end + 1) {
        end = std::min(name.find_first_of("/\\", from), name.size());
        const std::string part = name.substr(from, end - from);
        if (part.empty() || part == ".")
            continue;
        file.path += (file.path.empty() ? "" : "/") + part.substr(0, longestPath);
        if (part == "..") {
            file.problem = "its path leads out of its folder";
        } else if (file.path.size() > longestPath) {
            file.problem = fmt::format("its path is longer than {} bytes", grouped(longestPath));
            break;
        } else if (file.problem.empty() && isClutter(part)) {
            file.isFolder = true;
            return file;
        }
    }
    if (entry.kind == ArchiveReader::Entry::Link)
        file.problem = "it is a link";
    else if (entry.size > StoredFile::mostBytes)
        file.refuseAsTooLarge();
    return file;
}

Unpacker::Unpacker(Allowance allowance, std::string nameEncoding)
    : m_allowance(allowance), m_nameEncoding(std::move(nameEncoding)) {}

void Unpacker::spend(std::uint64_t bytes) {
    if (bytes > m_allowance.bytes - m_bytes)
        throw Error("it unpacks to more than {} MiB", grouped(m_allowance.bytes >> 20U));
    m_bytes += bytes;
}

void Unpacker::store(ArchiveReader& reader, StoredFile& file, const Progress& progress) {
    if (++m_files > m_allowance.files)
        throw Error("it holds more than {} files", grouped(m_allowance.files));
    if (!m_folder) {
        m_folder.emplace();
        std::error_code unknown; // which gives the greatest number
        m_allowance.bytes = std::min<std::uint64_t>(
            m_allowance.bytes,
            m_bytes + std::filesystem::space(m_folder->path(), unknown).available / 2);
    }
    // The extension tells a notebook from other source.
    const std::string place =
        m_folder->path() / fmt::format("{}{}", m_files, extensionOf(file.path).substr(0, 8));
    std::ofstream out(place, std::ios::binary);
    std::array<char, 1 << 16> buffer;
    // The size that an entry claims may be false.
    for (std::uint64_t size = 0; file.problem.empty();) {
        progress.throwIfCancelled();
        std::size_t count = 0;
        try {
            count = reader.read(buffer);
        } catch (const Error& failure) {
            file.problem = failure.diagnostic().what;
        }
        if (count == 0)
            break;
        spend(count);
        if ((size += count) > StoredFile::mostBytes)
            file.refuseAsTooLarge();
        else
            out.write(buffer.data(), static_cast<std::streamsize>(count));
    }
    if (!out.flush())
        throw Error("the temporary folder cannot take it ({})", systemReason());
    if (file.problem.empty())
        file.place = place;
}

StoredFiles Unpacker::unpack(const std::string& archive, const Progress& progress) {
    constexpr std::size_t mostEntries = 1'000'000; // with all clutter
    StoredFiles files;
    ArchiveReader reader(archive);
    while (const std::optional<ArchiveReader::Entry> entry = reader.next()) {
        progress.throwIfCancelled();
        StoredFile file = describeEntry(*entry, m_nameEncoding);
        if (++m_entries > mostEntries || files.size() > downloadAllowance.files)
            throw Error("it holds more than {} files", grouped(m_allowance.files));
        if (!file.isFolder && file.problem.empty() && !file.path.empty())
            store(reader, file, progress);
        else if (!reader.skipsFreely())
            spend(entry->size);
        if (!file.path.empty() &&
            !(file.isFolder && !files.empty() && files.back().path == file.path))
            files.push_back(std::move(file));
    }
    return files;
}

StoredFiles Unpacker::peek(const std::string& archive) const {
    StoredFiles files;
    try {
        ArchiveReader reader(archive);
        while (const std::optional<ArchiveReader::Entry> entry = reader.next()) {
            files.push_back(describeEntry(*entry, m_nameEncoding));
            if (files.size() > studentAllowance.files ||
                (!reader.skipsFreely() && entry->size > StoredFile::mostBytes))
                break;
        }
    } catch (const Error&) {
        return {}; // whoever unpacks it will say why
    }
    return files;
}

} // namespace turtlemaze
