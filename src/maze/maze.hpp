#pragma once

#include "maze/grid.hpp"

#include <cstdint>
#include <vector>

namespace turtlemaze {

/// The longest side that a maze may have, in squares.
inline constexpr int maxSide = 16384;

/// What a square is made of. Values from 1 to 9 are floor that costs so much to enter.
enum class Terrain : std::uint8_t { Wall = 0, Floor = 1 };
inline constexpr int maxCost = 9;

/// Floor that costs `cost` to enter.
constexpr Terrain floorCosting(int cost) {
    return static_cast<Terrain>(cost);
}

/// How a maze is shown. No search depends on it.
struct MazeStyle {
    bool thinWalls = false;     ///< even rows and columns are the lines between cells
    bool unmarkedExits = false; ///< the goals are gaps in the border and print as floor
    bool operator==(const MazeStyle&) const = default;
};

/// Walls and floor, one start and any number of goals. Everything outside the grid is wall.
class Maze {
public:
    /// Throws Error if `start` or one of `goals` is a wall or outside `terrain`.
    Maze(Grid<Terrain> terrain, Point start, std::vector<Point> goals, MazeStyle style = {});

    int rows() const { return m_terrain.rows(); }
    int cols() const { return m_terrain.cols(); }
    const Grid<Terrain>& terrain() const { return m_terrain; }
    Point start() const { return m_start; }
    MazeStyle style() const { return m_style; }

    /// The goals, in reading order.
    const std::vector<Point>& goals() const { return m_goals; }

    bool contains(Point point) const { return m_terrain.contains(point); }
    bool isWall(Point point) const { return !contains(point) || m_terrain[point] == Terrain::Wall; }
    bool isGoal(Point point) const;

    /// What it costs to enter the open square `point`. Most mazes spare a search the look-up.
    int costOf(Point point) const { return m_hasCosts ? static_cast<int>(m_terrain[point]) : 1; }

    /// Whether any square costs more than 1.
    bool hasCosts() const { return m_hasCosts; }

    /// The number of squares that are not wall.
    std::size_t openSquares() const { return m_openSquares; }

    /// A copy of this maze that starts at `start`.
    Maze startingAt(Point start) const { return {m_terrain, start, m_goals, m_style}; }

    bool operator==(const Maze&) const = default;

private:
    Grid<Terrain> m_terrain;
    Point m_start;
    std::vector<Point> m_goals;
    MazeStyle m_style;
    std::size_t m_openSquares = 0;
    bool m_hasCosts = false;
};

/// Throws Error unless a maze may be `rows` by `cols`. Call it before spending memory on one.
void checkSize(std::int64_t rows, std::int64_t cols);

/// Throws Error unless `point` is an open square of `terrain`. `role` is "start" or "goal".
void checkOpen(const Grid<Terrain>& terrain, Point point, std::string_view role);

/// The open squares on the edge of `terrain`, in reading order.
std::vector<Point> openBorderSquares(const Grid<Terrain>& terrain);

} // namespace turtlemaze
