#pragma once

#include "trace/rules.hpp"

#include <bit>
#include <vector>

namespace turtlemaze {

/// A priority queue for any ranks. Entries of one rank stand in a line, and only the
/// lines are in a heap, so where ranks repeat most pushes and pops never sift.
template <typename Value>
class RankedQueue {
public:
    using value_type = Value;

    explicit RankedQueue(Ties ties) : m_newestFirst(ties == Ties::Last) {}

    bool empty() const { return m_heap.empty(); }

    void push(Value value, double rank) {
        // A rank that finds no line of its own here starts another, which is slower but as right.
        Index& recent =
            m_recent[std::bit_cast<std::uint64_t>(rank) * scramble >> (64 - recentBits)];
        const Index entry = take(m_entries, m_freeEntry);
        m_entries[entry] = {value, none};
        if (Line& line = m_lines[recent]; line.rank != rank)
            recent = startLine(entry, rank);
        else if (m_newestFirst)
            m_entries[entry].next = std::exchange(line.first, entry);
        else
            m_entries[std::exchange(line.last, entry)].next = entry;
    }

    /// An entry of the lowest rank: the last or the first that was pushed.
    Value top() const { return m_entries[m_lines[m_heap.front().line].first].value; }

    void pop() {
        const Index index = m_heap.front().line;
        Line& line = m_lines[index];
        const Index entry = line.first;
        line.first = std::exchange(m_entries[entry].next, std::exchange(m_freeEntry, entry));
        if (line.first != none)
            return;
        line = {.next = std::exchange(m_freeLine, index)};
        std::ranges::pop_heap(m_heap, leavesLater);
        m_heap.pop_back();
    }

private:
    using Index = std::uint32_t;
    static constexpr Index none = 0;
    static constexpr unsigned recentBits = 12;
    static constexpr std::uint64_t scramble = 0x9E3779B97F4A7C15;

    struct Entry {
        Value value;
        Index next;
    };
    struct Line {
        double rank = -1; ///< which no entry has, while the line is not in use
        Index first = none;
        Index last = none;
        Index next = none;
    };
    struct Place {
        double rank;
        Index turn; ///< among lines of one rank, the lowest goes first
        Index line;
    };
    static constexpr auto leavesLater = [](const Place& a, const Place& b) {
        return a.rank > b.rank || (a.rank == b.rank && a.turn > b.turn);
    };

    /// One that was given back, or else a new one.
    template <typename Item>
    static Index take(std::vector<Item>& items, Index& free) {
        if (free != none)
            return std::exchange(free, items[free].next);
        items.emplace_back();
        return static_cast<Index>(items.size() - 1);
    }

    Index startLine(Index entry, double rank) {
        const Index line = take(m_lines, m_freeLine);
        m_lines[line] = {rank, entry, entry};
        ++m_linesStarted;
        m_heap.push_back({rank, m_newestFirst ? ~m_linesStarted : m_linesStarted, line});
        std::ranges::push_heap(m_heap, leavesLater);
        return line;
    }

    bool m_newestFirst;
    std::vector<Entry> m_entries = std::vector<Entry>(1);
    std::vector<Line> m_lines = std::vector<Line>(1);
    Index m_freeEntry = none;
    Index m_freeLine = none;
    std::vector<Place> m_heap;
    Index m_linesStarted = 0;
    std::vector<Index> m_recent =
        std::vector<Index>(1U << recentBits); ///< the newest line for each rank, by hash
};

} // namespace turtlemaze
