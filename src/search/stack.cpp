#include "search/watching/watched.hpp"

#include <stack>

namespace turtlemaze {

/// Depth-first search: the square that was pushed last is explored first.
void searchWithStack(MarkedMaze& maze) {
    Watched<std::stack<Point>> stack(maze); // lets the window show each push and pop
    stack.push(maze.start());
    while (!stack.empty()) {
        const Point here = stack.top();
        stack.pop();
        if (maze.isMarked(here))
            continue;
        if (maze.isGoal(here)) {
            maze.markPathFrom(here); // back through the squares that pushed it
            return;
        }
        maze.mark(here);
        for (const Neighbour next : maze.openNeighbours(here))
            stack.push(next);
    }
}

} // namespace turtlemaze
