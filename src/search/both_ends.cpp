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

/// Explores all that waits in one side's queue. Returns whether the search is over, because that
/// was nothing or because it has touched the other side.
bool takeLevel(MarkedMaze& maze, auto& queue, Side side, Grid<Side>& reachedBy) {
    if (queue.empty())
        return true;
    for (std::size_t left = queue.size(); left > 0; --left) {
        const Point here = queue.front();
        queue.pop();
        if (!maze.isGoal(here))
            maze.mark(here);
        for (const Neighbour next : maze.neighbours(here)) {
            if (reachedBy[next] == Side::Neither) {
                reachedBy[next] = side;
                queue.push(next);
            } else if (reachedBy[next] != side) {
                side == Side::Start ? joinPaths(maze, here, next) : joinPaths(maze, next, here);
                return true;
            }
        }
    }
    return false;
}

} // namespace

// Each turn takes a whole level. So when the two touch, every shorter path would have touched
// already. With one square to a turn, the first touch could be a move too long.
void searchFromBothEnds(MarkedMaze& maze) {
    Watched<std::queue<Point>> fromStart(maze);
    Watched<std::queue<Point>, Channel::FromGoal> fromGoals(maze);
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
    bool isOver = false;
    while (!isOver)
        isOver = takeLevel(maze, fromStart, Side::Start, reachedBy) ||
                 takeLevel(maze, fromGoals, Side::Goal, reachedBy);
}

} // namespace turtlemaze
