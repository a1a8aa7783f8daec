#pragma once

#include "formats/formats.hpp"
#include "formats/maze_text.hpp"
#include "replay/sentence.hpp"
#include "search/running.hpp"

#include <iosfwd>
#include <ostream>

namespace turtlemaze {

/// One row of a maze as its course prints it.
std::string courseRow(const MazeFile& file, int row);

/// Prints the maze with the marks that a search left.
void printMarks(std::ostream& out, const MazeFile& file, const SearchResult& result);

/// One line with the result and its counts.
std::string summaryOf(const Maze& maze, const Trace& trace);

} // namespace turtlemaze
