#pragma once

#include "support/words.hpp"

#include <algorithm>
#include <array>

namespace turtlemaze {

/// The four ways to move, and the four diagonals. North is up, towards row 0.
enum class Direction : std::uint8_t {
    North,
    South,
    West,
    East,
    NorthWest,
    NorthEast,
    SouthWest,
    SouthEast
};

/// The order in which a search tries the four directions.
using Order = std::array<Direction, 4>;
inline constexpr Order compassOrder = {Direction::North, Direction::South, Direction::West,
                                       Direction::East};

inline constexpr std::array<Direction, 8> allDirections = {
    Direction::North,     Direction::South,     Direction::West,      Direction::East,
    Direction::NorthWest, Direction::NorthEast, Direction::SouthWest, Direction::SouthEast};

constexpr bool isDiagonal(Direction direction) {
    return direction > Direction::East;
}

/// What a move adds to the row and to the column.
struct Offset {
    int rows;
    int cols;
};

/// The offset of one move in `direction`.
constexpr Offset offsetOf(Direction direction) {
    constexpr std::array<Offset, 8> offsets = {
        {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};
    return offsets[static_cast<int>(direction)];
}

/// The bit that stands for `direction` in a set of them.
constexpr unsigned bitOf(Direction direction) {
    return 1U << static_cast<unsigned>(direction);
}

/// The direction behind a turtle that faces `heading`.
constexpr Direction opposite(Direction heading) {
    return static_cast<Direction>(static_cast<int>(heading) ^ (isDiagonal(heading) ? 3 : 1));
}

/// The direction on the left of a turtle that faces `heading`, which is no diagonal.
constexpr Direction leftOf(Direction heading) {
    constexpr Order lefts = {Direction::West, Direction::East, Direction::South, Direction::North};
    return lefts[static_cast<int>(heading)];
}

/// The direction on the right of a turtle that faces `heading`.
constexpr Direction rightOf(Direction heading) {
    return opposite(leftOf(heading));
}

/// The two directions that make up `diagonal`: North or South, and then West or East.
constexpr std::array<Direction, 2> partsOf(Direction diagonal) {
    return {offsetOf(diagonal).rows < 0 ? Direction::North : Direction::South,
            offsetOf(diagonal).cols < 0 ? Direction::West : Direction::East};
}

/// "North", "South-West" and so on.
std::string_view nameOf(Direction direction);

/// An order's initials, such as "NSWE".
std::string lettersOf(const Order& order);

/// "North, South, West then East".
std::string spelledOut(const Order& order);

/// The order that `letters` spell in either case, or nothing unless they are N, S, W and E once
/// each.
std::optional<Order> parseOrder(std::string_view letters);

} // namespace turtlemaze
