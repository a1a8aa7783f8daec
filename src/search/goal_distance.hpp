#pragma once

#include "maze/maze.hpp"

#include <cstdint>
#include <vector>

namespace turtlemaze {

/// The heuristic h: the Manhattan distance from a square to the nearest goal, or 0 with no goal.
class GoalDistance {
public:
    /// An h that is 0 everywhere.
    GoalDistance() = default;
    explicit GoalDistance(const Maze& maze);

    /// The distance from `square`.
    std::uint32_t operator()(Point square) const {
        if (m_goals.size() == 1)
            return manhattanDistance(square, m_goals.front());
        if (m_table.rows() > 0)
            return m_table[square];
        int nearest = m_goals.empty() ? 0 : 2 * maxSide;
        for (const Point goal : m_goals)
            nearest = std::min(nearest, manhattanDistance(square, goal));
        return nearest;
    }

private:
    std::vector<Point> m_goals;  ///< a few goals are measured one by one
    Grid<std::uint16_t> m_table; ///< for many, every square's answer is worked out beforehand
};

} // namespace turtlemaze
