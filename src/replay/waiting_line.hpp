#pragma once

#include "search/goal_distance.hpp"
#include "search/searches.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace turtlemaze {

/// One entry of a stack, queue or priority queue.
struct WaitingEntry {
    Point square;
    Direction enteredBy; ///< from the square that pushed it
    std::uint32_t g = 0;
    std::uint32_t h = 0;
    /// What a priority queue orders by. Whichever of g and h its search does not use is 0.
    std::uint32_t rank() const { return g + h; }
    bool operator==(const WaitingEntry&) const = default;
};

/// The contents of a search's container, rebuilt from the pushes and pops in its trace. Unlike the
/// container itself, it can be read at any depth.
class WaitingLine {
public:
    WaitingLine(const Maze& maze, const Method& method);

    void push(Point square, Direction enteredBy, std::uint32_t g) {
        if (m_structure == Structure::PriorityQueue)
            pushRanked(square, enteredBy, g);
        else
            m_plain.push_back({square, enteredBy});
    }

    WaitingEntry pop() {
        if (m_structure == Structure::PriorityQueue)
            return popRanked();
        const Plain entry = plainAt(0);
        if (m_structure == Structure::Stack)
            m_plain.pop_back();
        else if (++m_front > m_plain.size() / 2)
            forgetPopped();
        return {entry.square, entry.enteredBy};
    }

    std::size_t size() const { return m_heap.size() + m_plain.size() - m_front; }

    /// Up to `count` entries in leaving order, after the `skip` that leave first.
    std::vector<WaitingEntry> entries(std::size_t skip, std::size_t count) const;

    /// How many entries leave before the first one for `square`.
    std::optional<std::size_t> placeOf(Point square) const;

private:
    struct Plain {
        Point square;
        Direction enteredBy;
    };
    struct Ranked {
        std::uint64_t priority; ///< the lowest leaves first
        WaitingEntry entry;
    };

    Plain plainAt(std::size_t place) const {
        return m_plain[m_structure == Structure::Stack ? m_plain.size() - 1 - place
                                                       : m_front + place];
    }
    void forgetPopped();
    void pushRanked(Point square, Direction enteredBy, std::uint32_t g);
    WaitingEntry popRanked();

    Structure m_structure;
    std::vector<Plain> m_plain;
    std::size_t m_front = 0;

    Ranking m_ranking;
    Ties m_ties;
    std::shared_ptr<const GoalDistance> m_distance;
    std::vector<Ranked> m_heap;
    std::uint32_t m_pushes = 0;
};

} // namespace turtlemaze
