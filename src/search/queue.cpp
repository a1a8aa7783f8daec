#include "search/watching/watched.hpp"

#include <queue>

namespace turtlemaze {

/// Breadth-first search: the square that has waited longest is explored first. So the search
/// spreads in rings, and its path has the fewest moves.
void searchWithQueue(MarkedMaze& maze) {
    Watched<std::queue<Point>> queue(maze); // lets the window show each push and pop
    queue.push(maze.start());
    while (!queue.empty()) {
        const Point here = queue.front();
        queue.pop();
        if (maze.isMarked(here))
            continue;
        if (maze.isGoal(here)) {
            maze.markPathFrom(here); // back through the squares that pushed it
            return;
        }
        maze.mark(here);
        for (const Neighbour next : maze.openNeighbours(here))
            queue.push(next);
    }
}

} // namespace turtlemaze
