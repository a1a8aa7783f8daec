#pragma once

#include "search/watching/neighbours.hpp"
#include "support/progress.hpp"
#include "trace/trace.hpp"

namespace turtlemaze {

/// A search that can enter a square many times is stopped after so many steps.
inline constexpr std::size_t mostStepsWithRepeats = 10'000'000;

/// What a search leaves behind.
struct SearchResult {
    Trace trace;
    Grid<SearchMark> marks;
};

/// A search's own copy of the maze. Whatever is done to it goes into a trace, so the search itself
/// has nothing to record.
class MarkedMaze {
public:
    /// `trace` is empty but for its narration and the kinds that it keeps. Recursion may take
    /// `stackBytes` of this thread's stack.
    MarkedMaze(const Maze& maze, Trace trace, Progress& progress, std::size_t stackBytes);

    const Maze& unmarked() const { return m_maze; }
    Point start() const { return m_maze.start(); }
    const Rules& rules() const { return m_trace.narration.rules; }

    bool isWall(Point square) const { return has(square, Mark::Wall); }
    bool isGoal(Point square) const { return has(square, Mark::Goal); }
    bool isMarked(Point square) const { return has(square, Mark::Explored); }
    bool isDeadEnd(Point square) const { return has(square, Mark::DeadEnd); }
    bool hasBreadcrumb(Point square) const { return isMarked(square) && !isDeadEnd(square); }
    bool wasPushed(Point square) const { return has(square, Mark::Waiting); }

    /// The squares one move from `square`, in the order that the rules give.
    Neighbours neighbours(Point square) { return neighboursWithout(square, Mark::Wall); }
    Neighbours unmarkedNeighbours(Point square) {
        return neighboursWithout(square, Mark::Wall | Mark::Explored);
    }
    /// The unmarked ones or, where the rule is to mark on push, those that were never pushed.
    Neighbours openNeighbours(Point square) { return neighboursWithout(square, m_closed); }
    Point parentOf(Point square) const {
        return square.neighbour(opposite(m_marks[square].enteredBy()));
    }

    /// Marks `square` as explored.
    void mark(Point square) {
        m_marks[square].set(Mark::Explored);
        m_trace.add(Event::Mark, square);
        if (m_trace.expanded % deedsBetweenReports == 1) [[unlikely]]
            reportProgress();
    }
    // These two do what the rule on breadcrumbs says.
    void dropBreadcrumb(Point square);
    void markDeadEnd(Point square);

    void markPath(Point square);
    /// Marks the path from `goal` back to the start, parent by parent.
    void markPathFrom(Point goal);

    /// The call on `square` has come to a limit, and will fail at once.
    void cutOffAt(Point square) { m_trace.add(Event::Cut, square); }
    /// Begins a round, for which the squares that the last one `entered` are made bare again.
    void beginRound(std::span<const Point> entered);

    void walkTo(Point square) { m_trace.add(Event::Move, square); }
    /// The search has looked along a line, as far as `square`.
    void scanTo(Point square);

    /// Hands over what the search did. Throws Cancelled or Error if it had to be abandoned.
    SearchResult finish();

private:
    friend class Call;
    template <typename, Channel>
    friend class Watched;

    enum class Stop { No, Cancelled, OutOfStack, OutOfMemory, CutOff };
    static constexpr std::size_t deedsBetweenReports = 1 << 14;

    bool has(Point square, unsigned flags) const { return m_marks[square].has(flags); }
    Neighbours neighboursWithout(Point square, unsigned flags) {
        // Worked out without an `if`: in a maze, the processor cannot guess which way one will go.
        SearchMark* centre = &m_marks[square];
        const auto isOpen = [&](int look) {
            return unsigned{!centre[m_looks[look].inGrid].has(flags)};
        };
        unsigned chosen = isOpen(0) + 2 * isOpen(1) + 4 * isOpen(2) + 8 * isOpen(3);
        if (rules().diagonals) [[unlikely]]
            chosen |= diagonalsWithout(square, flags);
        return {square, centre, m_looks.data(), chosen};
    }
    unsigned diagonalsWithout(Point square, unsigned flags) const;

    Neighbour lookAt(Point square, Point from) {
        return {square, from.directionTo(square), &m_marks[square]};
    }

    void openCall(Point square) {
        if (++m_openCalls > m_trace.depth || m_trace.calls + m_failures == m_mostSteps) [[unlikely]]
            checkLimits();
        if (m_trace.kept.has(Event::Call))
            recordCall(square);
        else
            ++m_trace.calls;
    }
    void closeCall(Point square) noexcept {
        --m_openCalls;
        if (m_trace.kept.has(Event::Call))
            recordReturn(square);
    }
    void recordCall(Point square);
    void recordReturn(Point square) noexcept;

    void reportProgress();
    void checkLimits();
    void cutOff(CutOff reason);
    void abandon(Stop reason);

    const Maze& m_maze;
    Grid<SearchMark> m_marks;
    Trace m_trace;
    Progress& m_progress;
    std::array<Look, allDirections.size()> m_looks;
    std::uint16_t m_closed; ///< the flags that keep a neighbour from being open
    std::uintptr_t m_stackLimit;
    Stop m_stop = Stop::No;

    std::size_t m_scans = 0;
    std::size_t m_openCalls = 0;
    std::size_t m_failures = 0; ///< of calls that had dropped a breadcrumb: each is a step
    std::size_t m_mostSteps;
    SearchResult m_whenCutOff;
};

} // namespace turtlemaze
