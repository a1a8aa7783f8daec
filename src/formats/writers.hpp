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

/// The format to write into a file with `extension`, in lower case with its dot. Nothing for the
/// pictures and documents that a maze cannot be written as.
std::optional<std::string_view> formatImpliedBy(std::string_view extension);

} // namespace turtlemaze
