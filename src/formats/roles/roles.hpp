#pragma once

#include "formats/layout/text_layout.hpp"
#include "formats/maze_text.hpp"
#include "formats/roles/contest.hpp"
#include "formats/roles/legend.hpp"

namespace turtlemaze {

/// Enters each likely way to take the symbols of `table` for wall, floor, start and goal, with a
/// note on each guess. `notes` tell how the table was made of `layout`.
void guessRoles(const CellTable& table, const TextLayout& layout, Contest& contest, double merit,
                const std::vector<std::string>& notes = {});

/// Throws Error if `reading` is of data or of a scrap of a program, which any grid would fit.
void objectTo(const Reading& reading, const CellTable& table, const TextLayout& layout,
              const Contest& contest);

/// Reads a table that has no walls, only floor and marks.
Reading findMarks(const CellTable& table, const FileLegend& said, const ReadOptions& options);

/// The maze with thin walls that `table` holds, if each of its numbers tells the walls of a cell.
std::optional<Reading> readWallCodes(const CellTable& table);

/// The last stage of reading: settles the start and goals, from `options` first, then from the
/// file's marks, then by the format's rule. Takes the reading's terrain and adds to its notes.
Maze settleEnds(Reading& reading, const ReadOptions& options, Letters letters);

} // namespace turtlemaze
