#include "app/files/opener.hpp"

#include "app/files/gallery.hpp"
#include "platform/file_uri.hpp"

namespace turtlemaze {

static Opened loadAsMaze(const MazeSource& source, const ReadOptions& options, Progress& progress) {
    try {
        return {.document = Document::load(source, options, progress)};
    } catch (const Error& failure) {
        return {.problems = {failure.diagnostic()}};
    }
}

/// Source code is a maze only if it has one in an array, or one with a start in a long string.
static Opened loadSource(const MazeSource& source, FileKind kind, Progress& progress) {
    Opened opened = loadAsMaze(source, {}, progress);
    const MazeFile* file = opened.document ? &opened.document->file : nullptr;
    if (file == nullptr || std::min(file->maze->rows(), file->maze->cols()) < 3 ||
        (file->format != Format::Literal && file->mazesInFile == 1 &&
         std::ranges::count(file->symbols, Role::Start, &SymbolUse::role) == 0))
        opened = {
            .problems = {
                Diagnostic(
                    "It is source code with no maze in it, and the window runs only Python, C++ "
                    "and executables. "
                    "Use 'turtlemaze run MAZE -o FILE.trace -- COMMAND', and open that trace.")
                    .at(source.label())}};
    if (kind == FileKind::Runnable)
        opened = {.document = std::move(opened.document),
                  .program = Program::fromFile(source.path)};
    return opened;
}

/// A visit list is only checked. A marked copy of the open maze opens, with its review on offer.
static Opened loadMazeOrAnswer(const MazeSource& source, const Assignment& assignment,
                               Progress& progress) {
    const FileKind kind = kindOfFile(source.path);
    if (kind == FileKind::Runnable || kind == FileKind::OtherLanguage)
        return loadSource(source, kind, progress);
    Opened opened = loadAsMaze(source, {}, progress);
    if (opened.document && opened.document->recording) {
        opened.review = reviewOfSavedTrace(*opened.document, assignment.method);
        return opened;
    }
    try {
        opened.review =
            reviewIfOutput(source, opened.document ? opened.document->file.maze.get() : nullptr,
                           assignment, progress);
    } catch (const Error& failure) {
        // The events were all that it had to offer, so their fault is the one to name.
        if (!opened.document && opened.problems.front().remedy == Remedy::CheckAsOutput)
            opened.problems = {failure.diagnostic().at(source.label())};
    }
    if (!opened.review)
        return opened;
    opened.problems.clear();
    if (!opened.review->couldBeMaze)
        opened.document.reset();
    else if (!opened.document)
        opened.document =
            Document{.source = {source.name},
                     .file = {.maze = assignment.maze,

                              .notes = {{"Marks cover its start, so the start and goals of the "
                                         "maze that was open are used."}}}};
    return opened;
}

static Opened loadFirstOf(const std::vector<MazeSource>& sources, const ReadOptions& options,
                          const std::optional<Assignment>& assignment, Progress& progress) {
    std::vector<Diagnostic> problems;
    for (const MazeSource& source : sources) {
        // Among other files, such as its maze, a program is not what is meant first.
        if (sources.size() > 1 && kindOfFile(source.path) == FileKind::Runnable) {
            problems.push_back(
                Diagnostic("It is a program. Open it by itself to run it.").at(source.label()));
            continue;
        }
        Opened opened = assignment ? loadMazeOrAnswer(source, *assignment, progress)
                                   : loadAsMaze(source, options, progress);
        if (opened.document || opened.review || opened.program) {
            opened.problems = std::move(problems);
            return opened;
        }
        problems.push_back(opened.problems.front());
    }
    return {.problems = std::move(problems)};
}

void Opener::open(const MazeSource& source, Assignment assignment) {
    m_worker.start([source, assignment = std::move(assignment)](Progress& progress) {
        return loadMazeOrAnswer(source, assignment, progress);
    });
}

void Opener::reopen(const MazeSource& source, const ReadOptions& options, Opened::Cause cause) {
    m_worker.start([=](Progress& progress) {
        Opened opened = loadAsMaze(source, options, progress);
        opened.cause = cause;
        return opened;
    });
}

void Opener::openFirstOf(std::vector<std::filesystem::path> paths, const ReadOptions& options,
                         std::optional<Assignment> assignment) {
    if (paths.empty())
        throw Error("That is not a file on this computer. Save it here first, then open the file.");
    m_worker.start([paths = std::move(paths), options,
                    assignment = std::move(assignment)](Progress& progress) {
        if (auto review = assignment ? reviewIfClass(paths, *assignment, progress) : std::nullopt)
            return Opened{.review = std::move(review)};
        const std::vector<std::filesystem::path> files = filesAmong(paths, progress);
        if (files.empty())
            throw Error("{}: This folder has no files. Choose one with mazes in it.",
                        paths.front().string());
        std::vector<MazeSource> sources;
        for (std::size_t i = 0; i < std::min(files.size(), Gallery::mostFiles); ++i)
            sources.push_back(MazeSource::fromFile(files[i]));
        Opened opened = loadFirstOf(sources, options, assignment, progress);
        if (files.size() > sources.size())
            opened.problems.push_back(
                fmt::format("The gallery holds only the first {} of these {}.", sources.size(),
                            counted(files.size(), "file")));
        if (!opened.program)
            opened.files = std::move(sources);
        return opened;
    });
}

void Opener::openPasted(const std::string& text, Assignment assignment) {
    const std::string_view words = trimmed(text);
    if (words.empty())
        throw Error("The clipboard holds no text. Copy a maze, or a maze file, and paste again.");

    // A file manager copies files as addresses or as paths, one to a line.
    constexpr std::size_t longestList = 1 << 20;
    const std::string_view list = words.size() < longestList ? words : "";
    std::vector<std::filesystem::path> paths = pathsInUriList(list);
    std::istringstream lines{std::string(list)};
    std::error_code ignored;
    // A maze's row may begin with a slash too, but is no file.
    for (std::string line; std::getline(lines, line) && line.starts_with('/');)
        if (const std::filesystem::path path = trimmed(line);
            path.has_relative_path() && std::filesystem::exists(path, ignored))
            paths.push_back(path);
    const bool isAddress =
        list.substr(0, list.find_first_of(" \n")).find("://") != std::string_view::npos &&
        std::isalpha(static_cast<Symbol>(list.front())) != 0;
    if (!paths.empty() || isAddress)
        return openFirstOf(std::move(paths), {}, std::move(assignment));

    m_worker.start([source = MazeSource::fromBytes("pasted maze", text),
                    assignment = std::move(assignment)](Progress& progress) {
        Opened opened = loadMazeOrAnswer(source, assignment, progress);
        if (opened.review)
            opened.review->name = "pasted text";
        return opened;
    });
}

void Opener::checkAgain(Review review, const Method& method) {
    review.assignment.method = method;
    m_worker.start([review = std::move(review)](Progress& progress) mutable {
        review.check(progress);
        return Opened{.review = std::move(review)};
    });
}

void Opener::generate(const Recipe& recipe) {
    m_worker.start([recipe](Progress& progress) {
        const MazeSource source{fmt::format("{} seed {}", recipe.style, recipe.seed)};
        const MazeFile file{std::make_shared<const Maze>(generateMaze(recipe, progress))};
        return Opened{Opened::Cause::Generated, Document{.source = source, .file = file}};
    });
}

} // namespace turtlemaze
