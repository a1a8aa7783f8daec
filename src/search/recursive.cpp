#include "search/searches.hpp"

namespace turtlemaze {

namespace {

/// Looks for a goal from the square at `row`, `col`, and returns whether it found one.
bool searchFrom(MarkedMaze& maze, int row, int col) {
    const Point here = Point::at(row, col);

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
    const bool found = searchFrom(maze, row + offsetOf(first).rows, col + offsetOf(first).cols) ||
                       searchFrom(maze, row + offsetOf(second).rows, col + offsetOf(second).cols) ||
                       searchFrom(maze, row + offsetOf(third).rows, col + offsetOf(third).cols) ||
                       searchFrom(maze, row + offsetOf(fourth).rows, col + offsetOf(fourth).cols);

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
    searchFrom(maze, task.maze.start().row(), task.maze.start().col());
    return maze.finish();
}

} // namespace turtlemaze
