#include "debugger/plain_words.hpp"

#include "search/running.hpp"

#include <algorithm>

namespace turtlemaze {

static std::string_view wordsOn(Mistake mistake) {
    switch (mistake) {
    case Mistake::StackForQueue:
        return "It takes the newest entry out first, as a stack does. The handout's queue gives "
               "the oldest.";
    case Mistake::QueueForStack:
        return "It takes the oldest entry out first, as a queue does. The handout's stack gives "
               "the newest.";
    case Mistake::WrongRank:
        return "It does not take out the entry that ranks lowest. The handout always takes that "
               "one.";
    case Mistake::NoGoalTest:
        return "It came to the goal, and went on searching. The handout stops there.";
    case Mistake::NoBreadcrumbs:
        return "It goes on from the same squares again and again. The handout marks each square, "
               "and goes on from it only once.";
    case Mistake::Swapped:
        return "Its squares fit the maze only with row and column swapped. The handout's squares "
               "have the row first.";
    case Mistake::StopsEarly:
        return "It stopped before it came to the goal. The handout goes on until it has the goal, "
               "or nothing is left to try.";
    case Mistake::FindsNoPath:
        return "It says that there is no path. The handout's search finds one in this maze.";
    default:
        return "";
    }
}

/// Where its visits part from those of the closest correct search.
static std::string firstDifference(const Judgement& run) {
    const Report& report = run.report;
    if (report.differences.empty() || !report.path.empty())
        return "";
    const Point square = report.differences.front();
    if (run.maze->isWall(square))
        return fmt::format("It went to {}, which is {}. The handout keeps to the open squares.",
                           toString(square),
                           run.maze->contains(square) ? "a wall" : "off the edge");
    if (!report.isList)
        return std::ranges::count(report.agreed, square) > 0
                   ? fmt::format("It marked {}. The handout's search ends without coming there.",
                                 toString(square))
                   : fmt::format(
                         "It left {} unmarked. The handout's search comes there, and marks it.",
                         toString(square));
    Progress unwatched;
    const std::vector<Point> expected =
        runSearch(*run.maze, report.method, {Event::Mark, Event::Path}, unwatched)
            .trace.visits(*run.maze);
    if (report.agreed.empty())
        return fmt::format("It began on {}. The handout begins on the start, {}.", toString(square),
                           toString(run.maze->start()));
    const auto last = std::ranges::find(expected, report.agreed.back());
    const bool isKnown = expected.end() - last > 1 && last[1] != square;
    return fmt::format("After {} it went to {}. The handout's search {}.",
                       toString(report.agreed.back()), toString(square),
                       isKnown ? "goes to " + toString(last[1]) + " next"
                               : "does not go there next");
}

std::string plainWordsFor(const Judgement& run) {
    const Report& report = run.report;
    if (const std::string_view words = wordsOn(report.mistake); !words.empty())
        return std::string(words);
    // A crash or a limit is told in the words of the program's language, with its place.
    const bool isOfEnding =
        isAmong(report.mistake, {Mistake::Crash, Mistake::Endless, Mistake::OffEdge});
    if (isOfEnding && !run.trace.mishaps.empty())
        return run.trace.mishaps.front().words + (run.line && run.trace.mishaps.size() > 1
                                                      ? ' ' + run.trace.mishaps.back().words
                                                      : "");
    if (std::string words = firstDifference(run); !words.empty() && !isOfEnding)
        return words;
    return report.explanation;
}

} // namespace turtlemaze
