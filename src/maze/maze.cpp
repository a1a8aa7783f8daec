#include "maze/maze.hpp"

#include "support/error.hpp"
#include "support/words.hpp"

#include <algorithm>

namespace turtlemaze {

void checkOpen(const Grid<Terrain>& terrain, Point point, std::string_view role) {
    if (!terrain.contains(point))
        throw Error(
            "The {} {} is outside the maze. Choose a row from 0 to {} and a column from 0 to {}.",
            role, toString(point), terrain.rows() - 1, terrain.cols() - 1);
    if (terrain[point] == Terrain::Wall)
        throw Error("The {} {} is on a wall. Choose an open square, as ROW,COL counted from 0.",
                    role, toString(point));
}

Maze::Maze(Grid<Terrain> terrain, Point start, std::vector<Point> goals, MazeStyle style)
    : m_terrain(std::move(terrain)), m_start(start), m_goals(std::move(goals)), m_style(style) {
    checkOpen(m_terrain, m_start, "start");
    for (const Point goal : m_goals)
        checkOpen(m_terrain, goal, "goal");
    std::sort(m_goals.begin(), m_goals.end(), readsBefore);
    m_goals.erase(std::unique(m_goals.begin(), m_goals.end()), m_goals.end());

    for (int row = 0; row < rows(); ++row) {
        // Narrow counters let the compiler take many squares at a time.
        std::uint16_t open = 0;
        std::uint8_t costBits = 0;
        for (const Terrain square : m_terrain.row(row)) {
            open += square != Terrain::Wall ? 1 : 0;
            costBits |= static_cast<std::uint8_t>(square);
        }
        m_openSquares += open;
        m_hasCosts = m_hasCosts || costBits > 1;
    }
}

bool Maze::isGoal(Point point) const {
    return std::binary_search(m_goals.begin(), m_goals.end(), point, readsBefore);
}

void checkSize(std::int64_t rows, std::int64_t cols) {
    if (rows < 1 || cols < 1)
        throw Error(
            "A maze of {} by {} squares is empty. It needs at least one row and one column.", rows,
            cols);
    if (rows > maxSide || cols > maxSide)
        throw Error("A maze of {} by {} is too large. The limit is {} squares a side.",
                    counted(rows, "row"), counted(cols, "column"), grouped(maxSide));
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
