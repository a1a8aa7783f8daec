#pragma once

#include "maze/maze.hpp"

namespace turtlemaze {

/// What can be true of a square. The three bits below these hold a Direction.
struct MarkFlags {
    enum Flag : std::uint16_t {
        // A search needs only these, which fit a byte.
        Goal = 1 << 3,
        Wall = 1 << 4,
        Explored = 1 << 5, ///< has had a breadcrumb or mark
        DeadEnd = 1 << 6,
        Waiting = 1 << 7, ///< in the frontier

        // A board shows these too.
        Path = 1 << 8,
        CutOff = 1 << 9,    ///< by a limit on moves
        Scanned = 1 << 10,  ///< looked at from afar
        FromGoal = 1 << 11, ///< pushed on that channel
        Root = 1 << 12,     ///< where that channel begins
        Jumped = 1 << 13,   ///< its parent is more than one move behind it
    };
};

/// All that is known about one square. `Bits` is an enum, since after writing a plain byte the
/// compiler must assume that anything changed.
template <typename Bits>
class BasicMark : public MarkFlags {
public:
    BasicMark() = default;
    constexpr explicit BasicMark(unsigned bits)
        : m_bits(static_cast<Bits>(static_cast<std::underlying_type_t<Bits>>(bits))) {}

    /// Whether any of `flags` is set.
    constexpr bool has(unsigned flags) const { return (bits() & flags) != 0; }
    constexpr void set(unsigned flags) { *this = BasicMark(bits() | flags); }
    constexpr void clear(unsigned flags) { *this = BasicMark(bits() & ~flags); }

    /// The direction of the move from this square's parent to it.
    constexpr Direction enteredBy() const { return static_cast<Direction>(bits() & directionBits); }
    constexpr void setEnteredBy(Direction direction) {
        *this = BasicMark((bits() & ~(directionBits | Jumped)) | static_cast<unsigned>(direction));
    }

    /// Makes the square wait, with its parent behind it in `direction` unless it has one that
    /// stays.
    constexpr void push(Direction direction, bool replacesParent) {
        // A product, since the processor could not guess the way of an `if`.
        const unsigned replaced =
            unsigned{replacesParent || !has(Waiting)} * (directionBits | Jumped);
        *this = BasicMark((bits() & ~replaced) | (static_cast<unsigned>(direction) & replaced) |
                          Waiting);
    }

    constexpr unsigned bits() const { return static_cast<unsigned>(m_bits); }
    constexpr bool operator==(BasicMark other) const { return m_bits == other.m_bits; }

private:
    static constexpr unsigned directionBits = 7;
    Bits m_bits;
};

enum class OneByte : std::uint8_t {};
enum class TwoBytes : std::uint16_t {};

/// As a search keeps it.
using SearchMark = BasicMark<OneByte>;
/// As a board shows it.
using Mark = BasicMark<TwoBytes>;

/// The walls of `maze`, with nothing explored.
template <typename AnyMark>
Grid<AnyMark> blankMarks(const Maze& maze) {
    return maze.terrain().map([](Terrain terrain) {
        return AnyMark(terrain == Terrain::Wall ? unsigned{Mark::Wall} : 0U);
    });
}

} // namespace turtlemaze
