#include "hosting/disk_files.hpp"

#include "disk/programs.hpp"
#include "disk/read_files.hpp"
#include "disk/submissions.hpp"
#include "platform/file_uri.hpp"
#include "support/words.hpp"

#include <filesystem>
#include <sstream>
#include <utility>

namespace turtlemaze {

std::optional<FileStamp> DiskFiles::stampOf(const std::string& path) const {
    std::error_code error;
    if (!isRegularFile(path))
        return std::nullopt;
    return FileStamp{static_cast<std::int64_t>(
                         std::filesystem::last_write_time(path, error).time_since_epoch().count()),
                     std::filesystem::file_size(path, error)};
}

std::string DiskFiles::fullPathOf(const std::string& path) const {
    return std::filesystem::absolute(path).string();
}

std::vector<std::string> DiskFiles::pathsNamedIn(std::string_view text) const {
    std::vector<std::string> paths = pathsInAddresses(text);
    std::istringstream lines{std::string(text)};
    std::error_code ignored;
    // Some copy plain paths instead. A maze's row may begin with a slash too, but is no file.
    for (std::string line; std::getline(lines, line) && line.starts_with('/');)
        if (const std::filesystem::path path = trimmed(line);
            path.has_relative_path() && std::filesystem::exists(path, ignored))
            paths.push_back(path.string());
    return paths;
}

std::vector<std::string> DiskFiles::filesAmong(const std::vector<std::string>& paths,
                                               Progress& progress) const {
    return turtlemaze::filesAmong(paths, progress);
}

std::vector<Submission> DiskFiles::submissionsAmong(const std::vector<std::string>& paths,
                                                    Progress& progress) const {
    return turtlemaze::submissionsAmong(paths, progress);
}

std::string DiskFiles::bytesOf(const MazeSource& source, Progress& progress) const {
    return turtlemaze::bytesOf(source, progress);
}

Submission DiskFiles::withBytes(Submission submission, Progress& progress) const {
    return turtlemaze::withBytes(std::move(submission), progress);
}

std::string DiskFiles::readText(const std::string& path, Progress& progress) const {
    return turtlemaze::readText(path, progress);
}

FileKind DiskFiles::kindOfFile(const std::string& path) const {
    return turtlemaze::kindOfFile(path);
}

Program DiskFiles::programFromFile(const std::string& path) const {
    return turtlemaze::programFromFile(path);
}

std::vector<std::string> pathsInAddresses(std::string_view list) {
    std::vector<std::string> paths;
    for (const std::filesystem::path& path : pathsInUriList(list))
        paths.push_back(path.string());
    return paths;
}

} // namespace turtlemaze
