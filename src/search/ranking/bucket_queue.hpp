#pragma once

#include "trace/rules.hpp"

#include <bit>
#include <deque>

namespace turtlemaze {

/// A priority queue for whole-number ranks that lie close together. It keeps a line for each rank,
/// so a push or pop takes a few steps where a heap would sift.
template <typename Entry>
class BucketQueue {
public:
    using value_type = Entry;

    /// The ranks that wait at any one time must differ by less than `spread`.
    BucketQueue(std::size_t spread, Ties ties)
        : m_lines(std::bit_ceil(spread)), m_mask(m_lines.size() - 1), m_ties(ties) {}

    bool empty() const { return m_size == 0; }

    /// Adds `entry` with `rank`.
    void push(Entry entry, std::uint32_t rank) {
        lineFor(rank).push_back(entry);
        m_lowest = std::min(m_lowest, rank);
        ++m_size;
    }

    /// An entry of the lowest rank: the last or the first that was pushed.
    Entry top() {
        while (lineFor(m_lowest).empty())
            ++m_lowest;
        return m_ties == Ties::Last ? lineFor(m_lowest).back() : lineFor(m_lowest).front();
    }

    /// Removes the entry that top() has just given.
    void pop() {
        m_ties == Ties::Last ? lineFor(m_lowest).pop_back() : lineFor(m_lowest).pop_front();
        --m_size;
    }

private:
    // The lines form a ring: once a rank is done with, a higher one gets its line.
    std::deque<Entry>& lineFor(std::uint32_t rank) { return m_lines[rank & m_mask]; }

    std::vector<std::deque<Entry>> m_lines;
    std::size_t m_mask;
    Ties m_ties;
    std::uint32_t m_lowest = UINT32_MAX; ///< no waiting entry ranks lower
    std::size_t m_size = 0;
};

} // namespace turtlemaze
