#pragma once

#include "maze/dice.hpp"
#include "maze/maze.hpp"
#include "support/progress.hpp"

namespace turtlemaze {

// Each carves a maze into `terrain`, which is all wall and has an odd number of rows and columns.
// The squares at odd rows and columns are its cells, and end up connected.

/// Depth first: long winding corridors.
void carveByBacktracking(Grid<Terrain>& terrain, Dice& dice, Progress& progress);

/// Prim's algorithm: many short dead ends.
void carveByPrim(Grid<Terrain>& terrain, Dice& dice, Progress& progress);

/// Wilson's algorithm: every maze without loops is equally likely.
void carveByWilson(Grid<Terrain>& terrain, Dice& dice, Progress& progress);

/// Recursive division: rooms joined by doors.
void carveRooms(Grid<Terrain>& terrain, Dice& dice, Progress& progress);

} // namespace turtlemaze
