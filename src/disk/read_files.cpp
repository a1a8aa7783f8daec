#include "disk/read_files.hpp"

#include "formats/text/text.hpp"
#include "loading/file_names.hpp"
#include "loading/input_guard.hpp"
#include "loading/maze_in_source.hpp"
#include "platform/files.hpp"

#include <algorithm>
#include <bit>
#include <filesystem>
#include <functional>
#include <utility>

namespace turtlemaze {

namespace fs = std::filesystem;

/// Reads a whole file, showing `inspect` all that has arrived after each piece.
static std::string readInspected(const std::string& path, Progress& progress,
                                 const std::function<void(std::string_view)>& inspect) {
    const InputFile file(path);
    const std::size_t expected = file.size().value_or(0);
    InputGuard::checkLength(expected);
    std::string bytes;
    bytes.reserve(expected);
    std::vector<char> buffer(1 << 16);
    while (const std::size_t count = file.read(buffer, progress)) {
        const std::size_t length = bytes.size() + count;
        InputGuard::checkLength(length);
        // In powers of two, so that a stream stops at the limit exactly.
        if (length > bytes.capacity())
            bytes.reserve(std::bit_ceil(length));
        bytes.append(buffer.data(), count);
        inspect(bytes);
        progress.report(static_cast<double>(length) /
                        static_cast<double>(std::max(expected, length)));
    }
    return bytes;
}

std::string readBytes(const std::string& path, Progress& progress) {
    InputGuard guard;
    return readInspected(path, progress, [&](std::string_view bytes) { guard.inspect(bytes); });
}

std::string readText(const std::string& path, Progress& progress) {
    bool isFirstPiece = true;
    return readInspected(path, progress, [&](std::string_view bytes) {
        if (std::exchange(isFirstPiece, false) && isBinary(bytes))
            throw Error("It is a binary file, where text was looked for.");
    });
}

bool isRegularFile(const std::string& path) {
    std::error_code ignored;
    return path != "-" && fs::is_regular_file(path, ignored);
}

std::shared_ptr<const std::string> bytesOfMazeFile(const std::string& path) {
    try {
        Progress unwatched;
        return isRegularFile(path) ? std::make_shared<const std::string>(readBytes(path, unwatched))
                                   : nullptr;
    } catch (const Error&) {
        return nullptr;
    }
}

std::vector<std::string> filesAmong(const std::vector<std::string>& paths, Progress& progress) {
    std::vector<fs::path> files;
    for (const std::string& path : paths) {
        std::error_code error;
        if (!fs::is_directory(path, error)) {
            files.emplace_back(path);
            continue;
        }
        const auto before = static_cast<std::ptrdiff_t>(files.size());
        for (fs::recursive_directory_iterator
                 entry(path, fs::directory_options::skip_permission_denied, error),
             end;
             entry != end; entry.increment(error)) {
            progress.report(0);
            if (entry->path().filename().string().starts_with('.'))
                entry.disable_recursion_pending();
            else if (entry->is_regular_file(error))
                files.push_back(entry->path());
        }
        std::sort(files.begin() + before, files.end());
    }
    return {files.begin(), files.end()};
}

MazeSource sourceFromArgument(const std::string& argument) {
    std::error_code error;
    const fs::file_status status = fs::status(argument, error);
    const bool isMissing = status.type() == fs::file_type::not_found;
    if (argument == "-" || (!isMissing && !is_directory(status)))
        return MazeSource::fromFile(argument);
    if (std::optional<MazeSource> bundled = bundledMazeNamed(argument))
        return std::move(*bundled);
    if (isMissing)
        throw Error("{}: There is no such file. Check the path, or name a bundled maze: {}.",
                    argument, listOfBundledMazes());
    return MazeSource::fromFile(argument);
}

std::string bytesOf(const MazeSource& source, Progress& progress) {
    return source.bytes ? *source.bytes
                        : namingErrors(source, [&] { return readBytes(source.path, progress); });
}

MazeSource withBytes(MazeSource source, Progress& progress) {
    if (!source.bytes)
        source.bytes = std::make_shared<const std::string>(bytesOf(source, progress));
    return source;
}

MazeFile loadMaze(const MazeSource& source, const ReadOptions& options, Progress& progress) {
    progress.beginStage(0, 0.5);
    return mazeIn(source, bytesOf(source, progress), options, progress);
}

MazeFile loadMaze(const MazeSource& source, const ReadOptions& options) {
    Progress unwatched;
    return loadMaze(source, options, unwatched);
}

} // namespace turtlemaze
