#pragma once

#include "trace/log.hpp"
#include "trace/mishap.hpp"
#include "trace/narration.hpp"

namespace turtlemaze {

/// Words among the events.
struct Remark {
    enum Kind {
        Line,  ///< the number of the running line
        Say,   ///< a sentence for the narration
        Talk,  ///< whatever else a program printed
        Local, ///< a variable's name, a blank, and the value that it has from now on
        Value, ///< what a call returned, as its language writes it
    };
    /// The Value of a call whose result could not be seen.
    static constexpr std::string_view unseen = "?";

    std::size_t eventsBefore;
    Kind kind;
    std::string text;
    std::uint32_t depth = 0; ///< how many calls were open

    /// Words belong to the event before them, and all else to the event after.
    bool isWords() const { return kind == Say || kind == Talk; }
};

/// A place between two events of a trace.
struct Position {
    std::size_t step = 0;   ///< that the event before it belongs to
    std::size_t played = 0; ///< how many events lie before it
};

/// Why a search was stopped before its end, if it was.
enum class CutOff { No, Overflow, TooLong };
inline constexpr std::array<std::string_view, 3> cutOffNames = {"", "overflow", "too long"};

/// The record of one whole search, by one of ours or by any program.
struct Trace {
    /// Counts the event, and keeps it if its kind is wanted. Inlined with a constant `kind`, most
    /// of it falls away.
    [[gnu::always_inline]] void add(Event::Kind kind, Point square,
                                    Channel channel = Channel::FromStart) {
        expanded += kind == Event::Mark ? 1 : 0;
        calls += kind == Event::Call ? 1 : 0;
        rounds += kind == Event::Round ? 1 : 0;
        if (channel == Channel::FromGoal)
            channels = 2;
        if (kind == Event::Path)
            addToPath(square);
        if (kept.has(kind)) [[unlikely]]
            keep(kind, square, channel);
    }

    /// Works out the path and its cost, once all the events are in.
    void finish(const Maze& maze);

    /// Calls `visit(event, step)` on the events after `from` until it returns false, and returns
    /// the position before that event.
    template <typename Visit>
    Position forEachFrom(Position from, Visit visit) const {
        Event::Kind previous = from.played == 0 ? beforeFirstEvent : events[from.played - 1].kind();
        while (from.played < events.size()) {
            for (const Event event : events.runFrom(from.played)) {
                const std::size_t step = from.step + (beginsStep(previous, event.kind()) ? 1 : 0);
                if (!visit(event, step))
                    return from;
                from = {step, from.played + 1};
                previous = event.kind();
            }
        }
        return from;
    }

    bool solved() const { return !path.empty(); }
    /// "solved", "no path", "overflow" or "too long".
    std::string_view ending() const;
    std::size_t moves() const { return path.size() - 1; }
    /// With thin walls, a move from cell to cell takes two: onto the gap between them, and off it.
    std::size_t movesInCells() const { return path.size() / 2; }

    /// The squares in the order of their marks, and the goal when it is reached.
    std::vector<Point> visits(const Maze& maze) const;

    Narration narration{};
    EventKinds kept = EventKinds::all();
    Log<Event> events;
    Log<double> ranks; ///< one for each push, if the frontier is ranked
    std::vector<Remark> remarks;
    std::vector<Mishap> mishaps; ///< of the program that made it
    bool isRetold = false; ///< its events only show what its talk says, and that is to be judged

    std::size_t steps = 0; ///< among the events that are kept
    Event::Kind lastKept = beforeFirstEvent;
    std::size_t rounds = 0;
    int channels = 1;
    std::size_t expanded = 0;
    std::size_t calls = 0;
    std::size_t depth = 0; ///< the most calls that were open at once
    CutOff cutOff = CutOff::No;
    std::vector<Point> path; ///< start first; empty unless it leads from the start to a goal
    double cost = 0;         ///< of the path

    // What a search cannot tell of itself. See addHindsight().
    std::optional<double> cheapestCost; ///< if its heuristic can overestimate
    std::optional<Point>
        nearestMiss; ///< if there is no path: how near to a goal the turtle can come

private:
    void addToPath(Point square);

    [[gnu::always_inline]] void keep(Event::Kind kind, Point square, Channel channel) {
        // A call that ends at once is one event.
        if ((kind == Event::Cut && kept.has(Event::Call)) ||
            (kind == Event::ReturnFalse && lastKept == Event::Call)) {
            lastKept = kind == Event::Cut ? kind : Event::FailedCall;
            events.back() = {lastKept, square};
        } else if (kind != Event::ReturnFalse || events.back() != Event(Event::Cut, square)) {
            steps += beginsStep(std::exchange(lastKept, kind), kind) ? 1 : 0;
            events.append({kind, square, channel});
        }
    }
};

} // namespace turtlemaze
