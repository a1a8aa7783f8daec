#pragma once

#include "search/rules.hpp"
#include "search/trace.hpp"
#include "support/progress.hpp"

#include <cstdint>

namespace turtlemaze {

/// What a search is asked to do, and what it may use.
struct SearchTask {
    const Maze& maze;
    Rules rules;
    Progress& progress;
    std::size_t stackBytes = 1 << 20; ///< how much of the thread's stack recursion may take
};

/// A search's own copy of the maze. It can be marked, and records each step in a Trace.
class MarkedMaze {
public:
    explicit MarkedMaze(const SearchTask& task);

    const Rules& rules() const { return m_task.rules; }

    bool isWall(Point square) const { return has(square, Mark::Wall); }
    bool isGoal(Point square) const { return has(square, Mark::Goal); }
    bool isMarked(Point square) const { return has(square, Mark::Explored); }
    bool isDeadEnd(Point square) const { return has(square, Mark::DeadEnd); }
    bool hasBreadcrumb(Point square) const { return isMarked(square) && !isDeadEnd(square); }
    bool isOpenAndUnmarked(Point square) const { return !has(square, Mark::Wall | Mark::Explored); }
    bool wasPushed(Point square) const { return has(square, Mark::Waiting); }

    /// Adds `step` to the trace.
    void record(Step step) {
        if (m_trace.steps.isBlockFull()) [[unlikely]]
            reportProgress();
        m_trace.steps.append(step);
    }

    /// Marks `square` as explored.
    void mark(Point square) {
        m_trace.marks[square].set(Mark::Explored);
        m_trace.visits.append(square);
    }

    /// Marks `square` for a call of searchFrom that goes on to call itself.
    void dropBreadcrumb(Point square) {
        mark(square);
        if (reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)) < m_stackLimit)
            [[unlikely]]
            abandon(Stop::OutOfStack);
    }

    /// Marks `square` as leading nowhere.
    void markDeadEnd(Point square) { m_trace.marks[square].set(Mark::DeadEnd); }

    /// Adds `square` to the path, which is laid from the goal backwards.
    void markPath(Point square);

    /// Notes that the step recorded last pushed `square`, the neighbour in `direction`.
    void notePush(Point square, Direction direction) {
        m_trace.marks[square].set(Mark::Waiting);
        Step& step = m_trace.steps.back();
        step = Step(step.kind(), step.directions() | Step::bitOf(direction));
    }

    /// Makes the way to `square` a move in `direction` from its parent.
    void setParent(Point square, Direction direction) {
        m_trace.marks[square].setEnteredBy(direction);
    }

    /// Marks the path from `goal` back to the start, parent by parent.
    void markPathFrom(Point goal);

    /// Hands over the trace. Throws Cancelled or Error if the search had to be abandoned.
    Trace finish();

private:
    enum class Stop { No, Cancelled, OutOfStack };

    bool has(Point square, unsigned flags) const { return m_trace.marks[square].has(flags); }
    void reportProgress();
    void abandon(Stop reason);

    Trace m_trace;
    SearchTask m_task;
    std::uintptr_t m_stackLimit;
    Stop m_stop = Stop::No;
};

} // namespace turtlemaze
