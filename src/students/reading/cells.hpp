#pragma once

#include "students/reading/squares.hpp"
#include "students/reading/transcript.hpp"

#include <functional>

namespace turtlemaze {

/// What is printed on one square: its first eight symbols, or 0 for a blank.
using Cell = std::uint64_t;

constexpr bool isNumber(Cell cell) {
    return (cell & 0xFFU) >= '0' && (cell & 0xFFU) <= '9';
}

/// The value of a cell such as "12" or "3.5".
std::optional<double> numberIn(Cell cell);

/// A block of lines, cut into a cell for each square of the maze.
struct PrintedCells {
    Grid<Cell> cells;
    Cell wall;
    bool hasAllWalls;
    std::size_t lastLine;      ///< counted from 0
    bool mayBeSquares = false; ///< lines such as "3 14" fit a maze that has hardly a wall
};

/// The cell for `symbols`. "##" is the same as "#": many print each square twice, to make it
/// square.
Cell cellOf(std::string_view symbols);

/// Finds copies of one maze by the shape of its walls, in whatever symbols and spacing:
///
///     #####    # # # # #    ['#', '#', '#']    3 |#####|    0 1 1 0    False True
class CellFinder {
public:
    /// How many of a copy's walls may be marked over, and so which row is looked at first.
    enum Walls { Whole, MostlyWholeBelow, MostlyWholeAbove };

    CellFinder(const Maze& maze, Walls wholeness);

    /// The copy that begins on the line `top`, if one does.
    std::optional<PrintedCells> at(const Transcript& text, std::size_t top) const;

private:
    struct Layout {
        std::size_t step; ///< symbols to a square; 0 for words with separators between them
        std::size_t indent = 0;
        enum Ragged { No, FirstRow, AllRows } ragged = No; ///< behind a prompt, or row numbers
    };
    using RowText = std::function<std::string_view(int)>;

    std::optional<PrintedCells> inRows(const RowText& rowText) const;
    std::optional<Cell> wallIn(std::string_view anchor, const Layout& layout) const;
    std::optional<PrintedCells> cut(const RowText& rowText, const Layout& layout, Cell wall) const;
    static bool cutRow(std::string_view line, const Layout& layout, std::span<Cell> cells);

    const Maze& m_maze;
    int m_anchorRow = 0;            ///< the one with the most walls
    std::vector<int> m_anchorWalls; ///< their columns
    std::size_t m_mostOverwritten;
    mutable std::vector<Cell> m_row;
};

} // namespace turtlemaze
