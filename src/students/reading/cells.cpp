#include "students/reading/cells.hpp"

#include "students/reading/vocabulary.hpp"

#include <set>

namespace turtlemaze {

static bool isCellSeparator(char symbol) {
    constexpr auto table = [] {
        std::array<bool, 256> separators{};
        for (const Symbol separator : std::string_view(" \t,;|[]'\""))
            separators[separator] = true;
        return separators;
    }();
    return table[static_cast<Symbol>(symbol)];
}

Cell cellOf(std::string_view symbols) {
    if (symbols.size() == 1)
        return symbols == " " || symbols == "\t" ? 0 : static_cast<Symbol>(symbols[0]);
    while (!symbols.empty() && isCellSeparator(symbols.front()))
        symbols.remove_prefix(1);
    while (!symbols.empty() && isCellSeparator(symbols.back()))
        symbols.remove_suffix(1);
    if (!symbols.empty() && !isDigit(symbols[0]) &&
        symbols.find_first_not_of(symbols[0]) == std::string_view::npos)
        return static_cast<Symbol>(symbols[0]);
    Cell cell = 0;
    for (const Symbol symbol : symbols.substr(0, sizeof(Cell)))
        cell = cell << 8U | symbol;
    return cell;
}

std::optional<double> numberIn(Cell cell) {
    if (!isNumber(cell))
        return std::nullopt;
    std::string symbols;
    for (; cell != 0; cell >>= 8U)
        symbols.insert(symbols.begin(), static_cast<char>(cell & 0xFFU));
    return parseReal(symbols);
}

static Cell cellIn(std::string_view line, std::size_t at, std::size_t step) {
    return at < line.size() ? cellOf(line.substr(at, step)) : 0;
}

/// Where walls are drawn in lines, turns their other strokes into `wall`, as | is beside -.
static void joinStrokes(std::span<Cell> cells, std::span<const Terrain> terrain, Cell wall) {
    const auto isAmong = [](Cell one, std::string_view strokes) {
        return one < 128 && strokes.find(static_cast<char>(one)) != std::string_view::npos;
    };
    if (!isAmong(wall, "-_=|"))
        return;
    for (std::size_t col = 0; col < cells.size(); ++col)
        if (terrain[col] == Terrain::Wall && isAmong(cells[col], "-_=|+"))
            cells[col] = wall;
}

constexpr std::size_t mostSigns = 6;

/// What the squares show but for numbers, up to one more than mostSigns.
static std::set<Cell> signsOnFloor(const Maze& maze, const Grid<Cell>& cells) {
    std::set<Cell> signs;
    forEachSquare(maze, [&](Point square) {
        if (signs.size() <= mostSigns && !isNumber(cells[square]) && !isEnd(maze, square))
            signs.insert(cells[square]);
    });
    return signs;
}

/// Whether `line` has numbers in brackets or with names, or a few that are no row of a table.
static bool mayNameASquare(std::string_view line, std::size_t cols) {
    std::size_t numbers = 0;
    std::size_t gap = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        numbers += isDigit(line[at]) && (at == 0 || !isDigit(line[at - 1])) ? 1 : 0;
        gap += numbers == 1 && !isDigit(line[at]) ? 1 : 0;
    }
    return numbers >= 2 && (line.find_first_of("(=") < line.size() ||
                            (numbers <= 4 && gap <= 4 && (numbers != cols || numbers == 2)));
}

CellFinder::CellFinder(const Maze& maze, Walls wholeness)
    : m_maze(maze),
      m_mostOverwritten(wholeness == Whole ? 0 : (maze.terrain().area() - maze.openSquares()) / 2),
      m_row(maze.cols()) {
    for (int row = 0; row < maze.rows(); ++row) {
        std::vector<int> walls;
        for (int col = 0; col < maze.cols(); ++col)
            if (maze.isWall(Point::at(row, col)))
                walls.push_back(col);
        // The last of equals is the safer, since a prompt may stand before the first row.
        if (walls.size() >= m_anchorWalls.size() + (wholeness == MostlyWholeAbove ? 1 : 0)) {
            m_anchorRow = row;
            m_anchorWalls = std::move(walls);
        }
    }
    if (m_anchorWalls.empty())
        m_anchorRow = maze.start().row(); // the only one that cannot be blank
}

bool CellFinder::cutRow(std::string_view line, const Layout& layout, std::span<Cell> cells) {
    if (layout.step > 0) {
        for (std::size_t col = 0; col < cells.size(); ++col)
            cells[col] = cellIn(line, layout.indent + col * layout.step, layout.step);
        return true;
    }
    // From the right, since a prompt or a row's number may come first.
    if (line.size() + 1 < 2 * cells.size())
        return false;
    auto end = line.rbegin();
    for (auto cell = cells.rbegin(); cell != cells.rend(); ++cell) {
        const auto begin = std::find_if_not(end, line.rend(), isCellSeparator);
        end = std::find_if(begin, line.rend(), isCellSeparator);
        if (begin == end)
            return false;
        *cell = cellOf({end.base(), begin.base()});
    }
    return true;
}

std::optional<Cell> CellFinder::wallIn(std::string_view anchor, const Layout& layout) const {
    if (layout.step == 0 && !cutRow(anchor, layout, m_row))
        return std::nullopt;
    if (m_anchorWalls.empty())
        return UINT32_MAX;
    const auto cell = [&](int col) {
        return layout.step == 0 ? m_row[col]
                                : cellIn(anchor, layout.indent + col * layout.step, layout.step);
    };
    // Of three walls well inside the row, two at least are spelled alike.
    const auto colAt = [&](std::size_t quarter) {
        return m_anchorWalls[m_anchorWalls.size() * quarter / 4];
    };
    const auto areAlike = [&](int a, int b) {
        if (layout.step == 0)
            return m_row[a] == m_row[b];
        const auto spelling = [&](int col) {
            return anchor.substr(layout.indent + col * layout.step, layout.step);
        };
        return spelling(a) == spelling(b);
    };
    const bool isFirstAlike = areAlike(colAt(1), colAt(2)) || areAlike(colAt(1), colAt(3));
    if (!isFirstAlike && !areAlike(colAt(2), colAt(3)) && m_anchorWalls.size() > 4)
        return std::nullopt;
    const Cell wall = cell(colAt(isFirstAlike ? 1 : 2));
    if (wall == 0)
        return std::nullopt;
    std::size_t others = 0;
    for (const int col : m_anchorWalls)
        if (cell(col) != wall && ++others * 2 > m_anchorWalls.size())
            return std::nullopt;
    return wall;
}

std::optional<PrintedCells> CellFinder::cut(const RowText& rowText, const Layout& layout,
                                            Cell wall) const {
    const auto layoutOf = [&](int row) {
        Layout own = layout;
        if (layout.ragged == Layout::AllRows || (layout.ragged == Layout::FirstRow && row == 0))
            own.indent =
                std::max(layout.indent + rowText(row).size(), rowText(m_anchorRow).size()) -
                rowText(m_anchorRow).size();
        return own;
    };
    // Something shows on the start or beside it, which rules out lines that are all alike.
    const auto isShown = [&](Point square) {
        if (m_maze.isWall(square))
            return false;
        const Layout own = layoutOf(square.row());
        return own.step == 0
                   ? cutRow(rowText(square.row()), own, m_row) && m_row[square.col()] != wall
                   : cellIn(rowText(square.row()), own.indent + square.col() * own.step,
                            own.step) != wall;
    };
    if (!isShown(m_maze.start()) && std::ranges::none_of(compassOrder, [&](Direction direction) {
            return isShown(m_maze.start().neighbour(direction));
        }))
        return std::nullopt;

    // A faulty search may mark over walls. A table has no walls, and shows them as it does a square
    // that was not visited. But nothing does both.
    std::size_t overwritten = 0;
    bool hasWallOnFloor = false;
    const auto isPlausible = [&](int row) {
        // A frame may follow a row, and a prompt the last of a maze that has walls to be known by.
        const Layout own = layoutOf(row);
        const std::size_t widest = own.indent + (m_row.size() + 1) * own.step + 3;
        const bool mayGoOn =
            own.step == 0 || (row + 1 == m_maze.rows() && m_anchorWalls.size() > 2);
        if ((!mayGoOn && rowText(row).size() > widest) || !cutRow(rowText(row), own, m_row))
            return false;
        const std::span terrain = m_maze.terrain().row(row);
        joinStrokes(m_row, terrain, wall);
        for (std::size_t col = 0; col < m_row.size(); ++col) {
            if (terrain[col] == Terrain::Wall && m_row[col] == 0)
                return false;
            overwritten += terrain[col] == Terrain::Wall && m_row[col] != wall ? 1 : 0;
            hasWallOnFloor |= terrain[col] != Terrain::Wall && m_row[col] == wall;
        }
        return overwritten <= m_mostOverwritten && (overwritten == 0 || !hasWallOnFloor);
    };
    for (int row = 0; row < m_maze.rows(); ++row)
        if (!isPlausible(row))
            return std::nullopt;
    PrintedCells printed{Grid<Cell>(m_maze.rows(), m_maze.cols()), wall, overwritten == 0};
    for (int row = 0; row < m_maze.rows(); ++row) {
        cutRow(rowText(row), layoutOf(row), printed.cells.row(row));
        joinStrokes(printed.cells.row(row), m_maze.terrain().row(row), wall);
    }
    // Where the walls alone do not prove it, so many symbols are more likely words.
    const std::set<Cell> symbols = signsOnFloor(m_maze, printed.cells);
    const auto letters = std::ranges::count_if(
        symbols, [](Cell cell) { return isLetter(static_cast<char>(cell & 0xFFU)); });
    const bool isProved = overwritten == 0 && !hasWallOnFloor && m_anchorWalls.size() > 4;
    if (!isProved && (symbols.size() > mostSigns || letters > 3))
        return std::nullopt;
    if (layout.step == 0)
        return printed;
    // A frame stands on both sides. Marks beyond the right edge alone are those of a wider maze.
    int wider = 0;
    for (int row = 0; row < m_maze.rows(); ++row) {
        const std::size_t indent = layoutOf(row).indent;
        const Cell beyond = cellIn(rowText(row), indent + m_row.size() * layout.step, layout.step);
        const bool isFramed = rowText(row).substr(0, indent).find(static_cast<char>(beyond)) !=
                              std::string_view::npos;
        wider += beyond != 0 && symbols.contains(beyond) && !isFramed ? 1 : 0;
    }
    return wider > 1 ? std::nullopt : std::optional(std::move(printed));
}

std::optional<PrintedCells> CellFinder::inRows(const RowText& rowText) const {
    constexpr std::size_t widestStep = 5;
    constexpr std::size_t deepestLabel = 12;
    const std::string_view anchor = rowText(m_anchorRow);
    const std::size_t lastWall = m_anchorWalls.empty() ? 0 : m_anchorWalls.back();
    if (anchor.size() <= lastWall)
        return std::nullopt;
    const bool mayBeRagged = !m_anchorWalls.empty() && rowText(0).size() != anchor.size();
    const auto read = [&](Layout layout) -> std::optional<PrintedCells> {
        const std::optional<Cell> wall = wallIn(anchor, layout);
        for (const Layout::Ragged ragged : {Layout::No, Layout::FirstRow, Layout::AllRows}) {
            layout.ragged = ragged;
            if (wall && (ragged == Layout::No || (layout.step > 0 && mayBeRagged)))
                if (std::optional<PrintedCells> printed = cut(rowText, layout, *wall))
                    return printed;
        }
        return std::nullopt;
    };
    if (std::optional<PrintedCells> printed = read({0}))
        return printed;
    const std::size_t blanks = anchor.find_first_not_of(" \t");
    for (std::size_t step = 1; step <= widestStep; ++step) {
        const std::size_t margin = std::max(blanks, step * m_maze.cols()) - step * m_maze.cols();
        for (std::size_t indent = margin;
             indent <= blanks + deepestLabel && indent + step * lastWall < anchor.size(); ++indent)
            // The row must be about as wide as the line, but for a prompt after the last.
            if (indent <= blanks || indent + step * (m_maze.cols() + 1) + 2 >= anchor.size())
                if (std::optional<PrintedCells> printed = read({step, indent}))
                    return printed;
    }
    return std::nullopt;
}

/// The rows of a table that is printed on one line, as Python prints a list of lists.
static std::vector<std::string_view> rowsOnOneLine(std::string_view line) {
    std::vector<std::string_view> rows;
    for (std::size_t at = line.find("[["); at < line.size() && rows.size() <= maxSide;) {
        const std::size_t begin = line.find_first_not_of('[', at);
        const std::size_t end = line.find(']', begin);
        if (end == std::string_view::npos)
            break;
        rows.push_back(line.substr(begin, end - begin));
        at = line.find('[', end);
    }
    return rows;
}

std::optional<PrintedCells> CellFinder::at(const Transcript& text, std::size_t top) const {
    const auto rows = static_cast<std::size_t>(m_maze.rows());
    if (text[top].size() > 2 * m_maze.terrain().area())
        if (const std::vector<std::string_view> table = rowsOnOneLine(text[top]);
            table.size() == rows)
            if (auto printed = inRows([&](int row) { return table[row]; })) {
                printed->lastLine = top;
                return printed;
            }
    const bool mayBeginBlank = (m_anchorWalls.size() > 2 || text.size() == rows) &&
                               std::ranges::count(m_maze.terrain().row(0), Terrain::Wall) == 0;
    // Rows may be double spaced, or have a rule between them.
    for (const std::size_t stride : {1, 2}) {
        const std::size_t last = top + stride * (rows - 1);
        if (last >= text.size() || (text[top].empty() && !mayBeginBlank))
            break;
        if (auto printed = inRows([&](int row) { return text[top + stride * row]; })) {
            printed->lastLine = last;
            const bool hasFewWalls =
                m_maze.terrain().area() - m_maze.openSquares() < rows + m_row.size();
            for (std::size_t line = top; line <= last && hasFewWalls; ++line)
                printed->mayBeSquares |= mayNameASquare(text[line], m_row.size());
            return printed;
        }
    }
    return std::nullopt;
}

} // namespace turtlemaze
