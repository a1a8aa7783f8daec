#include "students/reading/shadings.hpp"

#include "students/reading/vocabulary.hpp"

#include <set>
#include <utility>

namespace turtlemaze {

constexpr Cell blankCell = 0;
constexpr std::size_t mostSymbols = 8;
constexpr std::size_t mostNumberedMarks = 4;

ShadingFinder::ShadingFinder(const Maze& maze, const PrintedCells& printed, Cell ownFloor)
    : m_maze(maze), m_cells(printed.cells), m_wall(printed.wall), m_ownFloor(ownFloor) {
    // A number that is a mark or a distance is its square's cost only by chance.
    bool hasDigitMarks = false;
    std::set<int> shownCosts;
    std::set<Cell> otherNumbers;
    forEachSquare(maze, [&](Point square) {
        const Cell cell = m_cells[square];
        if (maze.isWall(square) || !isNumber(cell))
            return;
        hasDigitMarks |= cell >= '2' && cell <= '9' && maze.costOf(square) == 1;
        if (showsCost(square))
            shownCosts.insert(maze.costOf(square));
        else if (otherNumbers.size() <= mostNumberedMarks && !isEnd(maze, square))
            otherNumbers.insert(cell);
    });
    m_numbersAreCosts =
        otherNumbers.size() <= mostNumberedMarks && (!hasDigitMarks || shownCosts.size() > 1);
    forEachSquare(maze, [&](Point square) {
        if (!isOrdinary(square))
            return;
        ++m_counts[m_cells[square]];
        m_coversCosts |= maze.costOf(square) > 1 && m_numbersAreCosts && !shownCosts.empty();
    });
    if (maze.hasCosts())
        findCostSymbols();
}

void ShadingFinder::findCostSymbols() {
    std::map<Cell, std::set<int>> costsUnder;
    bool hasPlainFloor = false;
    forEachSquare(m_maze, [&](Point square) {
        if (isOrdinary(square) && !isNumber(m_cells[square]))
            costsUnder[m_cells[square]].insert(m_maze.costOf(square));
        hasPlainFloor |= isOrdinary(square) && m_maze.costOf(square) == 1;
    });
    if (const auto onStart = costsUnder.find(m_cells[m_maze.start()]); onStart != costsUnder.end())
        onStart->second.insert(m_maze.costOf(m_maze.start()));
    for (const auto& [cell, costs] : costsUnder) {
        // Where every square is costly, so is each that has a mark.
        if (costs.contains(1) || (!hasPlainFloor && (costs.size() > 1 || m_coversCosts)))
            continue;
        m_costSymbols.push_back(cell);
        if (costs.size() == 1)
            m_terrainSymbols.push_back(cell);
    }
    for (const auto& [cell, costs] : costsUnder)
        m_coversCosts |= !m_terrainSymbols.empty() && costs.size() > 1 &&
                         std::ranges::count(m_costSymbols, cell) == 0;
}

bool ShadingFinder::showsCost(Point square) const {
    return m_maze.costOf(square) > 1 && numberIn(m_cells[square]) == m_maze.costOf(square);
}

// The start and goals have letters of their own, and a costly square its number, until it is
// marked.
bool ShadingFinder::isOrdinary(Point square) const {
    return !m_maze.isWall(square) && !isEnd(m_maze, square) &&
           !(m_numbersAreCosts && showsCost(square));
}

bool ShadingFinder::hasManyNumbers() const {
    return std::cmp_greater(
        std::ranges::count_if(m_counts, [](const auto& entry) { return isNumber(entry.first); }),
        mostNumberedMarks);
}

std::vector<std::pair<Point, double>> ShadingFinder::numbers() const {
    std::vector<std::pair<Point, double>> found;
    if (hasManyNumbers())
        forEachSquare(m_maze, [&](Point square) {
            if (const std::optional<double> number = numberIn(m_cells[square]);
                number && !m_maze.isWall(square))
                found.emplace_back(square, *number);
        });
    return found;
}

std::optional<Cell> ShadingFinder::onlySymbol() const {
    if (m_counts.size() != m_costSymbols.size() + 1)
        return std::nullopt;
    return std::ranges::find_if(m_counts,
                                [&](const auto& entry) {
                                    return std::ranges::count(m_costSymbols, entry.first) == 0;
                                })
        ->first;
}

bool ShadingFinder::marksOnlyOddSquares() const {
    const std::optional<Cell> only = onlySymbol();
    const Cell start = m_cells[m_maze.start()];
    // Any other symbol there may be the program's own for the start.
    const bool marksStart = (start == '.' || start == '-' || start == 'O') && start != only;
    return only ? only == blankCell && (marksStart || m_coversCosts)
                : m_counts.empty() && marksStart;
}

bool ShadingFinder::isEcho() const {
    const std::optional<Cell> only = onlySymbol();
    if (marksOnlyOddSquares())
        return false;
    if (only && !m_terrainSymbols.empty() && !m_coversCosts)
        return true; // each symbol stands for a cost
    if (!only || only == blankCell || only == m_wall)
        return only || m_counts.size() == m_costSymbols.size();
    // A file has a letter for its start if it has one for its goal.
    const bool marksStart = !isNumber(*only) && m_cells[m_maze.start()] == only &&
                            !m_maze.goals().empty() && m_cells[m_maze.goals().front()] != only;
    // No search marks a square that cannot be reached.
    const SquareSet inReach = reachedFromStart(m_maze, [](Point) { return true; });
    bool isBeyondReach = false;
    forEachSquare(
        m_maze, [&](Point square) { isBeyondReach |= isOrdinary(square) && inReach[square] == 0; });
    return (only == m_ownFloor && !marksStart) || isBeyondReach;
}

Shading ShadingFinder::shade(std::vector<Cell> floors, bool isFirm) const {
    // Numbers, such as distances, are all one mark.
    const bool hasNumbers = hasManyNumbers();
    Shading shading{.marks = {m_maze.rows(), m_maze.cols()}, .isFirm = isFirm};
    std::vector<Cell> marks;
    forEachSquare(m_maze, [&](Point square) {
        const Cell cell = m_cells[square];
        const bool isSpecial = m_maze.isWall(square) || isEnd(m_maze, square);
        const bool mayBeMark = isSpecial ? has(cell) && (cell != m_wall || !m_maze.isWall(square))
                                         : isOrdinary(square);
        if (!mayBeMark || std::ranges::count(floors, cell) > 0)
            return;
        const Cell kind = hasNumbers && isNumber(cell) ? '0' : cell;
        const auto index = static_cast<std::size_t>(std::ranges::find(marks, kind) - marks.begin());
        if (index == marks.size() && index < mostSymbols)
            marks.push_back(kind);
        shading.marks[square] = static_cast<std::uint8_t>(std::min(index + 1, mostSymbols));
        shading.count += isEnd(m_maze, square) ? 0 : 1;
    });
    shading.symbols = static_cast<int>(marks.size());
    return shading;
}

/// A program may have signs of its own for a costly square, one before and one after it is visited.
std::vector<std::vector<Cell>>
ShadingFinder::withCostSymbols(const std::vector<Cell>& floors) const {
    std::vector<std::vector<Cell>> choices = {floors};
    constexpr std::size_t mostTriedApart = 4;
    if (m_costSymbols.size() > mostTriedApart) {
        choices.push_back(floors);
        std::ranges::copy(m_terrainSymbols, std::back_inserter(choices.front()));
        std::ranges::copy(m_costSymbols, std::back_inserter(choices.back()));
        return choices;
    }
    for (const Cell cell : m_costSymbols) {
        for (std::size_t i = choices.size(); i-- > 0;) {
            choices.push_back(choices[i]);
            choices.back().push_back(cell);
        }
    }
    return choices;
}

/// Whether `cell` shows only around the edge of `shading`'s marks, as a frontier does.
bool ShadingFinder::isFringe(Cell cell, const Shading& shading) const {
    bool isAtEdge = true;
    forEachSquare(m_maze, [&](Point square) {
        if (isOrdinary(square) && m_cells[square] == cell)
            isAtEdge &= touches(m_maze, shading.marks, square) || isNearStart(m_maze, square);
    });
    return isAtEdge;
}

/// How many of its marks no walk from the start could have left.
std::size_t ShadingFinder::straysIn(const Shading& shading) const {
    const SquareSet reached = reachedOverMarks(m_maze, shading.marks);
    std::size_t strays = 0;
    forEachSquare(m_maze, [&](Point square) {
        strays += shading.marks[square] != 0 && reached[square] == 0 ? 1 : 0;
    });
    return strays;
}

std::optional<Point> ShadingFinder::loneMarker() const {
    std::optional<Point> marker;
    if (m_counts.size() == 2)
        forEachSquare(m_maze, [&](Point square) {
            if (isOrdinary(square) && m_counts.at(m_cells[square]) == 1 &&
                m_cells[square] != m_wall)
                marker = square;
        });
    return marker;
}

std::vector<Point> ShadingFinder::inNumberedOrder() const {
    std::map<Cell, Point> numbered; // a longer number makes a greater cell
    std::size_t repeated = 0;
    for (const auto& [cell, count] : m_counts)
        repeated += count > 1 ? 1 : 0;
    forEachSquare(m_maze, [&](Point square) {
        const Cell cell = m_cells[square];
        if (!m_maze.isWall(square) && isNumber(cell) &&
            (isOrdinary(square) ? m_counts.at(cell) == 1 : !has(cell) && isEnd(m_maze, square)))
            numbered.emplace(cell, square);
    });
    std::vector<Point> squares;
    for (const auto& [number, square] : numbered)
        squares.push_back(square);
    // Only the floor repeats. Where numbers do, or leave gaps, they are distances or costs.
    const bool isOrder =
        repeated <= 1 && squares.size() >= 5 && squares.size() + 1 >= m_counts.size();
    return isOrder && numberIn(numbered.rbegin()->first) <= static_cast<double>(squares.size() + 2)
               ? squares
               : std::vector<Point>();
}

std::vector<Shading> ShadingFinder::shadings() const {
    if (marksOnlyOddSquares())
        return {shade({blankCell}, false)};
    std::vector<Cell> commonest;
    for (const auto& [cell, count] : m_counts)
        commonest.push_back(cell);
    std::ranges::stable_sort(commonest, std::greater(),
                             [&](Cell cell) { return m_counts.at(cell); });
    commonest.resize(std::min(commonest.size(), mostSymbols));

    std::vector<Shading> found;
    const auto add = [&](Shading shading) {
        if (touches(m_maze, shading.marks, m_maze.start()) || shading.count >= 3)
            found.push_back(std::move(shading));
    };
    std::vector<Cell> known;
    for (const Cell cell : {blankCell, m_ownFloor})
        if (has(cell) && std::ranges::count(known, cell) == 0 && !onlySymbol())
            known.push_back(cell);
    if (has(m_wall) && !has(blankCell))
        known = {m_wall}; // a table of the visited squares

    for (const Cell floor : known)
        for (const std::vector<Cell>& floors : withCostSymbols({floor}))
            add(shade(floors, floor == blankCell || !has(blankCell)));
    if (known.size() == 2)
        add(shade(known, true));
    for (const Cell cell : commonest) {
        if (known.empty() && !onlySymbol())
            for (const std::vector<Cell>& floors : withCostSymbols({cell}))
                add(shade(floors, true));
        else if (!known.empty() && cell != known.front() && commonest.size() > 2)
            if (Shading inner = shade({known.front(), cell}, false); isFringe(cell, inner))
                add(std::move(inner));
    }
    if (onlySymbol() && known.empty())
        for (const std::vector<Cell>& floors : withCostSymbols({}))
            add(shade(floors, true));
    else if (known.empty())
        add(shade({}, false));
    // A search may rub the floor out where it goes.
    if (known == std::vector{blankCell} && commonest.size() == 2)
        add(shade({commonest[commonest[0] == blankCell ? 1 : 0]}, false));
    // Of two signs, the one that was taken for floor may be the mark, if only that is a walk.
    if (known.size() == 1 && !has(blankCell) && commonest.size() == 2 && !found.empty() &&
        straysIn(found.front()) > 0) {
        if (Shading other = shade({commonest[commonest[0] == known[0] ? 1 : 0]}, false);
            straysIn(other) == 0) {
            found.front().isFirm = touches(m_maze, found.front().marks, m_maze.start());
            add(std::move(other));
        }
    }
    // Some mark a square by walling it up. More often it is another maze.
    if (has(m_wall) && has(blankCell))
        for (Shading& shading : found)
            shading.isFirm = false;
    // Marks that a walk from the start could have left are likelier than others.
    if (known.empty())
        std::stable_partition(found.begin(), found.end(),
                              [&](const Shading& shading) { return straysIn(shading) == 0; });
    // Where the file has a sign for floor, the blanks may be the marks. Then neither way proves a
    // fault.
    if (known.size() == 2 && found.size() > 1 && m_costSymbols.empty() && found[1].count >= 3 &&
        straysIn(found[1]) <= 1 && found[0].count >= 3) {
        found[0].isFirm = false;
        found[1].isFirm = true;
    }
    return found;
}

} // namespace turtlemaze
