#pragma once

#include "formats/legend.hpp"

namespace turtlemaze {

/// Works out from how they are used which symbols are wall, floor, start and goal, and turns the
/// sheet into squares. Each guess gets a note. Throws Error if the sheet is nothing like a maze.
Draft interpret(const Sheet& sheet, const ReadOptions& options);

/// The same for a sheet that has no walls, only floor and marks.
Draft findMarks(const Sheet& sheet, const ReadOptions& options);

} // namespace turtlemaze
