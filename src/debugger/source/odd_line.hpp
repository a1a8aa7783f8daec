#pragma once

#include "debugger/source/code.hpp"

namespace turtlemaze {

// A search says nearly the same for each direction, and has a square's row and column in one
// order throughout. These find a line that breaks the pattern, or give null. That alone is no
// mistake: it only says where one that has shown is likely to be.

/// In a table of directions, or where a direction's test and its move differ.
const CodeLine* lineWithOddDirection(const Function& search, const Code& code);

const CodeLine* lineWithSwappedAxes(const Function& function);
bool hasSwappedAxes(const CodeLine& line, const Function& function);

/// Whether it adds 1 to something, or takes 1 away, as a move does.
bool shiftsSquare(const CodeLine& line);

} // namespace turtlemaze
