#pragma once

#include "search/ranking/bucket_queue.hpp"
#include "search/ranking/ranked_queue.hpp"

namespace turtlemaze {

// How a ranked search reckons: what a way costs, which is the cheapest to each square so far, and
// what rank follows. AnyCosts is right for all rules. WholeCosts gives the same sooner, where it
// suits.

enum class RankBy { G, H, Sum };

/// Whether the cost of every way through `maze`, with a distance added, fits 32 bits.
inline bool sumsAreShort(const Maze& maze) {
    return maze.openSquares() * maze.highestCost() + 2 * maxSide <= UINT32_MAX;
}

/// `Sum` is wide enough for the cost of any way. The narrower, the smaller the queue.
template <RankBy by, typename Sum>
class AnyCosts {
public:
    /// A square, and the cost of a way to it from the start, in the two parts of a Length.
    struct Way {
        Point square;
        Sum straight = 0;
        Sum diagonal = 0;

        operator Point() const { return square; }
        Length g() const { return {static_cast<double>(straight), static_cast<double>(diagonal)}; }
    };

    AnyCosts(const Maze& maze, const Rules& rules)
        : m_maze(maze), m_h(maze, by == RankBy::G ? Metric::Zero : rules.metric()),
          m_sum(rules.weight), m_cheapest(maze.rows(), maze.cols()) {}

    RankedQueue<Way> emptyQueue(Ties ties) const { return RankedQueue<Way>(ties); }

    Way extend(Way way, Point next) const {
        const Sum cost = m_maze.costOf(next);
        const bool isStraight = way.square.row() == next.row() || way.square.col() == next.col();
        return {next, way.straight + (isStraight ? cost : 0),
                way.diagonal + (isStraight ? 0 : cost)};
    }

    /// Notes `way`, if it `isFirst` to its square or cheaper. Returns whether it is. A search that
    /// does not rank by g has no use for a cheaper way.
    bool improve(Way way, bool isFirst) {
        if (by == RankBy::H)
            return isFirst;
        if (!isFirst && way.g().value() >= m_cheapest[way])
            return false;
        m_cheapest[way] = way.g().value();
        return true;
    }

    double rankOf(Way way) const {
        return by == RankBy::G   ? way.g().value()
               : by == RankBy::H ? m_h(way).value()
                                 : m_sum(way.g(), m_h(way));
    }

private:
    const Maze& m_maze;
    GoalDistance m_h;
    Weighing m_sum;
    Grid<double> m_cheapest;
};

/// Four directions, low costs and the plain Manhattan distance: every number is whole, and one move
/// changes a rank by little.
template <RankBy by>
class WholeCosts {
public:
    struct Way {
        Point square;
        std::uint32_t g = 0;

        operator Point() const { return square; }
    };

    static bool suit(const Maze& maze, const Rules& rules) {
        return maze.highestCost() <= highestCost && sumsAreShort(maze) && !rules.diagonals &&
               rules.weight == 1 && rules.metric() == Metric::Manhattan;
    }

    explicit WholeCosts(const Maze& maze)
        : m_maze(maze), m_h(maze, by == RankBy::G ? Metric::Zero : Metric::Manhattan),
          m_cheapest(maze.rows(), maze.cols()) {}

    /// One move adds at most the highest cost to g, and 1 to h.
    BucketQueue<Way> emptyQueue(Ties ties) const {
        return {static_cast<std::size_t>(by == RankBy::H ? m_maze.rows() + m_maze.cols()
                                                         : m_maze.highestCost() + 2),
                ties};
    }

    Way extend(Way way, Point next) const { return {next, way.g + m_maze.costOf(next)}; }

    bool improve(Way way, bool isFirst) {
        if (by == RankBy::H)
            return isFirst;
        const auto saving =
            static_cast<std::int8_t>(static_cast<std::uint32_t>(m_cheapest[way]) - way.g);
        if (!isFirst && saving <= 0)
            return false;
        m_cheapest[way] = static_cast<LowByte>(way.g);
        return true;
    }

    std::uint32_t rankOf(Way way) const {
        return (by == RankBy::H ? 0 : way.g) + (by == RankBy::G ? 0 : m_h.manhattan(way));
    }

private:
    const Maze& m_maze;
    GoalDistance m_h;
    // Two ways to a waiting square differ by its cost and two moves at most. While that is under
    // 128 the low bytes of their costs are enough to compare them, and the grid is an eighth of the
    // size.
    static constexpr int highestCost = 120;
    enum class LowByte : std::uint8_t {};
    Grid<LowByte> m_cheapest;
};

} // namespace turtlemaze
