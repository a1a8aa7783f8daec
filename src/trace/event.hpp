#pragma once

#include "maze/maze.hpp"

namespace turtlemaze {

/// Which of a search's frontiers an entry is in. Most searches have only the first.
enum class Channel : std::uint8_t { FromStart, FromGoal };

/// One thing that a search did, and the square that it did it to, in four bytes.
class Event {
public:
    /// Each is a bit's number in EventKinds.
    enum Kind : std::uint8_t {
        Call,
        FailedCall, ///< a call that returned false at once, as most do
        ReturnTrue,
        ReturnFalse,
        Push,
        Pop,
        Mark,
        Dead,
        Path,
        Unmark,
        Move,
        Cut,   ///< a call that a limit on moves stopped at once
        Scan,  ///< a look along a line from the turtle, as far as this square
        Round, ///< the maze is bare again, and the limit on moves is one higher; the first is 0
    };
    static constexpr std::size_t kindCount = Round + 1;

    /// What a round has for a square.
    static constexpr Point nowhere = {-1, -1};

    Event() = default;
    /// `square` lies in the maze or on its rim. Only a push or a pop has a choice of `channel`.
    constexpr Event(Kind kind, Point square, Channel channel = Channel::FromStart)
        : m_number(static_cast<Number>(codeOf(kind, channel) * area + square.indexIn(side))) {}

    constexpr Kind kind() const { return kindByCode[code()]; }
    constexpr Channel channel() const {
        return code() == pushFromGoal || code() == popFromGoal ? Channel::FromGoal
                                                               : Channel::FromStart;
    }
    constexpr Point square() const {
        const std::uint32_t index = number() % area;
        return Point::at(static_cast<int>(index / side) - 1, static_cast<int>(index % side) - 1);
    }
    bool operator==(const Event&) const = default;

private:
    // A code, the row and the column are the three digits of one number. As bit fields they would
    // take 34 bits, since the rim puts the largest maze just over a power of two. The last code has
    // no room for every square, so it goes to the kind that needs none.
    static constexpr std::uint32_t side = maxSide + 2;
    static constexpr std::uint32_t area = side * side;
    static constexpr std::uint32_t pushFromGoal = 13;
    static constexpr std::uint32_t popFromGoal = 14;
    static constexpr std::uint32_t lastCode = UINT32_MAX / area;
    static constexpr std::array<Kind, lastCode + 1> kindByCode = {
        Call, FailedCall, ReturnTrue, ReturnFalse, Push, Pop,  Mark, Dead,
        Path, Unmark,     Move,       Cut,         Scan, Push, Pop,  Round};

    static constexpr std::uint32_t codeOf(Kind kind, Channel channel) {
        if (channel == Channel::FromGoal)
            return kind == Push ? pushFromGoal : popFromGoal;
        return kind == Round ? lastCode : std::uint32_t{kind};
    }
    constexpr std::uint32_t code() const { return number() / area; }

    // An enum, so that the compiler knows that storing an event changes nothing else.
    enum class Number : std::uint32_t {};
    constexpr std::uint32_t number() const { return static_cast<std::uint32_t>(m_number); }

    Number m_number;
};

/// A set of kinds.
class EventKinds {
public:
    constexpr EventKinds(std::initializer_list<Event::Kind> kinds = {}) {
        for (const Event::Kind kind : kinds)
            add(kind);
    }
    static constexpr EventKinds all() {
        EventKinds kinds;
        kinds.m_bits = UINT16_MAX;
        return kinds;
    }

    constexpr void add(Event::Kind kind) { m_bits |= 1U << kind; }
    constexpr bool has(Event::Kind kind) const { return (m_bits >> kind & 1U) != 0; }
    constexpr bool hasAny(EventKinds others) const { return (m_bits & others.m_bits) != 0; }
    bool operator==(const EventKinds&) const = default;

private:
    std::uint16_t m_bits = 0;
};

/// The events by which a search comes to a square.
inline constexpr EventKinds arrivals = {Event::Call, Event::FailedCall, Event::Pop, Event::Move,
                                        Event::Cut};

/// The kinds that begin a step when they follow `previous`: an arrival, or the round that leads to
/// one; whatever follows a return; and a mark that no arrival has announced.
constexpr EventKinds kindsThatBeginStepAfter(Event::Kind previous) {
    if (EventKinds{Event::FailedCall, Event::Cut, Event::ReturnTrue, Event::ReturnFalse}.has(
            previous))
        return EventKinds::all();
    if (previous == Event::Round)
        return {};
    EventKinds kinds = arrivals;
    kinds.add(Event::Round);
    if (!arrivals.has(previous))
        for (const Event::Kind mark : {Event::Mark, Event::Dead, Event::Unmark})
            kinds.add(mark);
    return kinds;
}

/// The same as a table, since it is asked of every event.
inline constexpr auto stepOpeners = [] {
    std::array<EventKinds, Event::kindCount> table;
    for (std::size_t previous = 0; previous < table.size(); ++previous)
        table[previous] = kindsThatBeginStepAfter(static_cast<Event::Kind>(previous));
    return table;
}();

/// What a trace's first event is taken to follow: the turtle has come to the start.
inline constexpr Event::Kind beforeFirstEvent = Event::Move;

constexpr bool beginsStep(Event::Kind previous, Event::Kind kind) {
    return stepOpeners[previous].has(kind);
}

} // namespace turtlemaze
