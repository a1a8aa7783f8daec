#pragma once

#include "trace/text_lines.hpp"

#include <deque>

namespace turtlemaze {

/// Follows pushes and pops as a stack and as a queue, to see which of them they fit.
class ShapeFinder {
public:
    void push(Point square);

    void pop(Point square);

    FrontierShape shape() const;

private:
    std::vector<Point> m_stack;
    std::deque<Point> m_queue;
    bool m_fitsStack = true;
    bool m_fitsQueue = true;
};

/// Turns lines into events, and refuses those that cannot be, so that a Board need check nothing.
/// It throws TraceFault. `head` and `maze` must outlive it.
class EventReader {
public:
    EventReader(const TraceHead& head, const Maze& maze);

    void read(TraceLine line);

    /// Does what the line `@kind row col` would. `square` may lie outside the maze.
    void add(Event::Kind kind, Point square, std::size_t lineNumber);

    void remark(Remark::Kind kind, std::string_view text);

    Trace finish();

private:
    bool has(Event::Kind kind) const { return m_head.kinds.has(kind); }

    void readReturn(TraceLine& line);

    void readEvent(Event::Kind kind, TraceLine& line);

    /// A search may look one square beyond the edge, but can leave nothing there.
    Point squareAt(std::int64_t row, std::int64_t col, Event::Kind kind,
                   const TraceLine& line) const;

    void addReturn(Event::Kind kind, const TraceLine& line);

    void readLocal(TraceLine& line);

    /// Gives the newest event the remarks that came after it, but for the words among them.
    void attachRemarksToLastEvent();

    void addChecked(Event::Kind kind, Point square, double rank, const TraceLine& line);

    void addWithWhatItImplies(Event::Kind kind, Point square);

    /// With two frontiers, all that is pushed after the start and before the first pop begins the
    /// second. From then on a push goes where the last pop came from.
    Channel channelOf(Event::Kind kind, Point square);

    void record(Event::Kind kind, Point square);

    const TraceHead& m_head;
    const Maze& m_maze;
    Grid<Mark> m_marks;
    bool m_isRanked;
    Trace m_trace;
    std::vector<Point> m_calls;
    Grid<std::uint32_t> m_waiting; ///< how many entries each square has
    bool m_isAfterCall = false;    ///< and before any line of it has run
    ShapeFinder m_shapeFinder;
    Channel m_nextChannel = Channel::FromStart;
};

} // namespace turtlemaze
