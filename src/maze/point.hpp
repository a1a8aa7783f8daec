#pragma once

#include "maze/direction.hpp"

#include <cstdint>
#include <cstdlib>
#include <string>

namespace turtlemaze {

/// A square's place: x is its column and y its row, both from 0 at the top left.
class Point {
public:
    Point() = default;
    constexpr Point(int x, int y)
        : m_x(static_cast<std::int16_t>(x)), m_y(static_cast<std::int16_t>(y)) {}

    /// The point at `row`, `col`: the order in which users write them.
    static constexpr Point at(int row, int col) { return {col, row}; }

    constexpr int x() const { return m_x; }
    constexpr int y() const { return m_y; }
    constexpr int row() const { return m_y; }
    constexpr int col() const { return m_x; }

    /// The point one move away in `direction`.
    constexpr Point neighbour(Direction direction) const {
        const Offset offset = offsetOf(direction);
        return {m_x + offset.cols, m_y + offset.rows};
    }

    bool operator==(const Point&) const = default;

private:
    // 16 bits hold any maze's side, and halve the size of every stack, queue and trace.
    std::int16_t m_x;
    std::int16_t m_y;
};

/// Whether `a` comes before `b`, row by row and from left to right.
inline bool readsBefore(Point a, Point b) {
    return a.row() != b.row() ? a.row() < b.row() : a.col() < b.col();
}

/// The number of moves from `a` to `b` if there were no walls.
inline int manhattanDistance(Point a, Point b) {
    return std::abs(a.x() - b.x()) + std::abs(a.y() - b.y());
}

/// The direction that leads most directly from `from` to `to`.
inline Direction directionTowards(Point from, Point to) {
    if (std::abs(to.x() - from.x()) > std::abs(to.y() - from.y()))
        return to.x() < from.x() ? Direction::West : Direction::East;
    return to.y() > from.y() ? Direction::South : Direction::North;
}

/// "(row, col)".
inline std::string toString(Point point) {
    return '(' + std::to_string(point.row()) + ", " + std::to_string(point.col()) + ')';
}

} // namespace turtlemaze
