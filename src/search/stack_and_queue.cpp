#include "search/searches.hpp"

#include <queue>
#include <stack>
#include <type_traits>

namespace turtlemaze {

namespace {

Point nextOut(const std::stack<Point>& stack) {
    return stack.top();
}

Point nextOut(const std::queue<Point>& queue) {
    return queue.front();
}

/// The frontier loop. A stack makes it depth first and a queue breadth first.
template <typename Frontier>
[[gnu::flatten]] Trace searchWith(const SearchTask& task) {
    constexpr bool newestLeavesFirst = std::is_same_v<Frontier, std::stack<Point>>;
    const bool pushOnce = task.rules.marking == Marking::OnPush;
    MarkedMaze maze(task);
    Frontier frontier;

    frontier.push(task.maze.start());
    while (!frontier.empty()) {
        const Point here = nextOut(frontier);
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

        for (const Direction direction : maze.waysFrom(here, pushOnce)) {
            const Point next = here.neighbour(direction);
            frontier.push(next);
            // Of a square's entries, the one that leaves first decides its parent.
            maze.notePush(next, direction, newestLeavesFirst);
        }
    }
    return maze.finish();
}

} // namespace

Trace searchWithStack(const SearchTask& task) {
    return searchWith<std::stack<Point>>(task);
}

Trace searchWithQueue(const SearchTask& task) {
    return searchWith<std::queue<Point>>(task);
}

} // namespace turtlemaze
