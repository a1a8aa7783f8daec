#pragma once

#include "replay/frontier.hpp"
#include "replay/tiled_grid.hpp"

namespace turtlemaze {

/// All of a board but what it knows of each square.
struct BoardState {
    Position position;
    Frontier frontier;
    std::vector<OpenCall> trail; ///< the open calls, or the way so far

    Point turtle;
    // The heading is worked out from these when asked for, which is seldom during a seek.
    Point cameFrom;
    Point faces;

    /// Each channel has a turtle: the one above is that of the last pop, and the other rests.
    Channel turn = Channel::FromStart;
    struct Resting {
        Point square;
        Point cameFrom;
    };
    std::optional<Resting> resting;

    std::vector<ScanLine> freshScans; ///< since the last pop; they show as lines until the next
    std::vector<Point> markedInRound;
    std::optional<Point> lastOnPath;
    bool foundGoal = false;
    bool hasUnmarked = false;

    std::size_t explored = 0;
    std::size_t rounds = 0;
    std::size_t exploredBeforeRound = 0;
    std::size_t deadEnds = 0;
    std::size_t calls = 0;
    std::size_t scanned = 0;        ///< squares, as often as they were looked at
    std::size_t waitingSquares = 0; ///< in the frontier, each counted once
    std::size_t peakLoad = 0;
    std::size_t deepestCall = 0; ///< the most that were open at once, a failed one too
};

struct SavedBoard {
    BoardState state;
    TiledGrid<Mark>::Saved marks;
    TiledGrid<std::uint16_t>::Saved jumps;

    /// Roughly, and without what it shares with the one before.
    std::size_t bytes() const;
};

/// Everything about a search after some of its events. It only moves forwards; going back means
/// restoring an earlier board.
class Board : public BoardState {
public:
    /// The board at step 0. `maze` and `trace` must outlive it.
    Board(const Maze& maze, const Trace& trace);

    /// Applies the events up to the end of step `target`.
    void playTo(std::size_t target);

    /// `earlier`, if not null, is the board that was saved last, with which this one shares tiles.
    SavedBoard save(const SavedBoard* earlier) const;
    void restore(const SavedBoard& saved);

    Direction heading() const { return directionTowards(cameFrom, faces); }
    const FrontierShape& shape() const { return m_trace->narration.shape; }

    /// The number of open calls, of waiting entries, or of squares on the way so far.
    std::size_t load() const { return shape().holdsEntries() ? frontier.size() : trail.size(); }

    /// Whether `square` has been reached from the goals' end.
    bool isFromGoal(Point square) const { return marks[square].has(Mark::FromGoal); }
    /// Whether a search begins on `square`, so that it has no parent.
    bool isRoot(Point square) const {
        return square == m_maze->start() || marks[square].has(Mark::Root);
    }
    /// The square from which `square` was entered or pushed.
    Point parentOf(Point square) const;

    /// Whether `entry` will be skipped, because its square is marked before it leaves.
    bool isDuplicate(const WaitingEntry& entry) const;

    /// Up to `count` waiting squares, in the order in which they would leave if nothing were added.
    std::vector<Point> nextOut(std::size_t count) const;

    TiledGrid<Mark> marks;

private:
    void apply(Event event);

    void tryCall(Point square);
    void cutOff(Point square);
    void beginRound();
    void leaveCall();
    bool isStillToTry(Point square) const;
    void reviewWaitingAround(Point square);
    void push(Point square, Channel channel);
    void pop(Point square, Channel channel);
    void changeTurtles();
    void shadeFreshScans();
    void explore(Point square);
    void layPath(Point square);
    void extendWay(Point square);
    void walkTo(Point square);
    void stopWaiting(Mark& mark);
    Mark& change(Point square) { return marks.change(square, position.step); }
    bool keepsJumps() const { return m_jumps.grid().rows() > 0; }

    const Maze* m_maze;
    const Trace* m_trace;
    /// How far behind a square that is marked as Jumped its parent lies. Empty with no scans.
    TiledGrid<std::uint16_t> m_jumps;
};

} // namespace turtlemaze
