#pragma once

#include "maze/maze.hpp"

namespace turtlemaze {

/// For each square that has been pushed, the cost of the cheapest way to it so far.
class CheapestWays {
public:
    explicit CheapestWays(const Maze& maze) : m_costs(maze.rows(), maze.cols()) {}

    /// Notes a way to `square` that costs `g`.
    void note(Point square, std::uint32_t g) { m_costs[square] = static_cast<LowByte>(g); }

    /// Whether `g` is less than the cost that was noted for `square`.
    bool isBeaten(Point square, std::uint32_t g) const {
        return static_cast<std::int8_t>(g - static_cast<std::uint32_t>(m_costs[square])) < 0;
    }

private:
    // Two ways to a waiting square differ by less than 128, so the low bytes of their costs are
    // enough to compare them, and the grid is a quarter of the size.
    enum class LowByte : std::uint8_t {};
    Grid<LowByte> m_costs;
};

} // namespace turtlemaze
