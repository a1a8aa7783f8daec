#include "app/state/opening/opening.hpp"

#include "support/error.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

namespace turtlemaze {

Opened openAsMaze(const MazeSource& source, const ReadOptions& options, const Files& files,
                  Progress& progress) {
    try {
        return {.document = Document::load(source, options, files, progress)};
    } catch (const Error& failure) {
        return {.problems = {failure.diagnostic()}};
    }
}

/// Source code is a maze only if it has one in an array, or one with a start in a long string.
static Opened openSourceCode(const MazeSource& source, FileKind kind, const Files& files,
                             Progress& progress) {
    Opened opened = openAsMaze(source, {}, files, progress);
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
                  .program = files.programFromFile(source.path)};
    return opened;
}

/// Null if it is none. Throws Error if it is a faulty one.
static SharedLesson lessonIn(MazeSource source, const Files& files, Progress& progress) {
    const std::optional<FileStamp> stamp = files.stampOf(source.path);
    try {
        if (!source.bytes && stamp && stamp->size <= mostLessonBytes)
            source.bytes =
                std::make_shared<const std::string>(files.readText(source.path, progress));
    } catch (const Error&) {
        return nullptr; // it is no text
    }
    return source.bytes && source.bytes->size() <= mostLessonBytes && isLesson(*source.bytes)
               ? readLesson(source, progress)
               : nullptr;
}

// A visit list is only checked. A marked copy of the open maze opens, with its review on offer.
Opened openMazeOrAnswer(const MazeSource& source, const Assignment& assignment, const Files& files,
                        Progress& progress) {
    const FileKind kind = files.kindOfFile(source.path);
    if (kind == FileKind::Runnable || kind == FileKind::OtherLanguage)
        return openSourceCode(source, kind, files, progress);
    if (SharedLesson lesson = lessonIn(source, files, progress))
        return {.lesson = std::move(lesson)};
    Opened opened = openAsMaze(source, {}, files, progress);
    if (opened.document && opened.document->recording) {
        opened.review = reviewOfSavedTrace(*opened.document, assignment.method);
        return opened;
    }
    try {
        opened.review =
            reviewIfOutput(source, opened.document ? opened.document->file.maze.get() : nullptr,
                           assignment, files, progress);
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

static Opened openFirstReadable(const std::vector<MazeSource>& sources, const ReadOptions& options,
                                const std::optional<Assignment>& assignment, const Files& files,
                                Progress& progress) {
    std::vector<Diagnostic> problems;
    for (const MazeSource& source : sources) {
        // Among other files, such as its maze, a program is not what is meant first.
        if (sources.size() > 1 && files.kindOfFile(source.path) == FileKind::Runnable) {
            problems.push_back(
                Diagnostic("It is a program. Open it by itself to run it.").at(source.label()));
            continue;
        }
        Opened opened = assignment ? openMazeOrAnswer(source, *assignment, files, progress)
                                   : openAsMaze(source, options, files, progress);
        if (opened.document || opened.review || opened.program || opened.lesson) {
            opened.problems = std::move(problems);
            return opened;
        }
        problems.push_back(opened.problems.front());
    }
    return {.problems = std::move(problems)};
}

Opened openFirstOf(const std::vector<std::string>& paths, const ReadOptions& options,
                   const std::optional<Assignment>& assignment, const Files& files,
                   Progress& progress) {
    if (paths.empty())
        throw Error("That is not a file on this computer. Save it here first, then open the file.");
    if (auto review =
            assignment ? reviewIfClass(paths, *assignment, files, progress) : std::nullopt)
        return {.review = std::move(review)};
    const std::vector<std::string> found = files.filesAmong(paths, progress);
    if (found.empty())
        throw Error("{}: This folder has no files. Choose one with mazes in it.", paths.front());
    std::vector<MazeSource> sources;
    for (std::size_t i = 0; i < std::min(found.size(), mostFilesOpened); ++i)
        sources.push_back(MazeSource::fromFile(found[i]));
    Opened opened = openFirstReadable(sources, options, assignment, files, progress);
    if (found.size() > sources.size())
        opened.problems.push_back(fmt::format("The gallery holds only the first {} of these {}.",
                                              sources.size(), counted(found.size(), "file")));
    if (!opened.program && !opened.lesson)
        opened.files = std::move(sources);
    return opened;
}

Opened openPasted(const std::string& text, const Assignment& assignment, const Files& files,
                  Progress& progress) {
    const std::string_view words = trimmed(text);
    if (words.empty())
        throw Error("The clipboard holds no text. Copy a maze, or a maze file, and paste again.");

    constexpr std::size_t longestList = 1 << 20;
    const std::string_view list = words.size() < longestList ? words : "";
    const std::vector<std::string> paths = files.pathsNamedIn(list);
    const bool isAddress =
        list.substr(0, list.find_first_of(" \n")).find("://") != std::string_view::npos &&
        isAsciiLetter(list.front());
    if (!paths.empty() || isAddress)
        return openFirstOf(paths, {}, assignment, files, progress);

    Opened opened =
        openMazeOrAnswer(MazeSource::fromBytes("pasted maze", text), assignment, files, progress);
    if (opened.review)
        opened.review->name = "pasted text";
    return opened;
}

} // namespace turtlemaze
