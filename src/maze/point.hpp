#pragma once

#include "maze/direction.hpp"

#include <cstdlib>
#include <functional>
#include <span>

namespace turtlemaze {

/// A square's place: x is its column and y its row, both from 0 at the top left.
class Point {
public:
    Point() = default;
    constexpr Point(int x, int y) : m_packed(packed(x + 1, y + 1)) {}

    /// The point at `row`, `col`: the order in which users write them.
    static constexpr Point at(int row, int col) { return {col, row}; }

    constexpr int x() const { return static_cast<std::int16_t>(m_packed) - 1; }
    constexpr int y() const { return static_cast<std::int16_t>((m_packed + 0x8000U) >> 16U) - 1; }
    constexpr int row() const { return y(); }
    constexpr int col() const { return x(); }

    /// What one move adds to a point, looked up once for a loop that makes it often.
    enum class Move : std::uint32_t {};
    static constexpr Move moveFor(Direction direction) {
        return Move{moves[static_cast<int>(direction)]};
    }
    constexpr Point operator+(Move move) const {
        Point next = *this;
        next.m_packed += static_cast<std::uint32_t>(move);
        return next;
    }

    /// The point one move away in `direction`.
    constexpr Point neighbour(Direction direction) const { return *this + moveFor(direction); }

    /// The point so many `steps` away in `direction`.
    constexpr Point towards(Direction direction, int steps) const {
        return at(row() + steps * offsetOf(direction).rows,
                  col() + steps * offsetOf(direction).cols);
    }

    /// Its place in rows of `stride` values that begin with the row and the column -1.
    constexpr std::size_t indexIn(std::size_t stride) const {
        return (m_packed >> 16U) * stride + (m_packed & 0xFFFFU);
    }

    /// The direction in which `other` lies: a diagonal unless it is in this row or column.
    constexpr Direction directionTo(Point other) const {
        return compass[1 + sign(other.row() - row())][1 + sign(other.col() - col())];
    }

    bool operator==(const Point&) const = default;

private:
    static constexpr std::uint32_t packed(int x, int y) {
        return (static_cast<std::uint32_t>(y) << 16U) + static_cast<std::uint32_t>(x);
    }

    static constexpr int sign(int number) { return int{number > 0} - int{number < 0}; }

    static constexpr std::array<std::array<Direction, 3>, 3> compass = {
        {{Direction::NorthWest, Direction::North, Direction::NorthEast},
         {Direction::West, Direction::North, Direction::East},
         {Direction::SouthWest, Direction::South, Direction::SouthEast}}};

    static constexpr std::array<std::uint32_t, 8> moves = { // by Direction
        -0x10000U, 0x10000U, -1U, 1U, -0x10001U, -0xFFFFU, 0xFFFFU, 0x10001U};

    // Both coordinates in one word, 16 bits each: a move is one addition, and every stack, queue
    // and trace is half the size.
    std::uint32_t m_packed;
};

/// Whether `a` comes before `b`, row by row and from left to right.
inline bool readsBefore(Point a, Point b) {
    return a.row() != b.row() ? a.row() < b.row() : a.col() < b.col();
}

/// The number of moves from `a` to `b` if there were no walls.
inline int manhattanDistance(Point a, Point b) {
    return std::abs(a.x() - b.x()) + std::abs(a.y() - b.y());
}

/// The same with diagonal moves.
inline int movesApart(Point a, Point b) {
    return std::max(std::abs(a.x() - b.x()), std::abs(a.y() - b.y()));
}

/// Whether they share a side or a corner.
inline bool areNeighbours(Point a, Point b) {
    return movesApart(a, b) == 1;
}

/// Whether they lie in one row, column or diagonal.
bool areInLine(Point a, Point b);

/// The direction that leads most directly from `from` to `to`: a diagonal only for a neighbour.
Direction directionTowards(Point from, Point to);

/// "(row, col)".
std::string toString(Point point);

/// "(1, 2), (3, 4) and 7 more", naming the first `most` of `squares`.
std::string listSquares(std::span<const Point> squares, std::size_t most);

} // namespace turtlemaze

template <>
struct std::hash<turtlemaze::Point> {
    std::size_t operator()(turtlemaze::Point point) const noexcept {
        return point.indexIn(0x10000);
    }
};
