#pragma once

#include "search/rules.hpp"

#include <cstdint>

namespace turtlemaze {

/// An entry's place in a priority queue: the lowest leaves first.
using Priority = std::uint64_t;

/// The priority of the entry that was pushed as number `pushes` with `rank`. The rank fills the
/// high half, so the time of the push decides only between equal ranks.
constexpr Priority priorityOf(std::uint32_t rank, std::uint32_t pushes, Ties ties) {
    return Priority{rank} << 32U | (ties == Ties::First ? pushes : ~pushes);
}

/// Orders a heap of entries so that the lowest `priority` is on top.
struct LeavesLater {
    template <typename Entry>
    bool operator()(const Entry& a, const Entry& b) const {
        return a.priority > b.priority;
    }
};

} // namespace turtlemaze
