#include "app/state/opening/review.hpp"

#include "app/state/outbox/messages.hpp"
#include "loading/file_names.hpp"
#include "loading/maze_in_source.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace turtlemaze {

void Review::check(const Files& files, Progress& progress) {
    if (!results) {
        report = Checker(assignment.maze, assignment.method, progress).check(*output);
        return;
    }
    Progress unwatched;
    ClassChecker checker(assignment, false, withButtons, unwatched);
    results->students.clear();
    for (const Submission& submission : results->submissions) {
        progress.report(static_cast<double>(results->students.size()) /
                        static_cast<double>(results->submissions.size()));
        results->students.push_back(checker.mark(files.withBytes(submission, progress)));
    }
}

std::size_t Review::stopOn(const Recording& reference) const {
    if (!report.firstWrongStep)
        return reference.lastStep();
    return reference.stepOfVisit(std::min(report.agreed.size(), reference.trace().expanded) + 1);
}

std::size_t Review::shownBeside(const Replay& reference) const {
    if (!report.isList || reference.step() >= stopOn(reference.recording()))
        return report.agreed.size();
    return std::min(report.agreed.size(),
                    reference.board().explored + (reference.board().foundGoal ? 1 : 0));
}

// Beyond the size of homework, trying every variant would hold up the opening of a maze.
static bool isHomeworkSized(const Maze& maze) {
    return maze.terrain().area() <= 100'000;
}

static bool isHomeworkSized(const MazeSource& source, const std::optional<FileStamp>& stamp,
                            const Maze& maze) {
    constexpr std::size_t mostBytes = 8'000'000;
    const std::size_t size = source.bytes ? source.bytes->size() : stamp ? stamp->size : SIZE_MAX;
    return size <= mostBytes && isHomeworkSized(maze);
}

// A list of pairs can pass for a matrix two wide, and a line of moves for a maze one high.
static bool isAnotherMaze(const Maze* read, const Maze& open) {
    return read != nullptr && std::min(read->rows(), read->cols()) > 2 && !(*read == open);
}

std::optional<Review> reviewIfOutput(const MazeSource& source, const Maze* asMaze,
                                     const Assignment& assignment, const Files& files,
                                     Progress& progress) {
    const Maze& maze = *assignment.maze;
    if (!isHomeworkSized(source, files.stampOf(source.path), maze) &&
        (asMaze != nullptr || !isHomeworkSized(maze)))
        return std::nullopt;
    std::string bytes;
    try {
        // Read afresh, since the maze reader gives up on a long list part of the way through.
        bytes = source.bytes ? *source.bytes : files.readText(source.path, progress);
    } catch (const Error&) {
        return std::nullopt; // not text
    }
    StudentOutput output =
        readOutput(std::move(bytes), *walkedBy(assignment.method, assignment.maze),
                   assignment.floor, progress);
    const auto isFirm = [](const auto& piece) { return piece.isFirm; };
    const bool isList =
        !isAnotherMaze(asMaze, maze) && (std::ranges::any_of(output.lists, isFirm) || output.crash);
    // A marked copy that still shows its start and yet is no maze has a fault that the user must
    // hear of.
    const bool isMarkedCopy = std::ranges::any_of(output.grids, [&](const MarkedGrid& grid) {
        return grid.isFirm && (asMaze != nullptr || grid.coversStart || output.grids.size() > 1);
    });
    if (!isList && !isMarkedCopy)
        return std::nullopt;
    Review review{source.name, assignment, std::make_shared<const StudentOutput>(std::move(output)),
                  !isList};
    if (review.couldBeMaze)
        return review;
    review.check(files, progress);
    // Pairs that are no search of this maze are for another, or for none.
    if (review.report.verdict == Verdict::Unreadable && !review.output->crash)
        return std::nullopt;
    return review;
}

std::optional<Review> reviewIfClass(const std::vector<std::string>& paths,
                                    const Assignment& assignment, const Files& files,
                                    Progress& progress) {
    constexpr std::size_t enoughToTell = 16;
    if (!isHomeworkSized(*assignment.maze))
        return std::nullopt;
    std::vector<Submission> submissions = files.submissionsAmong(paths, progress);
    if (submissions.size() < 2)
        return std::nullopt;
    ClassChecker checker(assignment, false, withButtons, progress);
    int lead = 0;
    for (const Submission& one :
         std::span(submissions).first(std::min(submissions.size(), enoughToTell))) {
        const MazeSource source = MazeSource::fromFile(one.path);
        if (!isHomeworkSized(source, files.stampOf(source.path), *assignment.maze))
            continue;
        try {
            if (checker.mark(files.withBytes(one, progress)).report.verdict != Verdict::Unreadable)
                ++lead;
            else if (isAnotherMaze(
                         mazeIn(source, files.bytesOf(source, progress), {}, progress).maze.get(),
                         *assignment.maze))
                --lead;
        } catch (const Error&) {
            continue; // it is neither
        }
    }
    if (lead <= 0)
        return std::nullopt;
    const std::string& first = paths.front();
    const std::string folder = paths.size() == 1 && !first.ends_with('/') ? first : folderOf(first);
    Review review{.assignment = assignment,
                  .results = ClassResults{folder, std::move(submissions)}};
    review.check(files, progress);
    return review;
}

std::optional<Review> reviewOfSavedTrace(const Document& document, const Method& current) {
    const Trace& trace = document.recording->trace();
    if (trace.narration.isOwn ||
        !isHomeworkSized(document.source, document.stamp, *document.file.maze))
        return std::nullopt;
    const auto output = std::make_shared<const StudentOutput>(outputOf(trace, *document.file.maze));
    if (output->lists.empty())
        return std::nullopt;
    return Review{document.source.name,
                  {document.source.name, document.file.maze, output->method.value_or(current)},
                  output,
                  true};
}

} // namespace turtlemaze
