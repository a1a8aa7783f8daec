#pragma once

#include "maze/maze.hpp"
#include "support/progress.hpp"

namespace turtlemaze {

/// All that decides a generated maze.
struct Recipe {
    int rows = 15;
    int cols = 21;
    std::string style = "backtracker";
    std::uint64_t seed = 1;
    double loops = 0; ///< the fraction of the walls between open squares to knock through
    double costs = 0; ///< the fraction of the floor that costs more than 1
    bool operator==(const Recipe&) const = default;
};

/// The names of the styles. The first is the default.
std::vector<std::string> generatorStyles();

/// A maze of exactly the recipe's size, with a path from its top left to its bottom right.
/// One too small for a wall around it is open floor.
Maze generateMaze(const Recipe& recipe, Progress& progress);
Maze generateMaze(const Recipe& recipe);

} // namespace turtlemaze
