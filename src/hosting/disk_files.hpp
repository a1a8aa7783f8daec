#pragma once

#include "app/host/files.hpp"

namespace turtlemaze {

/// The computer's own files. It holds nothing, so any thread may use it.
class DiskFiles : public Files {
public:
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
};

/// The local files in a text/uri-list, as file managers drag and copy them.
std::vector<std::string> pathsInAddresses(std::string_view list);

} // namespace turtlemaze
