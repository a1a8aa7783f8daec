#pragma once

#include "maze/maze.hpp"

#include <functional>

namespace turtlemaze {

/// Takes rows, columns and floor from a maze with one goal, and brings its ends together, for as
/// long as `stillFails` takes the result.
Maze shrink(Maze maze, const std::function<bool(const Maze&)>& stillFails);

} // namespace turtlemaze
