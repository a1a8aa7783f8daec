#include "app/opener.hpp"

#include "app/gallery.hpp"
#include "support/error.hpp"
#include "support/words.hpp"

namespace turtlemaze {

namespace {

Opened loadFirstOf(const std::vector<MazeSource>& sources, const ReadOptions& options,
                   Progress& progress) {
    Opened opened;
    for (auto source = sources.begin(); source != sources.end() && !opened.document; ++source) {
        try {
            opened.document = Document::load(*source, options, progress);
        } catch (const Error& failure) {
            opened.problems.push_back(explain(failure));
        }
    }
    return opened;
}

} // namespace

std::optional<FileStamp> FileStamp::of(const std::filesystem::path& path) {
    std::error_code error;
    if (path == "-" || !std::filesystem::is_regular_file(path, error))
        return std::nullopt;
    return FileStamp{std::filesystem::last_write_time(path, error),
                     std::filesystem::file_size(path, error)};
}

Document Document::load(MazeSource source, const ReadOptions& options, Progress& progress) {
    // The stamp comes first, so that a change during the reading is not missed.
    const std::optional<FileStamp> stamp = FileStamp::of(source.path);
    if (!stamp && !source.bytes)
        source.bytes = std::make_shared<const std::string>(loadBytes(source, progress));
    return {source, options, loadMaze(source, options, progress), stamp};
}

void Opener::open(const MazeSource& source, const ReadOptions& options, bool isCorrection) {
    m_worker.start([=](Progress& progress) {
        Opened opened = loadFirstOf({source}, options, progress);
        opened.isCorrection = isCorrection;
        return opened;
    });
}

void Opener::generate(const Recipe& recipe) {
    m_worker.start([recipe](Progress& progress) {
        const MazeFile file{std::make_shared<const Maze>(generateMaze(recipe, progress)), "turtle"};
        return Opened{.document =
                          Document{.source = {fmt::format("{} seed {}", recipe.style, recipe.seed)},
                                   .file = file},
                      .isGenerated = true};
    });
}

void Opener::openFirstOf(std::vector<std::filesystem::path> paths, const ReadOptions& options) {
    m_worker.start([paths = std::move(paths), options](Progress& progress) {
        const std::vector<std::filesystem::path> files = filesAmong(paths, progress);
        if (files.empty())
            throw Error("{}: This folder has no files. Choose one with mazes in it.",
                        paths.front().string());
        std::vector<MazeSource> sources;
        for (std::size_t i = 0; i < std::min(files.size(), Gallery::mostFiles); ++i)
            sources.push_back(MazeSource::fromFile(files[i]));
        Opened opened = loadFirstOf(sources, options, progress);
        if (files.size() > sources.size())
            opened.problems.push_back(
                fmt::format("The gallery holds only the first {} of these {}.", sources.size(),
                            counted(files.size(), "file")));
        if (opened.document)
            opened.files = std::move(sources);
        return opened;
    });
}

void Opener::watch(Document& document, double seconds) {
    constexpr double secondsBetweenLooks = 0.2;
    m_sinceLook += seconds;
    if (m_sinceLook < secondsBetweenLooks || isBusy() || !document.stamp)
        return;
    m_sinceLook = 0;
    // Two looks must agree, so that a file is not read while an editor is still writing it.
    const std::optional<FileStamp> now = FileStamp::of(document.source.path);
    if (std::exchange(m_lastSeen, now) == now && now && now != document.stamp) {
        document.stamp = now;
        m_worker.start([source = document.source, options = document.options](Progress& progress) {
            Opened opened = loadFirstOf({source}, options, progress);
            opened.isReload = true;
            return opened;
        });
    }
}

} // namespace turtlemaze
