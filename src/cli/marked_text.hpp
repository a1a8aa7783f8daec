#pragma once

#include "formats/formats.hpp"
#include "search/searches.hpp"

#include <iosfwd>

namespace turtlemaze {

/// One row of a maze as its course prints it.
std::string courseRow(const MazeFile& file, int row);

/// Prints the maze with the marks that `search` left in `trace`.
void printMarks(std::ostream& out, const MazeFile& file, const Search& search, const Trace& trace);

/// One line with the result and its counts.
std::string summaryOf(const Maze& maze, const Search& search, const Trace& trace);

} // namespace turtlemaze
