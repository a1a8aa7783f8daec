#pragma once

#include "maze/grid.hpp"
#include "maze/length.hpp"
#include "support/error.hpp"

#include <map>

namespace turtlemaze {

/// The longest side that a maze may have, in squares.
inline constexpr int maxSide = 16384;
/// That, or less if the host has less memory.
int largestSide();

/// What a square is made of.
enum class Terrain : std::uint8_t { Wall = 0, Floor = 1 };

/// What it takes to enter a square: from 1 to maxCost.
using SquareCost = std::uint16_t;
inline constexpr int maxCost = 65'535;
/// The highest that one digit can say.
inline constexpr int maxDigitCost = 9;

/// How a maze is shown. No search depends on it.
struct MazeStyle {
    bool thinWalls = false;     ///< even rows and columns are the lines between cells
    bool unmarkedExits = false; ///< the goals are gaps in the border and print as floor
    /// The letters that its file has for costs. Other letters would make no other maze of it.
    std::map<SquareCost, char> costLetters;

    bool operator==(const MazeStyle& other) const {
        return thinWalls == other.thinWalls && unmarkedExits == other.unmarkedExits;
    }
};

/// Walls and floor, one start and any number of goals. Everything outside the grid is wall.
class Maze {
public:
    /// `costs` is empty, or of the size of `terrain`; what it has for a wall does not matter.
    /// Throws Error if `start` or one of `goals` is a wall or outside `terrain`.
    Maze(Grid<Terrain> terrain, Point start, std::vector<Point> goals, MazeStyle style = {},
         Grid<SquareCost> costs = {});

    int rows() const { return m_terrain.rows(); }
    int cols() const { return m_terrain.cols(); }
    const Grid<Terrain>& terrain() const { return m_terrain; }
    Point start() const { return m_start; }
    const MazeStyle& style() const { return m_style; }

    /// The goals, in reading order.
    const std::vector<Point>& goals() const { return m_goals; }

    bool contains(Point point) const { return m_terrain.contains(point); }
    bool isWall(Point point) const { return !contains(point) || m_terrain[point] == Terrain::Wall; }

    bool isGoal(Point point) const {
        return std::binary_search(m_goals.begin(), m_goals.end(), point, readsBefore);
    }

    /// Whether any square costs more than 1.
    bool hasCosts() const { return m_highestCost > 1; }
    int highestCost() const { return m_highestCost; }

    /// Each cost above 1 that a square has, the lowest first.
    const std::vector<SquareCost>& costsInUse() const { return m_costsInUse; }

    /// Empty unless it hasCosts(), so that most mazes take a byte a square. A wall has 1.
    const Grid<SquareCost>& costs() const { return m_costs; }

    /// What it costs to enter the open square `point`.
    int costOf(Point point) const { return hasCosts() ? m_costs[point] : 1; }

    /// What it costs to enter `to` from its neighbour `from`, or from further back on a line of
    /// squares that cost the same.
    Length costOf(Point from, Point to) const;

    /// Whether one move leads from `from` to `to`, `withDiagonals` or not. None cuts a corner.
    bool allowsMove(Point from, Point to, bool withDiagonals) const;

    // For what judges a walk of the maze, and has no search's rules at hand.
    bool hasDiagonals() const { return m_hasDiagonals; }
    Maze withDiagonals() const;

    /// The number of squares that are not wall.
    std::size_t openSquares() const { return m_openSquares; }

    // Copies that differ in one thing.
    Maze withEnds(Point start, std::vector<Point> goals) const;
    Maze startingAt(Point start) const { return withEnds(start, m_goals); }
    Maze withoutCosts() const;

    bool operator==(const Maze&) const = default;

private:
    void surveyCosts();

    Grid<Terrain> m_terrain;
    Grid<SquareCost> m_costs;
    Point m_start;
    std::vector<Point> m_goals;
    MazeStyle m_style;
    std::vector<SquareCost> m_costsInUse;
    std::size_t m_openSquares = 0;
    int m_highestCost = 1;
    bool m_hasDiagonals = false;
};

/// Throws Error unless `point` is an open square of `terrain`. `role` is "start" or "goal".
void checkOpen(const Grid<Terrain>& terrain, Point point, std::string_view role);

/// Throws Error unless a maze may be `rows` by `cols`. Call it before spending memory on one.
void checkSize(std::int64_t rows, std::int64_t cols);

/// The open squares on the edge of `terrain`, in reading order.
std::vector<Point> openBorderSquares(const Grid<Terrain>& terrain);

} // namespace turtlemaze
