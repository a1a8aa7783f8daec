#pragma once

#include "maze/maze.hpp"

#include <functional>
#include <span>

namespace turtlemaze {

/// How far each square is from the nearest of `sources`, `byCost` or else in moves, over squares
/// that `mayEnter` allows. It is infinite for those out of reach.
Grid<double> distancesFrom(
    const Maze& maze, std::span<const Point> sources, bool byCost,
    const std::function<bool(Point)>& mayEnter = [](Point) { return true; });

} // namespace turtlemaze
