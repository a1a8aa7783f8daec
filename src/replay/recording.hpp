#pragma once

#include "replay/board_state.hpp"

#include <memory>
#include <optional>
#include <vector>

namespace turtlemaze {

/// A trace made ready for seeking: with its maze, its method and saved states along the way.
/// It never changes, so threads can share it.
class Recording {
public:
    /// Plays `trace` through once. Throws Cancelled if `progress` asks for that.
    Recording(std::shared_ptr<const Maze> maze, Method method, Trace trace, Progress& progress);

    const Maze& maze() const { return *m_maze; }
    const Method& method() const { return m_method; }
    const Search& search() const { return *m_method.search; }
    const Trace& trace() const { return m_trace; }
    std::size_t lastStep() const { return m_trace.steps.size(); }

    /// Whether it ended without a path although there may be one, as only the wall follower can.
    bool gaveUp() const { return !m_trace.solved() && search().structure == Structure::None; }

    /// The latest saved state at or before `step`.
    const BoardState& checkpointBefore(std::size_t step) const;

    /// BoardState::load() at about `step`, for plotting, and its true maximum.
    std::size_t loadNear(std::size_t step) const {
        return m_loads[(step + m_sampleEvery - 1) / m_sampleEvery];
    }
    std::size_t loadNearVisit(std::size_t number) const;
    std::size_t peakLoad() const { return m_peakLoad; }

    /// The most entries that ever wait; for recursion, the most untried neighbours of open calls.
    std::size_t peakFrontier() const { return m_peakFrontier; }

    /// The first step at which `count` squares are explored, or the last step if that never
    /// happens.
    std::size_t stepWhenExplored(std::size_t count) const;

    /// The place of `square` among the visits, from 1. The goal that was reached comes last.
    std::optional<std::size_t> visitNumberOf(Point square) const;

    /// The step in which that visit happens.
    std::size_t stepOfVisit(std::size_t number) const;

    /// The first step after `step` that leaves `levels` fewer calls open: 0 steps over a call and
    /// 1 steps out of the running one.
    std::size_t stepAfterCalls(std::size_t step, int levels) const;

    /// How far the start is from the first wall in the first direction of the order.
    std::size_t stepsBeforeWall() const;

private:
    std::shared_ptr<const Maze> m_maze;
    Method m_method;
    Trace m_trace;
    std::vector<BoardState> m_checkpoints;
    std::size_t m_sampleEvery;
    std::vector<std::size_t> m_loads;
    std::vector<std::size_t> m_explored;
    std::size_t m_peakLoad = 0;
    std::size_t m_peakFrontier = 0;
};

} // namespace turtlemaze
