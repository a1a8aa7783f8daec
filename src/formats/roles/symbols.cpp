#include "formats/roles/symbols.hpp"

#include "formats/layout/cells.hpp"
#include "maze/region.hpp"

namespace turtlemaze {

Symbols::Symbols(const CellTable& cells, const FileLegend& said, const ReadOptions& options)
    : table(cells), given(givenLegend(cells, said, options)),
      m_open(given.strangersIn(cells.census())) {
    std::erase_if(m_open, [&](Symbol symbol) { return given.priceOf(symbol) > 0; });
    for (int row = 0; row < table.rows(); ++row) {
        const int stride = row == 0 || row == table.rows() - 1 ? 1 : std::max(1, table.cols() - 1);
        for (int col = 0; col < table.cols(); col += stride, ++m_borderSize)
            ++m_onBorder[table[Point::at(row, col)]];
    }
    std::vector<Point> ends = options.goals;
    if (options.start)
        ends.push_back(*options.start);
    for (const Point end : ends)
        if (table.contains(end) && m_named[table[end]] < count(table[end]))
            ++m_named[table[end]];
}

double Symbols::borderShare(Symbol symbol) const {
    return static_cast<double>(m_onBorder[symbol]) / static_cast<double>(m_borderSize);
}

std::optional<double> Symbols::numberOf(Symbol symbol) const {
    return symbol == Alphabet::otherNumber ? std::optional<double>(maxDigitCost + 1)
                                           : numberIn(spell(symbol));
}

bool Symbols::isFew(Symbol symbol) const {
    constexpr std::size_t leastSquaresToAMark = 5; // any denser, and the maze is made of it
    return count(symbol) <= 2 || count(symbol) * leastSquaresToAMark <=
                                     static_cast<std::size_t>(table.rows()) * table.cols();
}

bool Symbols::hasPlainFloor() const {
    return std::ranges::any_of(table.census().symbols(), [&](Symbol symbol) {
        return given[symbol] == Role::Floor ||
               (looksOf(symbol) == Looks::Floor && count(symbol) > mostStraySquares);
    });
}

bool Symbols::hasTerrain() const {
    return std::ranges::any_of(table.census().symbols(),
                               [&](Symbol symbol) { return given.priceOf(symbol) > 0; });
}

bool drawAPath(const CellTable& table, const Legend& legend, std::span<const Symbol> marks) {
    std::bitset<256> isMark;
    for (const Symbol symbol : marks)
        isMark.set(symbol);
    Grid<Terrain> line(table.rows(), table.cols());
    std::size_t squares = 0;
    std::size_t links = 0;
    std::size_t onBorder = 0;
    std::array<bool, 2> touchesEnd{};
    for (int row = 0; row < table.rows(); ++row) {
        for (int col = 0; col < table.cols(); ++col) {
            const Point square = Point::at(row, col);
            if (!isMark[table[square]])
                continue;
            line[square] = Terrain::Floor;
            ++squares;
            for (const Direction direction : compassOrder) {
                const Point next = square.neighbour(direction);
                const Role role = table.contains(next) ? legend[table[next]] : Role::Unknown;
                onBorder += table.contains(next) ? 0 : 1;
                links += table.contains(next) && isMark[table[next]] ? 1 : 0;
                if (role == Role::Start || role == Role::Goal)
                    touchesEnd[role == Role::Goal ? 1 : 0] = true;
            }
        }
    }
    const std::size_t ends = std::ranges::count(touchesEnd, true);
    const bool isThin = links <= 2 * squares + squares / 5;
    return isThin && (ends == 2 || ends + onBorder == 2) && largestRegion(line).size == squares;
}

int endsOnTrack(const CellTable& table, Symbol ink) {
    Grid<Terrain> track(table.rows(), table.cols());
    int ends = 0;
    for (int row = 0; row < table.rows(); ++row) {
        for (int col = 0; col < table.cols(); ++col) {
            const Point square = Point::at(row, col);
            const auto leadsToInk = [&](Direction direction) {
                const Point next = square.neighbour(direction);
                return table.contains(next) && table[next] == ink;
            };
            if (table[square] == ink)
                track[square] = Terrain::Floor;
            else if (table[square] != ' ' &&
                     (++ends > 2 || std::ranges::count_if(compassOrder, leadsToInk) != 1))
                return 0;
        }
    }
    const std::size_t squares = table.census()[ink];
    const bool winds = std::cmp_greater(squares, std::max(table.rows(), table.cols()));
    return winds && largestRegion(track).size == squares ? ends : 0;
}

} // namespace turtlemaze
