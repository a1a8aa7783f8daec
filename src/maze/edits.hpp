#pragma once

#include "maze/generate.hpp"

namespace turtlemaze {

// Each returns a changed copy of a maze. None ever puts a wall on the start or a goal.

/// What a brush lays: a wall, or floor with its cost.
struct Paint {
    Terrain terrain = Terrain::Floor;
    SquareCost cost = 1;
};

/// With `paint` on `squares`. Those outside the maze are passed over.
Maze painted(const Maze& maze, std::span<const Point> squares, Paint paint);

/// With the goal at `from` removed, if there is one, and one at the open square `to`, if given.
Maze withGoalMoved(const Maze& maze, Point from, std::optional<Point> to);

/// With rows and columns added or removed just inside its bottom and right edges.
Maze resized(const Maze& maze, int rows, int cols);

/// An empty walled room of this size, from corner to corner.
Maze blankMaze(int rows, int cols);

/// The squares from `from` to `to`, each sharing a side with the one before.
std::vector<Point> squaresBetween(Point from, Point to);

} // namespace turtlemaze
