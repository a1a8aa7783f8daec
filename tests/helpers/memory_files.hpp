#pragma once

#include "app/host/files.hpp"

#include <map>
#include <string>

namespace turtlemaze {

/// Files that are only in memory. A folder is there if a name begins with it and a slash.
class MemoryFiles : public Files {
public:
    /// Returns `path`. One that ends in a slash makes an empty folder.
    std::string write(const std::string& path, std::string bytes);
    const std::string& contentsOf(const std::string& path) const { return m_files.at(path).bytes; }

    std::optional<FileStamp> stampOf(const std::string& path) const override;
    std::string fullPathOf(const std::string& path) const override;
    std::vector<std::string> pathsNamedIn(std::string_view text) const override;
    std::vector<std::string> filesAmong(const std::vector<std::string>& paths,
                                        Progress& progress) const override;
    std::vector<Submission> submissionsAmong(const std::vector<std::string>& paths,
                                             Progress& progress) const override;
    std::string bytesOf(const MazeSource& source, Progress& progress) const override;
    Submission withBytes(Submission submission, Progress& progress) const override;
    std::string readText(const std::string& path, Progress& progress) const override;
    FileKind kindOfFile(const std::string& path) const override;
    Program programFromFile(const std::string& path) const override;

private:
    struct File {
        std::string bytes;
        std::int64_t time;
    };

    std::map<std::string, File> m_files;
    std::int64_t m_writes = 0;
};

} // namespace turtlemaze
