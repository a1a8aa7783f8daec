#pragma once

#include "maze/maze.hpp"

#include <string>
#include <vector>

namespace turtlemaze {

/// A maze as the bytes of a file.
struct WrittenMaze {
    std::string bytes;
    std::vector<std::string> losses; ///< a sentence for each thing that the format cannot hold
};

/// The turtle format holds everything: what it writes reads back as the same maze.
std::string writeTurtle(const Maze& maze);

/// Writes `maze` in one of writableFormats().
WrittenMaze writeMaze(const Maze& maze, std::string_view format);
std::vector<std::string> writableFormats();

} // namespace turtlemaze
