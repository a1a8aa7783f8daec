#pragma once

#include "formats/text/text.hpp"

namespace turtlemaze {

/// Whether `line` reads like words, as a title or comment does and a row of a maze does not.
bool isWordy(const TextLine& line, const Alphabet& alphabet);

/// Marks the lines that are rows although their letters may spell words: a block of one width, and
/// lines with no letters but those in `terrain` and the ends'.
void markRowsOfLetters(std::span<TextLine> lines, std::string_view terrain);

/// One of a file's several mazes.
struct MazeLines {
    std::vector<TextLine> lines; ///< with its title, size and ends
    std::string place;           ///< such as "lines 3 to 11"
};

/// Empty unless `lines` hold more than one maze.
std::vector<MazeLines> findMazes(Lines lines, const Alphabet& alphabet, const Progress& progress);

/// Whether `block` is drawn in the symbols of the `largest` one, or could be a layer of it.
bool isAnotherMaze(Lines block, Lines largest);

/// Whether `later` is `maze` again, with nothing but marks added.
bool isEchoOf(Lines maze, Lines later);

/// The run of lines that holds the grid, without the titles, comments and other text around it.
/// Empty if all is text.
Lines findGridLines(Lines lines, const Alphabet& alphabet);

/// Takes out what people write on a grid of characters to explain it: numbers for its rows and
/// columns, and remarks beside its rows. Returns a note for each kind that it found. A table's
/// index is left to the reader of tables.
std::vector<std::string> dropAnnotations(std::vector<TextLine>& lines, const Alphabet& alphabet);

// A maze pasted from a message or a program comes wrapped in that one's quoting.

/// The largest block in a Markdown fence, or all the lines if there is none.
Lines insideFence(Lines lines);

/// Makes each of Python's triple quotes a line of its own, which reads as a word and so ends the
/// grid.
void isolateTripleQuotes(std::vector<TextLine>& lines);

/// Takes off the "> " of a quoted message or the "// " of a comment, if all `rows` have it. Returns
/// whether they did.
bool dropQuotePrefix(std::span<TextLine> rows);

} // namespace turtlemaze
