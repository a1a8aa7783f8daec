#pragma once

#include "maze/maze.hpp"

namespace turtlemaze {

// Small facts about squares, for the readers and the judge alike. A student's squares may lie
// anywhere, so each of these minds the maze's edge.

using SquareSet = Grid<std::uint8_t>;

/// Those of `squares` that lie in `maze`.
SquareSet setOf(const Maze& maze, std::span<const Point> squares);

bool holds(const SquareSet& set, Point square);

/// The ways in which `maze` is walked.
std::span<const Direction> directionsIn(const Maze& maze);

/// Whether a move could lead from one to the other, if both were open.
bool areOneMoveApart(const Maze& maze, Point a, Point b);

/// The open squares one move from `square`.
std::vector<Point> movesFrom(const Maze& maze, Point square);

/// Whether `square` is one move from any of `set`.
bool touches(const Maze& maze, const SquareSet& set, Point square);

template <typename Visit>
void forEachSquare(const Maze& maze, Visit visit) {
    for (int row = 0; row < maze.rows(); ++row)
        for (int col = 0; col < maze.cols(); ++col)
            visit(Point::at(row, col));
}

/// Whether it is the start or a goal.
bool isEnd(const Maze& maze, Point square);

/// A goal on `square`, or else beside it.
std::optional<Point> goalNear(const Maze& maze, Point square);

bool isNearStart(const Maze& maze, Point square);

constexpr Point transposed(Point square) {
    return {square.row(), square.col()};
}

/// The squares that can be walked to from the start over those that `mayEnter` allows.
template <typename Test>
SquareSet reachedFromStart(const Maze& maze, Test mayEnter) {
    SquareSet reached = setOf(maze, std::array{maze.start()});
    for (std::vector<Point> edge = {maze.start()}; !edge.empty();) {
        const Point square = edge.back();
        edge.pop_back();
        for (const Point next : movesFrom(maze, square))
            if (mayEnter(next) && std::exchange(reached[next], 1) == 0)
                edge.push_back(next);
    }
    return reached;
}

/// The squares that a walk from the start reaches over `marks` and goals alone.
SquareSet reachedOverMarks(const Maze& maze, const SquareSet& marks);

} // namespace turtlemaze
