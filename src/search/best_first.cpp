#include "search/cheapest_ways.hpp"
#include "search/goal_distance.hpp"
#include "search/ranked_queue.hpp"
#include "search/searches.hpp"

namespace turtlemaze {

namespace {

struct RankedSquare {

    Point square;
    std::uint32_t g; ///< the cost of the way from the start
};

/// The frontier loop on a priority queue. Ranking by g is Dijkstra, by g + h is A*, by h is greedy.
template <Ranking ranking>
[[gnu::flatten]] Trace searchBestFirst(const SearchTask& task) {
    // Greedy does not rank by g, so it has no use for a cheaper way.
    constexpr bool pushOnce = !ranking.usesG;
    MarkedMaze maze(task);
    const GoalDistance h = ranking.usesH ? GoalDistance(task.maze) : GoalDistance();
    // One move adds at most maxCost to g and 1 to h, but h alone can be any distance.
    RankedQueue<RankedSquare> frontier(
        ranking.usesG ? maxCost + 2 : task.maze.rows() + task.maze.cols(), task.rules.ties);
    CheapestWays cheapest(task.maze);
    const auto push = [&](Point square, std::uint32_t g) {
        cheapest.note(square, g);
        frontier.push((ranking.usesG ? g : 0) + (ranking.usesH ? h(square) : 0), {square, g});
    };

    push(task.maze.start(), 0);
    while (!frontier.empty()) {
        const auto [here, g] = frontier.pop();

        if (maze.isMarked(here)) {
            maze.record(Step::PopMarked);
            continue;
        }
        if (maze.isGoal(here)) {
            maze.record(Step::PopGoal);
            maze.markPathFrom(here);
            break;
        }
        maze.record(Step::PopAndMark);
        maze.mark(here);

        for (const Direction direction : maze.waysFrom(here, pushOnce)) {
            const Point next = here.neighbour(direction);
            const std::uint32_t nextG = g + task.maze.costOf(next);
            if (!maze.wasPushed(next) || cheapest.isBeaten(next, nextG)) {
                push(next, nextG);
                maze.notePush(next, direction, /*replacesParent=*/true);
            }
        }
    }
    return maze.finish();
}

} // namespace

Trace searchDijkstra(const SearchTask& task) {
    return searchBestFirst<Ranking{.usesG = true}>(task);
}

Trace searchAStar(const SearchTask& task) {
    return searchBestFirst<Ranking{.usesG = true, .usesH = true}>(task);
}

Trace searchGreedily(const SearchTask& task) {
    return searchBestFirst<Ranking{.usesH = true}>(task);
}

} // namespace turtlemaze
