#pragma once

#include "formats/layout/cells.hpp"
#include "formats/layout/surroundings.hpp"
#include "formats/roles/roles.hpp"

namespace turtlemaze {

// One reader for each format, each in a file of its own. A reader enters nothing for a layout that
// is not in its format, unless the contest is forced and it can make anything of the layout.
using Reader = void(const TextLayout& layout, Contest& contest);
Reader readMovingAi, readPyamaze, readHex, readNum, readLiteral, readThinWalls, readTable, readCecs,
    readPacman, readCs50, readTurtle, readGrid;

constexpr int mostLinesOfPreface = 200; // before a format's own heading

/// What speaks for a reading before it is judged: how unlikely its form is to come about by chance.
namespace merit {
constexpr double namedFormat = 9; // its characters or its structure are that format's alone
constexpr double widened = 5;     // every second character is a blank or a copy
constexpr double separated = 4;   // by commas or brackets
} // namespace merit

/// The layout of `text` if it is a turtle maze just as one is saved. Nothing about such a file may
/// be guessed, however much its rows look like sizes, words or tables.
std::optional<TextLayout> layoutIfSaved(const Text& text);

/// The lines of UTF-8 `text` that begin with `;` and tell the turtle reader nothing.
std::string turtleCommentsIn(std::string_view text);

/// Enters the reading of a format with the characters of `legend`: if the user says so, or if the
/// layout has only those characters, one to a square, and `looksRight`. `adjust` adds its own
/// rules.
void enterWith(Legend legend, bool looksRight, const TextLayout& layout, Contest& contest,
               const std::function<void(Reading&)>& adjust);

} // namespace turtlemaze
