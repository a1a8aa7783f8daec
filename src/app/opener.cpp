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

/// Adds a review to `opened` if `source` reads as a student's output for `exercise`.
void reviewIfOutput(Opened& opened, const MazeSource& source, const Exercise& exercise,
                    Progress& progress) {
    // Beyond the size of homework, trying every variant would hold up the opening of a maze.
    constexpr std::size_t mostSquares = 100'000;
    constexpr std::size_t mostBytes = 8'000'000;
    const std::optional<FileStamp> stamp = FileStamp::of(source.path);
    const std::size_t size = source.bytes ? source.bytes->size() : stamp ? stamp->size : SIZE_MAX;
    if (size > mostBytes || exercise.maze->terrain().area() > mostSquares)
        return;
    StudentOutput output;
    try {
        output = readOutput(source.bytes ? *source.bytes : readText(source.path, progress),
                            *exercise.maze);
    } catch (const Error&) {
        return; // not text
    }
    // A list of pairs can pass for a matrix two wide, and a maze's header for a short list.
    const Maze* asMaze = opened.document ? opened.document->file.maze.get() : nullptr;
    const bool isList =
        output.visits.size() >= 2 &&
        (output.visits.size() >= 8 || 2 * output.visits.size() > output.textLines) &&
        (asMaze == nullptr || std::min(asMaze->rows(), asMaze->cols()) <= 2 ||
         *asMaze == *exercise.maze);
    if (!isList && !(output.marks && hasMarks(*output.marks)))
        return;
    if (isList) {
        opened = {};
    } else if (asMaze == nullptr) {
        if ((*output.marks)[exercise.maze->start()] <= Printed::Letter)
            return; // it has its start, so it failed for a reason that the user must hear
        const MazeFile file{.maze = exercise.maze,
                            .format = "turtle",
                            .notes = {"Marks cover its start, so the start and goals of the maze "
                                      "that was open are used."}};
        opened = {.document = Document{.source = {source.name}, .file = file}};
    }
    opened.review = Review{source.name, exercise.maze, exercise.method,
                           Checker(exercise.maze, exercise.method, progress).check(output)};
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

void Opener::openText(std::string text, Exercise exercise) {
    m_worker.start([source = MazeSource::fromBytes("pasted maze", std::move(text)),
                    exercise = std::move(exercise)](Progress& progress) {
        Opened opened = loadFirstOf({source}, {}, progress);
        reviewIfOutput(opened, source, exercise, progress);
        if (opened.review)
            opened.review->name = "pasted text";
        return opened;
    });
}

void Opener::openFirstOf(std::vector<std::filesystem::path> paths, const ReadOptions& options,
                         std::optional<Exercise> exercise) {
    m_worker.start(
        [paths = std::move(paths), options, exercise = std::move(exercise)](Progress& progress) {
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
            if (exercise && sources.size() == 1)
                reviewIfOutput(opened, sources.front(), *exercise, progress);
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
