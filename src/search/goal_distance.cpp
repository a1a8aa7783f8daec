#include "search/goal_distance.hpp"

#include <algorithm>
#include <utility>

namespace turtlemaze {

namespace {

constexpr std::size_t mostGoalsToMeasure = 8;

void improveFrom(std::span<const std::uint16_t> neighbours, std::span<std::uint16_t> row) {
    for (std::size_t col = 0; col < row.size(); ++col)
        row[col] = std::min<std::uint16_t>(row[col], neighbours[col] + 1);
}

} // namespace

GoalDistance::GoalDistance(const Maze& maze) {
    if (maze.goals().size() <= mostGoalsToMeasure) {
        m_goals = maze.goals();
        return;
    }
    // A Manhattan distance is a run along a row and then along a column, so sweep each both ways.
    m_table = Grid<std::uint16_t>(maze.rows(), maze.cols(), 2 * maxSide);
    for (const Point goal : maze.goals())
        m_table[goal] = 0;
    int sweptRow = -1;
    for (const Point goal : maze.goals()) {
        if (std::exchange(sweptRow, goal.row()) == goal.row())
            continue;
        const std::span row = m_table.row(goal.row());
        for (int col = 1; col < maze.cols(); ++col)
            row[col] = std::min<std::uint16_t>(row[col], row[col - 1] + 1);
        for (int col = maze.cols() - 2; col >= 0; --col)
            row[col] = std::min<std::uint16_t>(row[col], row[col + 1] + 1);
    }
    for (int row = 1; row < maze.rows(); ++row)
        improveFrom(m_table.row(row - 1), m_table.row(row));
    for (int row = maze.rows() - 2; row >= 0; --row)
        improveFrom(m_table.row(row + 1), m_table.row(row));
}

} // namespace turtlemaze
