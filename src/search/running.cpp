#include "search/running.hpp"

#include "support/limits.hpp"

namespace turtlemaze {

/// Of the explored squares, the first in reading order of those that are nearest to a goal.
static Point nearestToGoal(const Maze& maze, const Grid<SearchMark>& marks, Metric metric,
                           const Progress& progress) {
    const GoalDistance distance(maze, metric);
    Point nearest = maze.start();
    double least = HUGE_VAL;
    for (int row = 0; row < maze.rows(); ++row) {
        progress.throwIfCancelled();
        for (int col = 0; col < maze.cols(); ++col) {
            const Point square = Point::at(row, col);
            if (marks[square].has(Mark::Explored) && distance(square).value() < least)
                least = distance(nearest = square).value();
        }
    }
    return nearest;
}

void addHindsight(SearchResult& result, const Maze& maze, Progress& progress) {
    Trace& trace = result.trace;
    const Narration& words = trace.narration;
    const Rules moves{.diagonals = words.rules.diagonals};
    if (trace.solved() && !words.caution.empty())
        trace.cheapestCost =
            runSearch(maze, {&searchNamed("astar"), moves}, {}, progress).trace.cost;
    if (trace.ending() != "no path" || maze.goals().empty())
        return;
    if (words.marksAllInReach) {
        trace.nearestMiss = nearestToGoal(maze, result.marks, moves.metric(), progress);
    } else if (const SearchResult flood =
                   runSearch(maze, {&searchNamed("bfs"), moves}, {}, progress);
               !flood.trace.solved()) {
        // These may leave squares in reach unmarked.
        trace.nearestMiss = nearestToGoal(maze, flood.marks, moves.metric(), progress);
    }
}

SearchResult runSearch(const Maze& maze, const Method& method, EventKinds kept,
                       Progress& progress) {
    SearchResult result;
    const auto run = [&](std::size_t stackBytes) {
        MarkedMaze marked(maze, {.narration = method.narration(), .kept = kept}, progress,
                          stackBytes);
        method.search->run(marked);
        result = marked.finish();
    };
    // Several times an optimised call of searchFrom, to suit debug and sanitizer builds as well.
    constexpr std::size_t bytesPerCall = 1024;
    const std::size_t deepest = (maze.openSquares() + 16) * bytesPerCall;
    if (method.search->shape.holdsCalls() && deepest > limits().stackBytes &&
        limits().runOnDeepStack)
        limits().runOnDeepStack(deepest, run);
    else
        run(limits().stackBytes);
    return result;
}

Trace traceOf(const Maze& maze, const Method& method, Progress& progress) {
    progress.beginStage(0, 0.5); // making it ready for seeking is the other half
    SearchResult result = runSearch(maze, method, EventKinds::all(), progress);
    addHindsight(result, maze, progress);
    return std::move(result.trace);
}

Trace traceOf(const Maze& maze, const Method& method) {
    Progress unwatched;
    return traceOf(maze, method, unwatched);
}

std::optional<Method> methodNamedIn(const Trace& trace) {
    const Search* search = findSearch(trace.narration.name);
    return search == nullptr ? std::nullopt : std::optional(Method{search, trace.narration.rules});
}

bool recognise(Trace& trace, const Maze& maze, Progress& progress) {
    const std::optional<Method> method = methodNamedIn(trace);
    if (!method)
        return false;
    Trace ours = traceOf(maze, *method, progress);
    if (ours.events != trace.events || ours.ranks != trace.ranks)
        return false;
    trace.narration = std::move(ours.narration);
    trace.cheapestCost = ours.cheapestCost;
    trace.nearestMiss = ours.nearestMiss;
    return true;
}

} // namespace turtlemaze
