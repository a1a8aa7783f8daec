#pragma once

#include "formats/layout/cell_table.hpp"
#include "formats/read_options.hpp"

namespace turtlemaze {

// The ways in which a line is split into cells, other than a cell for each character.

/// What separates the cells of `rows` if they are a table: a tab, comma, semicolon, bar or space.
std::optional<char> separatorOf(Lines rows);

/// The cells of one line, trimmed and unquoted. One that holds blanks is floor, and stays a space.
std::vector<std::string_view> splitCells(std::string_view line, char separator);

/// The number in a cell, however a spreadsheet spells it: 1, 1.5, 1,5, 1e+00 or inf.
std::optional<double> numberIn(std::string_view cell);
std::optional<int> wholeNumberIn(std::string_view cell);

/// An alphabet for cells, in which each number that `options` name has a symbol of its own.
Alphabet alphabetFor(const ReadOptions& options);

/// Adds a cell to `row`: a space if it is empty, and the same symbol for "1", "1.0" and "+1".
void addCell(MadeRow& row, std::string_view cell, const Alphabet& source, Alphabet& target);

/// How far apart the cells are if every row has blanks between them, as in "# . #"; otherwise 1.
int spacingOf(Lines rows);

/// How many characters wide each cell is drawn, to look square: 1, 2 or 3.
int stretchOf(Lines rows, const Census& census);

/// A cell for every `step` characters.
std::vector<MadeRow> takeEvery(int step, Lines rows, const Census& census);

} // namespace turtlemaze
