#include "maze/edits.hpp"

namespace turtlemaze {

namespace {

/// The squares of a maze that is being changed.
class Canvas {
public:
    explicit Canvas(const Maze& maze) : m_terrain(maze.terrain()), m_costs(maze.costs()) {}
    Canvas(int rows, int cols) : m_terrain(rows, cols) {}

    void lay(Point square, Paint paint) {
        m_terrain[square] = paint.terrain;
        if (paint.cost > 1 && m_costs.area() == 0)
            m_costs = Grid<SquareCost>(m_terrain.rows(), m_terrain.cols(), 1);
        if (m_costs.area() > 0)
            m_costs[square] = paint.cost;
    }

    /// Where the goals are the border's gaps, they follow the border.
    Maze finish(const MazeStyle& style, Point start, std::vector<Point> goals) {
        if (style.unmarkedExits) {
            goals = openBorderSquares(m_terrain);
            std::erase(goals, start);
        }
        return {std::move(m_terrain), start, std::move(goals), style, std::move(m_costs)};
    }

private:
    Grid<Terrain> m_terrain;
    Grid<SquareCost> m_costs;
};

Paint paintAt(const Maze& maze, Point square) {
    return {maze.terrain()[square], static_cast<SquareCost>(maze.costOf(square))};
}

} // namespace

Maze painted(const Maze& maze, std::span<const Point> squares, Paint paint) {
    Canvas canvas(maze);
    for (const Point square : squares)
        if (maze.contains(square) && square != maze.start() &&
            (maze.style().unmarkedExits || !maze.isGoal(square)))
            canvas.lay(square, paint);
    return canvas.finish(maze.style(), maze.start(), maze.goals());
}

Maze withGoalMoved(const Maze& maze, Point from, std::optional<Point> to) {
    std::vector<Point> goals = maze.goals();
    std::erase(goals, from);
    if (to)
        goals.push_back(*to);
    return maze.withEnds(maze.start(), std::move(goals));
}

Maze resized(const Maze& maze, int rows, int cols) {
    checkSize(rows, cols);
    // The last line stays the last. New lines have no source, and are floor between the outer
    // walls.
    const auto sourceOf = [](int index, int before, int after) {
        return index == after - 1 ? before - 1 : index < before - 1 ? index : -1;
    };
    Canvas canvas(rows, cols);
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) {
            const Point source =
                Point::at(sourceOf(row, maze.rows(), rows), sourceOf(col, maze.cols(), cols));
            const bool isOnBorder = row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
            canvas.lay(Point::at(row, col),
                       maze.contains(source) ? paintAt(maze, source)
                                             : Paint{isOnBorder ? Terrain::Wall : Terrain::Floor});
        }
    }
    const auto keep = [&](Point square) {
        const auto targetOf = [](int index, int before, int after) {
            return index == before - 1 ? after - 1 : std::min(index, std::max(0, after - 2));
        };
        const Point moved = Point::at(targetOf(square.row(), maze.rows(), rows),
                                      targetOf(square.col(), maze.cols(), cols));
        canvas.lay(moved, paintAt(maze, square));
        return moved;
    };
    const Point start = keep(maze.start());
    std::vector<Point> goals = maze.goals();
    std::transform(goals.begin(), goals.end(), goals.begin(), keep);
    return canvas.finish(maze.style(), start, std::move(goals));
}

Maze blankMaze(int rows, int cols) {
    return generateMaze({.rows = rows, .cols = cols, .style = "scatter", .loops = 1});
}

std::vector<Point> squaresBetween(Point from, Point to) {
    const std::int64_t across = std::abs(to.x() - from.x());
    const std::int64_t down = std::abs(to.y() - from.y());
    std::vector<Point> squares = {from};
    for (std::int64_t x = 0, y = 0; x < across || y < down;) {
        // Step along whichever axis is further behind its share of the line.
        const bool goesAcross = (2 * x + 1) * down < (2 * y + 1) * across;
        ++(goesAcross ? x : y);
        squares.push_back(squares.back().neighbour(
            goesAcross ? (to.x() < from.x() ? Direction::West : Direction::East)
                       : (to.y() < from.y() ? Direction::North : Direction::South)));
    }
    return squares;
}

} // namespace turtlemaze
