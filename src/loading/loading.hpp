#pragma once

#include "formats/formats.hpp"
#include "loading/input_guard.hpp"
#include "loading/maze_source.hpp"
#include "platform/files.hpp"

#include <bit>

namespace turtlemaze {

/// Reads a whole file, showing `inspect` all that has arrived after each piece.
template <typename Inspect>
std::string readInspected(const std::filesystem::path& path, Progress& progress, Inspect inspect) {
    const InputFile file(path);
    const std::size_t expected = file.size().value_or(0);
    InputGuard::checkLength(expected);
    std::string bytes;
    bytes.reserve(expected);
    std::vector<char> buffer(1 << 16);
    while (const std::size_t count = file.read(buffer, progress)) {
        InputGuard::checkLength(bytes.size() + count);
        if (bytes.size() + count >
            bytes.capacity()) // in powers of two, so that a stream stops at the limit exactly
            bytes.reserve(std::bit_ceil(bytes.size() + count));
        bytes.append(buffer.data(), count);
        inspect(bytes);
        progress.report(static_cast<double>(bytes.size()) /
                        static_cast<double>(std::max(expected, bytes.size())));
    }
    return bytes;
}

/// A whole file or stream. Throws Error as soon as it cannot be a maze or passes a limit.
inline std::string readBytes(const std::filesystem::path& path, Progress& progress) {
    InputGuard guard;
    return readInspected(path, progress, [&](std::string_view bytes) { guard.inspect(bytes); });
}

/// The same for text of any shape, such as a list with a great many lines.
inline std::string readText(const std::filesystem::path& path, Progress& progress) {
    bool isFirstPiece = true;
    return readInspected(path, progress, [&](std::string_view bytes) {
        if (std::exchange(isFirstPiece, false) && isBinary(bytes))
            throw Error("It is a binary file, where text was looked for.");
    });
}

/// Returns `work()`, and puts the source's label on any failure.
template <typename Work>
auto namingErrors(const MazeSource& source, Work work) {
    try {
        return work();
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception&) {
        throw Error(caughtDiagnostic().at(source.label()));
    }
}

// These name their errors so.
inline std::string loadBytes(const MazeSource& source, Progress& progress) {
    return namingErrors(
        source, [&] { return source.bytes ? *source.bytes : readBytes(source.path, progress); });
}

/// The same source, made fit to be read again: what a pipe gives is kept, since it gives it only
/// once.
inline MazeSource rereadable(MazeSource source, Progress& progress) {
    if (std::error_code ignored;
        !source.bytes &&
        (source.path == "-" || !std::filesystem::is_regular_file(source.path, ignored)))
        source.bytes = std::make_shared<const std::string>(loadBytes(source, progress));
    return source;
}

/// A doubtful file comes back with its doubt, for one who can ask the user.
inline MazeFile loadPreview(const MazeSource& source, const ReadOptions& options,
                            Progress& progress) {
    progress.beginStage(0, 0.5);
    std::string bytes = loadBytes(source, progress);
    return namingErrors(source, [&] { return previewMaze(std::move(bytes), options, progress); });
}

inline MazeFile loadMaze(const MazeSource& source, const ReadOptions& options, Progress& progress) {
    MazeFile file = loadPreview(source, options, progress);
    if (file.doubt)
        throw DoubtfulFile(*file.doubt, source.label());
    return file;
}

inline MazeFile loadMaze(const MazeSource& source, const ReadOptions& options = {}) {
    Progress unwatched;
    return loadMaze(source, options, unwatched);
}

} // namespace turtlemaze
