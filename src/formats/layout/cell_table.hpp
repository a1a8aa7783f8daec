#pragma once

#include "formats/text/text.hpp"
#include "maze/maze.hpp"

namespace turtlemaze {

/// The length of the longest line.
inline std::size_t widthOf(Lines lines) {
    std::size_t width = 0;
    for (const TextLine& line : lines)
        width = std::max(width, line.symbols.size());
    return width;
}

/// How often each symbol occurs.
class Census {
public:
    explicit Census(Lines lines) {
        // Nearly all of a maze is two symbols. Counting just those goes many bytes at a time, and
        // only a stretch with something else in it needs a closer look.
        constexpr std::size_t stretchLength = 240;
        std::array<Symbol, 2> common = {0, 1};
        for (const TextLine& line : lines) {
            for (std::size_t begin = 0; begin < line.symbols.size(); begin += stretchLength) {
                const std::string_view stretch = line.symbols.substr(begin, stretchLength);
                std::uint8_t first = 0;
                std::uint8_t second = 0;
                for (const Symbol symbol : stretch) {
                    first += symbol == common[0] ? 1 : 0;
                    second += symbol == common[1] ? 1 : 0;
                }
                if (std::size_t{first} + second == stretch.size()) {
                    m_counts[common[0]] += first;
                    m_counts[common[1]] += second;
                    continue;
                }
                for (const Symbol symbol : stretch) {
                    Symbol& rarer = common[m_counts[common[0]] < m_counts[common[1]] ? 0 : 1];
                    if (++m_counts[symbol] > m_counts[rarer] && symbol != common[0] &&
                        symbol != common[1])
                        rarer = symbol;
                }
            }
        }
    }

    std::size_t operator[](Symbol symbol) const { return m_counts[symbol]; }

    /// The symbols that occur, commonest first.
    std::vector<Symbol> symbols() const {
        std::vector<Symbol> present;
        for (std::size_t symbol = 0; symbol < m_counts.size(); ++symbol)
            if (m_counts[symbol] > 0)
                present.push_back(static_cast<Symbol>(symbol));
        std::ranges::stable_sort(present, std::greater(),
                                 [&](Symbol one) { return m_counts[one]; });
        return present;
    }

    /// Whether every symbol that occurs is in `allowed`.
    bool usesOnly(std::string_view allowed) const {
        return std::ranges::all_of(symbols(),
                                   [&](char one) { return allowed.find(one) != nowhere; });
    }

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
inline std::vector<TextLine> linesOf(std::span<const MadeRow> rows, bool trims = false) {
    std::vector<TextLine> lines;
    for (const auto& [cells, line, firstColumn, numbers] : rows) {
        const std::size_t kept = trims ? cells.find_last_not_of(' ') + 1 : cells.size();
        lines.push_back({{cells.data(), kept},
                         line,
                         firstColumn,
                         static_cast<int>(cells.size() - kept),
                         false,
                         numbers});
    }
    return lines;
}

/// The second stage of reading: a view of rows with one symbol for each square of the maze.
class CellTable {
public:
    /// Throws Error if no maze may be this large.
    CellTable(Lines rows, const Alphabet& alphabet, int columnsPerCell = 1,
              const Census* known = nullptr)
        : m_rows(rows.begin(), rows.end()), m_alphabet(alphabet), m_columnsPerCell(columnsPerCell),
          m_cols(static_cast<int>(widthOf(rows))),
          m_census(known != nullptr ? *known : Census(rows)) {
        checkSize(std::ssize(rows), m_cols);
    }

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
    Point firstMissing() const {
        int row = 0;
        while (row < rows() && std::ssize(m_rows[row].symbols) == m_cols)
            ++row;
        return Point::at(row, row < rows() ? static_cast<int>(m_rows[row].symbols.size()) : 0);
    }
    bool isEven() const { return !contains(firstMissing()); }

    /// The first `most` cells that hold `symbol`, in reading order.
    std::vector<Point> find(Symbol symbol, std::size_t most) const {
        most = std::min(most, m_census[symbol]);
        std::vector<Point> cells;
        for (int row = 0; row < rows() && cells.size() < most; ++row) {
            const std::string_view symbols = m_rows[row].symbols;
            for (std::size_t col = 0;
                 cells.size() < most &&
                 (col = symbols.find(static_cast<char>(symbol), col)) != nowhere;
                 ++col)
                cells.push_back(Point::at(row, static_cast<int>(col)));
        }
        return cells;
    }

    /// Where the file has `cell`: "line 3, column 7".
    std::string placeOf(Point cell) const {
        const TextLine& line = m_rows[cell.row()];
        return fmt::format("{} {}, column {}", line.number > 0 ? "line" : "row",
                           line.number > 0 ? line.number : cell.row() + 1,
                           line.firstColumn + cell.col() * m_columnsPerCell);
    }

private:
    std::vector<TextLine> m_rows;
    const Alphabet& m_alphabet;
    int m_columnsPerCell;
    int m_cols;
    Census m_census;
};

} // namespace turtlemaze
