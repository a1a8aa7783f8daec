#include "search/searches.hpp"

namespace turtlemaze {

namespace {

/// Looks for a goal from `here`, the handout's row and col, and returns whether it found one.
bool searchFrom(MarkedMaze& maze, Point here) {

    // The four base cases.
    if (maze.isWall(here)) {
        maze.record(Step::HitWall);
        return false;
    }
    if (maze.hasBreadcrumb(here)) {
        maze.record(Step::HitBreadcrumb);
        return false;
    }
    if (maze.isDeadEnd(here)) {
        maze.record(Step::HitDeadEnd);
        return false;
    }
    if (maze.isGoal(here)) {
        maze.record(Step::CallGoal);
        maze.markPath(here);
        return true;
    }

    maze.record(Step::DropBreadcrumb);
    maze.dropBreadcrumb(here);

    // North, South, West, East, unless the rules say otherwise. `||` stops at the first success.
    const auto& [first, second, third, fourth] = maze.rules().order;
    const bool found =
        searchFrom(maze, here.neighbour(first)) || searchFrom(maze, here.neighbour(second)) ||
        searchFrom(maze, here.neighbour(third)) || searchFrom(maze, here.neighbour(fourth));

    if (found) {
        maze.record(Step::ReturnPath);
        maze.markPath(here);
    } else {
        maze.record(Step::ReturnDeadEnd);
        maze.markDeadEnd(here);
    }
    return found;
}

} // namespace

Trace searchRecursively(const SearchTask& task) {
    MarkedMaze maze(task);
    searchFrom(maze, task.maze.start());
    return maze.finish();
}

} // namespace turtlemaze
