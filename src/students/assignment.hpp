#pragma once

#include "formats/format.hpp"
#include "search/searches.hpp"

#include <memory>
#include <string>

namespace turtlemaze {

/// What a class was asked to do: one search of one maze.
struct Assignment {
    std::string mazeName;
    std::shared_ptr<const Maze> maze;
    Method method;
    std::string floor = " "; ///< as the maze's file writes it
    Format format = Format::Turtle;
    std::string file;                             ///< that holds just this maze, if one does
    std::shared_ptr<const std::string> fileBytes; ///< for a program that reads only that file
    bool isFileMadeForIt = false; ///< in the program's own symbols, whatever our reader makes of it
};

} // namespace turtlemaze
