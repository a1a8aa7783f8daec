#pragma once

#include "trace/event.hpp"
#include "trace/mark.hpp"

namespace turtlemaze {

/// A call that has not returned yet, or a square of the way so far.
struct OpenCall {
    Point square;
    std::uint8_t tried = 0; ///< a bit for each direction in which it has called
    Direction lastTried = {};

    bool hasTried(Direction direction) const { return (tried & bitOf(direction)) != 0; }
    bool operator==(const OpenCall&) const = default;
};

/// One entry of a stack, queue or priority queue.
struct WaitingEntry {
    Point square;
    Direction enteredBy = {}; ///< from the square that pushed it
    double rank = 0;

    bool operator==(const WaitingEntry&) const = default;
};

/// A second push of a square that was waiting, with a lower rank.
struct CheaperWay {
    Point square;
    double oldRank;
    double newRank;
};

/// A straight stretch that a search has looked along, from the square after `from`.
struct ScanLine {
    /// The one that a scan's event tells of. From `turtle`, a scan goes diagonally until it is in
    /// line with its `end`; the diagonal has an event of its own.
    static ScanLine endingOn(Point end, Point turtle);

    Point from;
    Point to;
};

/// What the events of one step did, and how things stood before them.
struct Step {
    // At low speed a step's parts play one after another, as its phase goes from 0 to 1. These are
    // the phases after which an entry is popped, and at which the turtle arrives and marks.
    static constexpr float popping = 0.02F;
    static constexpr float arrival = 0.42F;
    static constexpr float marking = 0.6F;

    const Maze* maze;
    std::size_t number = 0;
    bool isLast = false;
    EventKinds kinds;
    std::size_t firstEvent = 0; ///< in the trace
    std::size_t endEvent = 0;

    Point square;    ///< that was called on, returned from, popped or moved to
    double rank = 0; ///< of the entry that was popped
    std::vector<Point> pushed;
    std::vector<Mark> pushedMarksBefore;
    std::vector<double> pushedRanks; ///< if the frontier is ranked
    std::vector<CheaperWay> cheaperWays;
    std::vector<ScanLine> scans;

    std::size_t loadBefore = 0; ///< open calls, or entries
    std::size_t round = 0;      ///< from 0, where there are rounds
    bool isFromGoal = false;    ///< whether it is the other end's turn
    bool changesSides = false;
    Point turtleBefore;
    Direction headingBefore;
    Mark markBefore;
    std::array<Mark, 8> neighboursBefore; ///< by Direction

    Direction heading;
    std::optional<OpenCall> openCall; ///< the innermost, afterwards
    std::string returned;             ///< by the call that ends in it, if the trace tells
    bool hasFoundGoal = false;        ///< in this step or before
    bool hadFoundGoal = false;

    bool explores() const { return kinds.has(Event::Mark); }
    bool findsGoal() const { return hasFoundGoal && !hadFoundGoal; }
    bool bumps() const { return kinds.hasAny({Event::FailedCall, Event::Cut}); }
    bool skips() const { return kinds.has(Event::Pop) && markBefore.has(Mark::Explored); }

    // These two are for a call that opened in an earlier step.
    bool returnsFalse() const { return kinds.has(Event::ReturnFalse) && !kinds.has(Event::Call); }
    bool returnsTrue() const { return kinds.has(Event::ReturnTrue) && !kinds.has(Event::Call); }

    /// Whether a call ends in this step. It stays on show while its last lines are.
    bool endsCall() const {
        return bumps() || kinds.hasAny({Event::ReturnTrue, Event::ReturnFalse});
    }
    bool opensCall() const { return bumps() || kinds.has(Event::Call); }

    /// The phase at which `other` is pushed, or comes to wait for an open call.
    float phaseAt(Point other) const;

    /// The scans in each direction play in turn, between these phases.
    struct Phases {
        float begin;
        float end;
    };
    Phases phasesOfScan(Direction way) const;
};

/// What the call that ends in `step` returned: its real value, or else "true" or "false".
std::string resultOf(const Step& step);

} // namespace turtlemaze
