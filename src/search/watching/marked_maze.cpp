#include "search/watching/marked_maze.hpp"

namespace turtlemaze {

MarkedMaze::MarkedMaze(const Maze& maze, Trace trace, Progress& progress, std::size_t stackBytes)
    : m_maze(maze), m_marks(blankMarks<SearchMark>(maze)), m_trace(std::move(trace)),
      m_progress(progress),
      m_closed(Mark::Wall | Mark::Explored |
               (rules().marking == Marking::OnPush ? unsigned{Mark::Waiting} : 0U)),
      m_stackLimit(reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)) - stackBytes),
      m_mostSteps(m_trace.narration.entersAgain ? mostStepsWithRepeats : SIZE_MAX) {
    for (const Point goal : maze.goals())
        m_marks[goal].set(Mark::Goal);
    const std::vector<Direction> directions = rules().directions();
    const std::ptrdiff_t stride = &m_marks[Point::at(0, 0)] - &m_marks[Point::at(-1, 0)];
    std::ranges::transform(directions, m_looks.begin(), [&](Direction way) {
        return Look{way, Point::moveFor(way), offsetOf(way).rows * stride + offsetOf(way).cols};
    });
}

/// For each set of sides, the diagonals that have one of them on either hand.
constexpr std::array<std::uint8_t, 16> cornersBetween = [] {
    std::array<std::uint8_t, 16> corners{};
    for (unsigned sides = 0; sides < corners.size(); ++sides)
        for (const Direction way : allDirections)
            if (const unsigned needed = bitOf(partsOf(way)[0]) | bitOf(partsOf(way)[1]);
                isDiagonal(way) && (sides & needed) == needed)
                corners[sides] |= bitOf(way);
    return corners;
}();

// The diagonals come last in any order of looks, so their bits are those of their directions.
unsigned MarkedMaze::diagonalsWithout(Point square, unsigned flags) const {
    const unsigned openSides =
        m_marks.neighboursThat(square, [](SearchMark mark) { return !mark.has(Mark::Wall); });
    return cornersBetween[openSides] &
           m_marks.cornersThat(square, [=](SearchMark mark) { return !mark.has(flags); });
}

// What a recursion calls is kept out of line: inlined, its temporaries would swell every frame of
// searchFrom.

[[gnu::noinline]] void MarkedMaze::recordCall(Point square) {
    m_trace.add(Event::Call, square);
}

// A call succeeds just when a goal has been found, and that begins the path.
[[gnu::noinline]] void MarkedMaze::recordReturn(Point square) noexcept {
    try {
        if (m_trace.solved())
            m_trace.add(Event::ReturnTrue, square);
        else
            m_trace.add(Event::ReturnFalse, square);
    } catch (const std::bad_alloc&) {
        m_trace.kept = {};
        abandon(Stop::OutOfMemory);
    }
}

[[gnu::noinline]] void MarkedMaze::dropBreadcrumb(Point square) {
    if (rules().breadcrumbs != Breadcrumbs::Never)
        mark(square);
    if (reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)) < m_stackLimit)
        abandon(Stop::OutOfStack);
}

[[gnu::noinline]] void MarkedMaze::markDeadEnd(Point square) {
    if (m_trace.calls + m_failures++ == m_mostSteps)
        cutOff(CutOff::TooLong);
    if (rules().breadcrumbs == Breadcrumbs::Keep) {
        m_marks[square].set(Mark::DeadEnd);
        m_trace.add(Event::Dead, square);
    } else if (rules().breadcrumbs == Breadcrumbs::Erase) {
        m_marks[square].clear(Mark::Explored);
        m_trace.add(Event::Unmark, square);
    }
}

[[gnu::noinline]] void MarkedMaze::markPath(Point square) {
    m_trace.add(Event::Path, square);
}

void MarkedMaze::markPathFrom(Point goal) {
    for (Point square = goal; square != start(); square = parentOf(square)) {
        m_marks.prefetchAround(m_marks[square]);
        m_trace.add(Event::Path, square);
    }
    m_trace.add(Event::Path, start());
}

void MarkedMaze::beginRound(std::span<const Point> entered) {
    for (const Point square : entered)
        m_marks[square].clear(Mark::Explored | Mark::DeadEnd);
    m_trace.add(Event::Round, Event::nowhere);
}

void MarkedMaze::scanTo(Point square) {
    m_trace.add(Event::Scan, square);
    if (++m_scans % deedsBetweenReports == 0)
        reportProgress();
}

SearchResult MarkedMaze::finish() {
    if (m_stop == Stop::Cancelled)
        throw Cancelled();
    if (m_stop == Stop::OutOfStack)
        throw Error(
            Diagnostic("The recursion goes deeper than memory allows.", Remedy::UseStackSearch));
    if (m_stop == Stop::OutOfMemory)
        throw std::bad_alloc();
    if (m_stop == Stop::CutOff)
        return std::move(m_whenCutOff);
    m_trace.finish(m_maze);
    return {std::move(m_trace), std::move(m_marks)};
}

[[gnu::noinline]] void MarkedMaze::reportProgress() {
    try {
        m_progress.report(m_trace.narration.entersAgain
                              ? static_cast<double>(m_trace.calls + m_failures) /
                                    mostStepsWithRepeats
                              : static_cast<double>(m_trace.expanded) /
                                    static_cast<double>(m_maze.openSquares()));
    } catch (const Cancelled&) {
        abandon(Stop::Cancelled);
    }
}

[[gnu::noinline]] void MarkedMaze::checkLimits() {
    if (m_trace.calls + m_failures == m_mostSteps)
        cutOff(CutOff::TooLong);
    else if (m_trace.narration.depthLimit > 0 && m_openCalls > m_trace.narration.depthLimit)
        cutOff(CutOff::Overflow);
    else
        m_trace.depth = m_openCalls;
}

// What the search does while it runs out goes into a trace that keeps nothing.
[[gnu::noinline]] void MarkedMaze::cutOff(CutOff reason) {
    if (m_stop != Stop::No)
        return;
    m_whenCutOff = {std::exchange(m_trace, {.narration = m_trace.narration, .kept = {}}), m_marks};
    m_whenCutOff.trace.cutOff = reason;
    abandon(Stop::CutOff);
}

// An exception takes seconds to unwind millions of calls. With every square a walled-in dead end
// and no goal left, any search runs out by itself at full speed.
[[gnu::noinline]] void MarkedMaze::abandon(Stop reason) {
    if (m_stop != Stop::No)
        return;
    m_stop = reason;
    m_marks.fill(SearchMark(Mark::Wall | Mark::Explored | Mark::DeadEnd));
}

} // namespace turtlemaze
