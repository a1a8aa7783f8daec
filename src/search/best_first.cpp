#include "search/goal_distance.hpp"
#include "search/priority.hpp"
#include "search/searches.hpp"

#include <queue>

namespace turtlemaze {

namespace {

struct RankedSquare {
    Priority priority;
    Point square;
    std::uint32_t g; ///< the cost of the way from the start
};

/// The frontier loop on a priority queue. Ranking by g is Dijkstra, by g + h is A*, by h is greedy.
Trace searchBestFirst(const SearchTask& task, Ranking ranking) {
    MarkedMaze maze(task);
    const GoalDistance h = ranking.usesH ? GoalDistance(task.maze) : GoalDistance();
    Grid<std::uint32_t> cheapest(task.maze.rows(), task.maze.cols());
    std::priority_queue<RankedSquare, std::vector<RankedSquare>, LeavesLater> frontier;
    std::uint32_t pushes = 0;

    const auto push = [&](Point square, std::uint32_t g) {
        const std::uint32_t rank = (ranking.usesG ? g : 0) + h(square);
        frontier.push({priorityOf(rank, pushes++, task.rules.ties), square, g});
        cheapest[square] = g;
    };

    push(task.maze.start(), 0);
    while (!frontier.empty()) {
        const auto [priority, here, g] = frontier.top();
        frontier.pop();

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

        for (const Direction direction : task.rules.order) {
            const Point next = here.neighbour(direction);
            if (!maze.isOpenAndUnmarked(next))
                continue;
            const std::uint32_t nextG = g + task.maze.costOf(next);
            if (!maze.wasPushed(next) || (ranking.usesG && nextG < cheapest[next])) {
                push(next, nextG);
                maze.setParent(next, direction);
                maze.notePush(next, direction);
            }
        }
    }
    return maze.finish();
}

} // namespace

Trace searchDijkstra(const SearchTask& task) {
    return searchBestFirst(task, {.usesG = true});
}

Trace searchAStar(const SearchTask& task) {
    return searchBestFirst(task, {.usesG = true, .usesH = true});
}

Trace searchGreedily(const SearchTask& task) {
    return searchBestFirst(task, {.usesH = true});
}

} // namespace turtlemaze
