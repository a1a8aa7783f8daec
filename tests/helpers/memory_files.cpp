#include "helpers/memory_files.hpp"

#include "loading/file_names.hpp"
#include "support/error.hpp"

namespace turtlemaze {

std::string MemoryFiles::write(const std::string& path, std::string bytes) {
    m_files[path] = {std::move(bytes), ++m_writes};
    return path;
}

std::optional<FileStamp> MemoryFiles::stampOf(const std::string& path) const {
    const auto file = m_files.find(path);
    if (file == m_files.end())
        return std::nullopt;
    return FileStamp{file->second.time, file->second.bytes.size()};
}

std::string MemoryFiles::fullPathOf(const std::string& path) const {
    return path;
}

std::vector<std::string> MemoryFiles::pathsNamedIn(std::string_view text) const {
    constexpr std::string_view scheme = "file://";
    if (!text.starts_with(scheme))
        return {};
    return {std::string(text.substr(scheme.size()))};
}

std::vector<std::string> MemoryFiles::filesAmong(const std::vector<std::string>& paths,
                                                 Progress& progress) const {
    std::vector<std::string> found;
    for (const Submission& one : submissionsAmong(paths, progress))
        if (!one.problem)
            found.push_back(one.path);
    return found;
}

std::vector<Submission> MemoryFiles::submissionsAmong(const std::vector<std::string>& paths,
                                                      Progress& /*progress*/) const {
    std::vector<Submission> found;
    for (const std::string& path : paths) {
        const std::size_t before = found.size();
        for (const auto& [name, file] : m_files) {
            if (name.starts_with(path + '/') && name.ends_with('/'))
                found.push_back(
                    {folderOf(name), Diagnostic("This folder has no files."), "", true});
            else if (name.starts_with(path + '/'))
                found.push_back({name});
        }
        if (found.size() == before)
            found.push_back({path});
    }
    return found;
}

std::string MemoryFiles::bytesOf(const MazeSource& source, Progress& progress) const {
    return source.bytes ? *source.bytes
                        : namingErrors(source, [&] { return readText(source.path, progress); });
}

Submission MemoryFiles::withBytes(Submission submission, Progress& /*progress*/) const {
    if (stampOf(submission.path))
        submission.bytes = contentsOf(submission.path);
    return submission;
}

std::string MemoryFiles::readText(const std::string& path, Progress& /*progress*/) const {
    if (!stampOf(path))
        throw Error("There is no such file.");
    return contentsOf(path);
}

FileKind MemoryFiles::kindOfFile(const std::string& path) const {
    return stampOf(path) ? kindOfSource(path, contentsOf(path)) : FileKind::Other;
}

Program MemoryFiles::programFromFile(const std::string& path) const {
    return {languageOfName(path).value(), fileNameOf(path), path};
}

} // namespace turtlemaze
