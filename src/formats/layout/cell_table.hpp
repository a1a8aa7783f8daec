#pragma once

#include "formats/text/text.hpp"
#include "maze/maze.hpp"

namespace turtlemaze {

/// The length of the longest line.
std::size_t widthOf(Lines lines);

/// How often each symbol occurs.
class Census {
public:
    explicit Census(Lines lines);

    std::size_t operator[](Symbol symbol) const { return m_counts[symbol]; }

    /// The symbols that occur, commonest first.
    std::vector<Symbol> symbols() const;

    /// Whether every symbol that occurs is in `allowed`.
    bool usesOnly(std::string_view allowed) const;

private:
    std::array<std::size_t, 256> m_counts{};
};

/// A row of cells that are not simply a line's characters, and where the file has it.
struct MadeRow {
    std::string cells;
    int line = 0;
    int firstColumn = 1;
    std::vector<SquareCost> otherNumbers; ///< what each Alphabet::otherNumber in it stands for
};

/// With `trims`, the blanks at their ends count for nothing in their width.
std::vector<TextLine> linesOf(std::span<const MadeRow> rows, bool trims = false);

/// The second stage of reading: a view of rows with one symbol for each square of the maze.
class CellTable {
public:
    /// Throws Error if no maze may be this large.
    CellTable(Lines rows, const Alphabet& alphabet, int columnsPerCell = 1,
              const Census* known = nullptr);

    int rows() const { return static_cast<int>(m_rows.size()); }
    int cols() const { return m_cols; }
    Lines lines() const { return m_rows; }
    const Alphabet& alphabet() const { return m_alphabet; }
    const Census& census() const { return m_census; }

    Symbol operator[](Point cell) const { return m_rows[cell.row()][cell.col()]; }

    bool contains(Point cell) const {
        return cell.row() >= 0 && cell.row() < rows() && cell.col() >= 0 && cell.col() < cols();
    }

    /// The first cell that a short row lacks. It is below the table if all rows are as long.
    Point firstMissing() const;
    bool isEven() const { return !contains(firstMissing()); }

    /// The first `most` cells that hold `symbol`, in reading order.
    std::vector<Point> find(Symbol symbol, std::size_t most) const;

    /// Where the file has `cell`: "line 3, column 7".
    std::string placeOf(Point cell) const;

private:
    std::vector<TextLine> m_rows;
    const Alphabet& m_alphabet;
    int m_columnsPerCell;
    int m_cols;
    Census m_census;
};

} // namespace turtlemaze
