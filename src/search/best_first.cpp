#include "search/goal_distance.hpp"
#include "search/ranked_queue.hpp"
#include "search/searches.hpp"

namespace turtlemaze {

namespace {

enum class LowByte : std::uint8_t {};

struct RankedSquare {

    Point square;
    std::uint32_t g; ///< the cost of the way from the start
};

/// The frontier loop on a priority queue. Ranking by g is Dijkstra, by g + h is A*, by h is greedy.
template <Ranking ranking>
[[gnu::flatten]] Trace searchBestFirst(const SearchTask& task) {
    MarkedMaze maze(task);
    const GoalDistance h = ranking.usesH ? GoalDistance(task.maze) : GoalDistance();
    // One move adds at most maxCost to g and 1 to h, but h alone can be any distance.
    RankedQueue<RankedSquare> frontier(
        ranking.usesG ? maxCost + 2 : task.maze.rows() + task.maze.cols(), task.rules.ties);
    // Two ways to one square differ by less than 128, so the low byte of g is enough to compare
    // them.
    Grid<LowByte> cheapest(task.maze.rows(), task.maze.cols());
    const auto isCheaper = [&](Point square, std::uint32_t g) {
        return static_cast<std::int8_t>(g - static_cast<std::uint32_t>(cheapest[square])) < 0;
    };

    const auto push = [&](Point square, std::uint32_t g) {
        cheapest[square] = static_cast<LowByte>(g);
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

        for (const Direction direction : maze.waysFrom(here, !ranking.usesG)) {
            const Point next = here.neighbour(direction);
            const std::uint32_t nextG = g + (task.maze.hasCosts() ? task.maze.costOf(next) : 1);
            if (!maze.wasPushed(next) || isCheaper(next, nextG)) {
                push(next, nextG);
                maze.notePush(next, direction, true);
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
