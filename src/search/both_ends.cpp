#include "search/watching/watched.hpp"

#include <queue>

namespace turtlemaze {

namespace {

enum class Side : std::uint8_t { Neither, Start, Goal };

/// Marks the path from a goal to `fromGoal`, and on from its neighbour `fromStart` to the start.
void joinPaths(MarkedMaze& maze, Point fromStart, Point fromGoal) {
    std::vector<Point> half = {fromGoal};
    while (!maze.isGoal(half.back()))
        half.push_back(maze.parentOf(half.back()));
    for (; !half.empty(); half.pop_back())
        maze.markPath(half.back());
    maze.markPathFrom(fromStart);
}

} // namespace

// Each turn takes a whole level. So when the two touch, every shorter path would have touched
// already. With one square to a turn, the first touch could be a move too long.
void searchFromBothEnds(MarkedMaze& maze) {
    Watched<std::queue<Point>> fromStart(maze);
    Watched<std::queue<Point>> fromGoals(maze, {}, Channel::FromGoal);
    Grid<Side> reachedBy(maze.unmarked().rows(), maze.unmarked().cols());
    fromStart.push(maze.start());
    if (maze.isGoal(maze.start())) {
        fromStart.pop();
        return maze.markPath(maze.start());
    }
    reachedBy[maze.start()] = Side::Start;
    for (const Point goal : maze.unmarked().goals()) {
        fromGoals.push(goal);
        reachedBy[goal] = Side::Goal;
    }

    for (Side side = Side::Start;; side = side == Side::Start ? Side::Goal : Side::Start) {
        auto& frontier = side == Side::Start ? fromStart : fromGoals;
        if (frontier.empty())
            return;
        for (std::size_t level = frontier.size(); level > 0; --level) {
            const Point here = frontier.front();
            frontier.pop();
            if (!maze.isGoal(here))
                maze.mark(here);
            for (const Point next : maze.neighbours(here)) {
                if (reachedBy[next] == Side::Neither) {
                    reachedBy[next] = side;
                    frontier.push(next);
                } else if (reachedBy[next] != side) {
                    return side == Side::Start ? joinPaths(maze, here, next)
                                               : joinPaths(maze, next, here);
                }
            }
        }
    }
}

} // namespace turtlemaze
