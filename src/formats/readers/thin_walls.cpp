//  +--+--+     o---o---o      _ _ _     ┌───┬─┐     Drawings with thin walls,
//  |S    |     | S     |     |_  | |    │ ╷ ╵ │     with cells of any size.
//  +--+  +     o---o   o     |_ _ _|    └─┴───┘
#include "formats/readers/readers.hpp"
#include "formats/roles/walled_cells.hpp"
#include "formats/text/glyphs.hpp"

#include <numeric>

namespace turtlemaze {

namespace {

/// Evenly spaced lines of posts along one axis of a drawing.
struct Ruling {
    int first = -1;
    int last = -1;
    int pitch = 0;

    /// Makes `position` one of the lines. Positions must come in rising order.
    void include(int position) {
        first = first < 0 ? position : first;
        last = position;
        pitch = std::gcd(pitch, position - first);
    }
    int cells() const { return pitch == 0 ? 0 : (last - first) / pitch; }
    int operator[](int index) const { return first + index * pitch; }
};

class Drawing {
public:
    explicit Drawing(const TextLayout& layout) : m_layout(layout) {
        for (const Symbol symbol : layout.census().symbols())
            m_arms[symbol] = armsOf(layout.alphabet().characterOf(symbol));
        // Beside bars a colon shows a way through, but with none it is the wall.
        if (std::ranges::none_of(m_arms, [](Arms arms) { return arms.isVertical(); }))
            m_arms[':'] = armsOf('|');
    }

    /// Finds the posts. Returns false if the layout is not such a drawing.
    bool findPosts() {
        std::size_t upright = 0;
        std::size_t flat = 0;
        std::size_t other = 0;
        for (const Symbol symbol : m_layout.census().symbols()) {
            upright += m_arms[symbol].isVertical() ? m_layout.census()[symbol] : 0;
            flat += m_arms[symbol].isHorizontal() ? m_layout.census()[symbol] : 0;
            other += isMark(symbol) && !isPost(symbol) ? m_layout.census()[symbol] : 0;
            m_hasBoxes =
                m_hasBoxes || (m_arms[symbol].isVertical() && m_arms[symbol].isHorizontal());
        }
        if (upright == 0 || flat == 0 || other > upright + flat)
            return false;
        m_hasUnderscores = m_layout.census()['_'] * 2 > flat && m_layout.census()['+'] < 4;

        std::vector<bool> hasPost(widthOf(m_layout.rows()));
        for (int row = 0; row < std::ssize(m_layout.rows()); ++row) {
            m_layout.progress().throwIfCancelled();
            const std::string_view symbols = m_layout.rows()[row].symbols;
            if (isLineOfPosts(row))
                m_rows.include(row);
            for (std::size_t col = 0; col < symbols.size(); ++col)
                if (m_arms[static_cast<Symbol>(symbols[col])].isVertical() ||
                    (row == m_rows.first && !m_hasUnderscores && isPost(symbols[col])))
                    hasPost[col] = true;
        }
        for (int col = 0; col < std::ssize(hasPost); ++col)
            if (hasPost[col])
                m_cols.include(col);
        // With no room between the lines, they are ordinary walls that fill their squares.
        const bool isDense = m_hasBoxes && m_layout.census()[' '] * 6 < upright + flat;
        return m_rows.cells() > 0 && m_cols.cells() > 0 && (m_cols.pitch > 1 || isDense) &&
               (m_rows.pitch > 1 || m_hasBoxes || m_hasUnderscores);
    }

    bool hasRoundPosts() const { return at(m_rows.first, m_cols.first) == 'o'; }

    Reading read(const ReadOptions& options) const {
        Reading reading = walledCells(m_rows.cells(), m_cols.cells());
        for (int row = 0; row <= m_rows.cells(); ++row) {
            m_layout.progress().throwIfCancelled();
            for (int col = 0; col <= m_cols.cells(); ++col) {
                if (col < m_cols.cells() && !hasWallAbove(row, col))
                    reading.terrain[Point::at(2 * row, 2 * col + 1)] = Terrain::Floor;
                if (row < m_rows.cells() && !hasWallLeftOf(row, col))
                    reading.terrain[Point::at(2 * row + 1, 2 * col)] = Terrain::Floor;
            }
        }
        readMarks(reading, options);
        return reading;
    }

private:
    static bool isPost(Symbol symbol) { return std::ranges::count("+o.*#", symbol) > 0; }
    bool isMark(Symbol symbol) const {
        return symbol != ' ' && !m_arms[symbol].isVertical() && !m_arms[symbol].isHorizontal();
    }

    Symbol at(int line, int column) const { return m_layout.rows()[line][column]; }

    /// Whether walls run along this line of text, or end on it.
    bool isLineOfPosts(int line) const {
        const std::string_view symbols = m_layout.rows()[line].symbols;
        const bool hasLineBelow = line + 1 < std::ssize(m_layout.rows());
        for (int column = 0; column < std::ssize(symbols); ++column) {
            const Arms arms = m_arms[at(line, column)];
            if (arms.isHorizontal() || arms.up != arms.down || symbols[column] == '+')
                return true;
            if (m_hasUnderscores && hasLineBelow && arms.down != m_arms[at(line + 1, column)].up)
                return true;
        }
        return false;
    }

    bool hasWallAbove(int row, int col) const {
        if (m_cols.pitch == 1)
            return m_arms[at(m_rows[row], m_cols[col])].right;
        int drawn = 0;
        int blank = 0;
        for (int column = m_cols[col] + 1; column < m_cols[col + 1]; ++column) {
            drawn += m_arms[at(m_rows[row], column)].isHorizontal() ? 1 : 0;
            blank += at(m_rows[row], column) == ' ' ? 1 : 0;
        }
        return drawn > blank;
    }

    bool hasWallLeftOf(int row, int col) const {
        const Arms below = m_arms[at(m_rows[row] + 1, m_cols[col])];
        return m_rows.pitch > 1 || m_hasUnderscores
                   ? below.isVertical()
                   : below.up && m_arms[at(m_rows[row], m_cols[col])].down;
    }

    /// Whether `symbol` may be an end or a cost. Any other mark, such as a path's, is passed over.
    bool tellsOfItsCell(Symbol symbol, const ReadOptions& options) const {
        const std::string name = m_layout.alphabet().spell(symbol);
        return options.explains(name) || isAsciiDigit(symbol) ||
               std::ranges::count(m_layout.legend(), name, &LegendEntry::name) > 0 ||
               (isEndName(lowercase(name)) &&
                (isAsciiLetter(symbol) || m_layout.census()[symbol] <= mostStraySquares));
    }

    /// Puts each letter into the cell that it is in, or that its gap in the outer wall leads to.
    void readMarks(Reading& reading, const ReadOptions& options) const {
        const auto cellAt = [](const Ruling& ruling, int position) {
            return std::clamp((position - ruling.first - 1) / ruling.pitch, 0, ruling.cells() - 1);
        };
        std::vector<MadeRow> cells;
        for (int row = 0; row < m_rows.cells(); ++row) {
            const TextLine& line = m_layout.rows()[m_rows[row] + 1];
            cells.push_back({std::string(m_cols.cells(), ' '), line.number,
                             line.firstColumn + m_cols.first + m_cols.pitch / 2});
        }
        for (int line = m_rows.first; line <= m_rows.last; ++line) {
            m_layout.progress().throwIfCancelled();
            for (int column = m_cols.first; column <= m_cols.last; ++column) {
                const Symbol symbol = at(line, column);
                const bool isOnPost = (line - m_rows.first) % m_rows.pitch == 0 &&
                                      (column - m_cols.first) % m_cols.pitch == 0;
                if (isMark(symbol) && !isOnPost && tellsOfItsCell(symbol, options) &&
                    !(m_hasUnderscores && line == m_rows.first))
                    cells[cellAt(m_rows, line)].cells[cellAt(m_cols, column)] =
                        static_cast<char>(symbol);
            }
        }
        ReadOptions inCells = options;
        const auto cellOf = [](Point square) {
            return Point::at(square.row() / 2, square.col() / 2);
        };
        if (options.start)
            inCells.start = cellOf(*options.start);
        std::ranges::transform(options.goals, inCells.goals.begin(), cellOf);
        const Reading marks = findMarks({linesOf(cells), m_layout.alphabet(), m_cols.pitch},
                                        m_layout.legend(), inCells);
        for (const MarkedSquare& start : marks.starts)
            reading.starts.push_back(
                {squareOfCell(start.square.row(), start.square.col()), start.place});
        for (const Point goal : marks.goals)
            reading.goals.push_back(squareOfCell(goal.row(), goal.col()));
        if (marks.costs.area() > 0)
            reading.costs = Grid<SquareCost>(reading.terrain.rows(), reading.terrain.cols(), 1);
        for (int row = 0; row < m_rows.cells(); ++row) {
            for (int col = 0; col < m_cols.cells(); ++col) {
                reading.terrain[squareOfCell(row, col)] = marks.terrain[Point::at(row, col)];
                if (marks.costs.area() > 0)
                    reading.costs[squareOfCell(row, col)] = marks.costs[Point::at(row, col)];
            }
        }
        reading.legend = "lines are walls";
        reading.symbols = marks.symbols;
        reading.notes = marks.notes;
    }

    const TextLayout& m_layout;
    std::array<Arms, 256> m_arms{};
    Ruling m_rows;
    Ruling m_cols;
    bool m_hasBoxes = false;
    bool m_hasUnderscores = false;
};

} // namespace

void readThinWalls(const TextLayout& layout, Contest& contest) {
    const bool isMicromouse = contest.format == Format::Micromouse;
    Drawing drawing(layout);
    if (contest.options.format == Format::Costs || !drawing.findPosts() ||
        (isMicromouse && !contest.isForced && !drawing.hasRoundPosts()))
        return;
    contest.enter(merit::namedFormat, [&](const ReadOptions& options) {
        Reading reading = drawing.read(options);
        reading.missingEnds = isMicromouse ? MissingEnds::Micromouse : MissingEnds::Openings;
        return layout.complete(std::move(reading), options);
    });
}

} // namespace turtlemaze
