#include "formats/layout/cell_table.hpp"

#include <algorithm>

namespace turtlemaze {

std::size_t widthOf(Lines lines) {
    std::size_t width = 0;
    for (const TextLine& line : lines)
        width = std::max(width, line.symbols.size());
    return width;
}

std::vector<TextLine> linesOf(std::span<const MadeRow> rows, bool trims) {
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

Census::Census(Lines lines) {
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

std::vector<Symbol> Census::symbols() const {
    std::vector<Symbol> present;
    for (std::size_t symbol = 0; symbol < m_counts.size(); ++symbol)
        if (m_counts[symbol] > 0)
            present.push_back(static_cast<Symbol>(symbol));
    std::ranges::stable_sort(present, std::greater(), [&](Symbol one) { return m_counts[one]; });
    return present;
}

bool Census::usesOnly(std::string_view allowed) const {
    return std::ranges::all_of(symbols(), [&](char one) { return allowed.find(one) != nowhere; });
}

CellTable::CellTable(Lines rows, const Alphabet& alphabet, int columnsPerCell, const Census* known)
    : m_rows(rows.begin(), rows.end()), m_alphabet(alphabet), m_columnsPerCell(columnsPerCell),
      m_cols(static_cast<int>(widthOf(rows))), m_census(known != nullptr ? *known : Census(rows)) {
    checkSize(std::ssize(rows), m_cols);
}

Point CellTable::firstMissing() const {
    int row = 0;
    while (row < rows() && std::ssize(m_rows[row].symbols) == m_cols)
        ++row;
    return Point::at(row, row < rows() ? static_cast<int>(m_rows[row].symbols.size()) : 0);
}

std::vector<Point> CellTable::find(Symbol symbol, std::size_t most) const {
    most = std::min(most, m_census[symbol]);
    std::vector<Point> cells;
    for (int row = 0; row < rows() && cells.size() < most; ++row) {
        const std::string_view symbols = m_rows[row].symbols;
        for (std::size_t col = 0;
             cells.size() < most && (col = symbols.find(static_cast<char>(symbol), col)) != nowhere;
             ++col)
            cells.push_back(Point::at(row, static_cast<int>(col)));
    }
    return cells;
}

std::string CellTable::placeOf(Point cell) const {
    const TextLine& line = m_rows[cell.row()];
    return fmt::format("{} {}, column {}", line.number > 0 ? "line" : "row",
                       line.number > 0 ? line.number : cell.row() + 1,
                       line.firstColumn + cell.col() * m_columnsPerCell);
}

} // namespace turtlemaze
