#include "maze/maze.hpp"

#include "support/limits.hpp"

namespace turtlemaze {

Maze::Maze(Grid<Terrain> terrain, Point start, std::vector<Point> goals, MazeStyle style,
           Grid<SquareCost> costs)
    : m_terrain(std::move(terrain)), m_costs(std::move(costs)), m_start(start),
      m_goals(std::move(goals)), m_style(std::move(style)) {
    checkOpen(m_terrain, m_start, "start");
    for (const Point goal : m_goals)
        checkOpen(m_terrain, goal, "goal");
    std::sort(m_goals.begin(), m_goals.end(), readsBefore);
    m_goals.erase(std::unique(m_goals.begin(), m_goals.end()), m_goals.end());

    for (int row = 0; row < rows(); ++row) {
        std::uint16_t open = 0; // a narrow counter lets the compiler take many squares at a time
        for (const Terrain square : m_terrain.row(row))
            open += square != Terrain::Wall ? 1 : 0;
        m_openSquares += open;
    }
    if (m_costs.area() > 0)
        surveyCosts();
}

// Also brings the costs into one form, so that equal mazes compare equal.
void Maze::surveyCosts() {
    std::vector<std::uint8_t> isInUse(maxCost + 1);
    for (int row = -1; row <= rows(); ++row) {
        for (int col = -1; col <= cols(); ++col) {
            const Point square = Point::at(row, col);
            if (isWall(square))
                m_costs[square] = 1;
            isInUse[m_costs[square]] = 1;
            m_highestCost = std::max<int>(m_highestCost, m_costs[square]);
        }
    }
    for (int cost = 2; cost <= m_highestCost; ++cost)
        if (isInUse[cost] != 0)
            m_costsInUse.push_back(static_cast<SquareCost>(cost));
    if (!hasCosts())
        m_costs = {};
}

Length Maze::costOf(Point from, Point to) const {
    const double cost = static_cast<double>(costOf(to)) * movesApart(from, to);
    return isDiagonal(from.directionTo(to)) ? Length{0, cost} : Length{cost, 0};
}

bool Maze::allowsMove(Point from, Point to, bool withDiagonals) const {
    if (isWall(to) || manhattanDistance(from, to) == 1)
        return !isWall(to);
    return withDiagonals && areNeighbours(from, to) && !isWall({from.x(), to.y()}) &&
           !isWall({to.x(), from.y()});
}

Maze Maze::withDiagonals() const {
    Maze copy = *this;
    copy.m_hasDiagonals = true;
    return copy;
}

Maze Maze::withEnds(Point start, std::vector<Point> goals) const {
    MazeStyle style = m_style;
    style.unmarkedExits = style.unmarkedExits && goals == m_goals;
    Maze copy(m_terrain, start, std::move(goals), std::move(style), m_costs);
    copy.m_hasDiagonals = m_hasDiagonals;
    return copy;
}

Maze Maze::withoutCosts() const {
    Maze copy(m_terrain, m_start, m_goals, m_style);
    copy.m_hasDiagonals = m_hasDiagonals;
    return copy;
}

void checkOpen(const Grid<Terrain>& terrain, Point point, std::string_view role) {
    if (!terrain.contains(point))
        throw Error(
            "The {} {} is outside the maze. Choose a row from 0 to {} and a column from 0 to {}.",
            role, toString(point), terrain.rows() - 1, terrain.cols() - 1);
    if (terrain[point] == Terrain::Wall)
        throw Error("The {} {} is on a wall. Choose an open square, as ROW,COL counted from 0.",
                    role, toString(point));
}

int largestSide() {
    return std::min(maxSide, limits().largestSide);
}

void checkSize(std::int64_t rows, std::int64_t cols) {
    if (rows < 1 || cols < 1)
        throw Error(
            "A maze of {} by {} squares is empty. It needs at least one row and one column.", rows,
            cols);
    if (rows > largestSide() || cols > largestSide())
        throw Error("A maze of {} by {} is too large. The limit is {} squares a side.",
                    counted(rows, "row"), counted(cols, "column"), grouped(largestSide()));
}

std::vector<Point> openBorderSquares(const Grid<Terrain>& terrain) {
    std::vector<Point> open;
    for (int row = 0; row < terrain.rows(); ++row) {
        const bool wholeRow = row == 0 || row == terrain.rows() - 1;
        const int stride = wholeRow ? 1 : std::max(1, terrain.cols() - 1);
        for (int col = 0; col < terrain.cols(); col += stride)
            if (terrain[Point::at(row, col)] != Terrain::Wall)
                open.push_back(Point::at(row, col));
    }
    return open;
}

} // namespace turtlemaze
