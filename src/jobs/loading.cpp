#include "jobs/loading.hpp"

#include "formats/intake.hpp"
#include "formats/text.hpp"
#include "platform/files.hpp"
#include "support/embedded.hpp"
#include "support/error.hpp"
#include "support/words.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace turtlemaze {

namespace {

/// Reads a whole file, showing `inspect` all that has arrived after each piece.
template <typename Inspect>
std::string readInspected(const std::filesystem::path& path, Progress& progress, Inspect inspect) {
    const InputFile file(path);
    const std::size_t expected = file.size().value_or(0);
    Intake::checkLength(expected);
    std::string bytes;
    bytes.reserve(expected);
    std::vector<char> buffer(1 << 16);
    while (const std::size_t count = file.read(buffer, progress)) {
        Intake::checkLength(bytes.size() + count);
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

template <typename Work>
auto namingErrors(const MazeSource& source, Work work) {
    try {
        return work();
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& failure) {
        throw Error("{}: {}", source.label(), explain(failure));
    }
}

} // namespace

MazeSource MazeSource::fromFile(const std::filesystem::path& path) {
    return {path == "-" ? "standard input" : printable(path.filename().string()), path};
}

MazeSource MazeSource::fromBytes(std::string name, std::string bytes) {
    return {std::move(name), {}, std::make_shared<const std::string>(std::move(bytes))};
}

MazeSource MazeSource::fromArgument(const std::string& argument) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(argument, error);
    const bool isMissing = status.type() == std::filesystem::file_type::not_found;
    if (argument == "-" || (!isMissing && !is_directory(status)))
        return fromFile(argument);
    std::vector<std::string> names;
    for (const MazeSource& bundled : bundledMazes()) {
        names.push_back(std::filesystem::path(bundled.name).stem().string());
        if (argument == bundled.name || argument == names.back())
            return bundled;
    }
    if (isMissing)
        throw Error("{}: There is no such file. Check the path, or name a bundled maze: {}.",
                    argument, listed(names, "or"));
    return fromFile(argument);
}

std::vector<MazeSource> bundledMazes() {
    std::vector<MazeSource> sources;
    for (const EmbeddedFile& file : embeddedMazes())
        sources.push_back(MazeSource::fromBytes(std::string(file.name), std::string(file.bytes)));
    return sources;
}

std::string readBytes(const std::filesystem::path& path, Progress& progress) {
    Intake intake;
    return readInspected(path, progress, [&](std::string_view bytes) { intake.inspect(bytes); });
}

std::string readText(const std::filesystem::path& path, Progress& progress) {
    bool isFirstPiece = true;
    return readInspected(path, progress, [&](std::string_view bytes) {
        if (std::exchange(isFirstPiece, false) && isBinary(bytes))
            throw Error("It is a binary file, where text was looked for.");
    });
}

std::string loadBytes(const MazeSource& source, Progress& progress) {
    return namingErrors(
        source, [&] { return source.bytes ? *source.bytes : readBytes(source.path, progress); });
}

MazeFile loadMaze(const MazeSource& source, const ReadOptions& options, Progress& progress) {
    progress.beginStage(0, 0.5);
    std::string bytes = loadBytes(source, progress);
    return namingErrors(source, [&] { return readMaze(std::move(bytes), options); });
}

MazeFile loadMaze(const MazeSource& source, const ReadOptions& options) {
    Progress unwatched;
    return loadMaze(source, options, unwatched);
}

std::vector<std::filesystem::path> filesAmong(const std::vector<std::filesystem::path>& paths,
                                              Progress& progress) {
    namespace fs = std::filesystem;
    std::vector<fs::path> files;
    for (const fs::path& path : paths) {
        std::error_code error;
        if (!fs::is_directory(path, error)) {
            files.push_back(path);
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
    return files;
}

} // namespace turtlemaze
