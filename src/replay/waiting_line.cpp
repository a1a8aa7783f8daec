#include "replay/waiting_line.hpp"

#include <algorithm>
#include <queue>

namespace turtlemaze {

namespace {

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

} // namespace

WaitingLine::WaitingLine(const Maze& maze, const Method& method)
    : m_structure(method.search->structure), m_ranking(method.search->ranking),
      m_ties(method.rules.ties), m_distance(std::make_shared<GoalDistance>(
                                     m_ranking.usesH ? GoalDistance(maze) : GoalDistance())) {}

std::vector<WaitingEntry> WaitingLine::entries(std::size_t skip, std::size_t count) const {
    const std::size_t end = std::min(size(), skip + count);
    std::vector<WaitingEntry> found;
    if (m_structure != Structure::PriorityQueue) {
        for (std::size_t place = skip; place < end; ++place)
            found.push_back({plainAt(place).square, plainAt(place).enteredBy});
        return found;
    }
    // An entry never leaves before its parent in the heap, so the first few lie near the top.
    struct Candidate {
        Priority priority;
        std::size_t index;
    };
    std::priority_queue<Candidate, std::vector<Candidate>, LeavesLater> candidates;
    const auto consider = [&](std::size_t index) {
        if (index < m_heap.size())
            candidates.push({m_heap[index].priority, index});
    };
    consider(0);
    for (std::size_t place = 0; place < end; ++place) {
        const std::size_t index = candidates.top().index;
        candidates.pop();
        if (place >= skip)
            found.push_back(m_heap[index].entry);
        consider(2 * index + 1);
        consider(2 * index + 2);
    }
    return found;
}

std::optional<std::size_t> WaitingLine::placeOf(Point square) const {
    if (m_structure != Structure::PriorityQueue) {
        for (std::size_t place = 0; place < size(); ++place)
            if (plainAt(place).square == square)
                return place;
        return std::nullopt;
    }
    std::optional<Priority> soonest;
    for (const Ranked& ranked : m_heap)
        if (ranked.entry.square == square && (!soonest || ranked.priority < *soonest))
            soonest = ranked.priority;
    if (!soonest)
        return std::nullopt;
    return std::count_if(m_heap.begin(), m_heap.end(),
                         [&](const Ranked& ranked) { return ranked.priority < *soonest; });
}

void WaitingLine::forgetPopped() {
    m_plain.erase(m_plain.begin(), m_plain.begin() + static_cast<std::ptrdiff_t>(m_front));
    m_front = 0;
}

void WaitingLine::pushRanked(Point square, Direction enteredBy, std::uint32_t g) {
    const std::uint32_t h = (*m_distance)(square);
    m_heap.push_back({priorityOf(g + h, m_pushes++, m_ties), {square, enteredBy, g, h}});
    std::push_heap(m_heap.begin(), m_heap.end(), LeavesLater());
}

WaitingEntry WaitingLine::popRanked() {
    std::pop_heap(m_heap.begin(), m_heap.end(), LeavesLater());
    const WaitingEntry entry = m_heap.back().entry;
    m_heap.pop_back();
    return entry;
}

} // namespace turtlemaze
