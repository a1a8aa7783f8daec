#include "search/watching/call.hpp"

namespace turtlemaze {

/// Looks for a goal from `here`, the handout's row and col, and returns whether it found one.
static bool searchFrom(MarkedMaze& maze, Point here) {
    const Call call(maze, here); // lets the window show this call
    if (maze.isWall(here))
        return false;
    if (maze.hasBreadcrumb(here) || maze.isDeadEnd(here))
        return false;
    if (maze.isGoal(here)) {
        maze.markPath(here);
        return true;
    }
    maze.dropBreadcrumb(here);

    // North, South, West, East, unless the rules say otherwise. `||` stops at the first success.
    const auto& [first, second, third, fourth] = maze.rules().order;
    const bool found = searchFrom(maze, here.neighbour(first)) ||  //
                       searchFrom(maze, here.neighbour(second)) || //
                       searchFrom(maze, here.neighbour(third)) ||  //
                       searchFrom(maze, here.neighbour(fourth));
    if (found)
        maze.markPath(here);
    else
        maze.markDeadEnd(here);
    return found;
}

void searchRecursively(MarkedMaze& maze) {
    searchFrom(maze, maze.start());
}

} // namespace turtlemaze
