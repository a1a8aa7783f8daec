#pragma once

#include "trace/event.hpp"

#include <string_view>

namespace turtlemaze {

/// How a search keeps the places that it will come back to. It is all that a picture needs to know.
struct FrontierShape {
    enum Holds {
        Calls,   ///< the open calls of a recursion
        Entries, ///< squares that were pushed
        Way,     ///< the turtle's walk so far, without its loops
    };

    Holds holds;
    std::string_view name;
    std::string_view leavingEnd; ///< of its list
    bool newestFirst = false;    ///< of equal entries
    bool isRanked = false;
    bool isForeseeable = true; ///< false if any entry may leave next
    int channels = 1;          ///< how many such frontiers there are
    EventKinds extras = {};    ///< the rarer events that it makes, which its key must explain

    bool holdsCalls() const { return holds == Calls; }
    bool holdsEntries() const { return holds == Entries; }
    bool holdsWay() const { return holds == Way; }
    bool shows(Event::Kind kind) const { return extras.has(kind); }
    bool uses(Channel channel) const { return static_cast<int>(channel) < channels; }

    /// Whether a second entry for a square leaves before the first, and so decides its parent.
    /// A ranked search pushes again only for a lower rank.
    bool laterPushWins() const { return newestFirst || isRanked; }

    bool operator==(const FrontierShape&) const = default;
};

inline constexpr FrontierShape callStackShape = {FrontierShape::Calls, "call stack", "top"};
inline constexpr FrontierShape stackShape = {
    .holds = FrontierShape::Entries, .name = "stack", .leavingEnd = "top", .newestFirst = true};
inline constexpr FrontierShape queueShape = {FrontierShape::Entries, "queue", "front"};
inline constexpr FrontierShape rankedShape = {.holds = FrontierShape::Entries,
                                              .name = "priority queue",
                                              .leavingEnd = "lowest",
                                              .isRanked = true};
inline constexpr FrontierShape scanningShape = {.holds = FrontierShape::Entries,
                                                .name = "priority queue",
                                                .leavingEnd = "lowest",
                                                .isRanked = true,
                                                .extras = {Event::Scan}};
inline constexpr FrontierShape bagShape = {
    .holds = FrontierShape::Entries, .name = "bag", .leavingEnd = "oldest", .isForeseeable = false};
inline constexpr FrontierShape roundsShape = {.holds = FrontierShape::Calls,
                                              .name = "call stack",
                                              .leavingEnd = "top",
                                              .extras = {Event::Round, Event::Cut}};
/// Two queues that take a level each in turn give their entries in the order of one.
inline constexpr FrontierShape twoQueuesShape = {.holds = FrontierShape::Entries,
                                                 .name = "pair of queues",
                                                 .leavingEnd = "front",
                                                 .channels = 2};
inline constexpr FrontierShape wayShape = {FrontierShape::Way, "way so far", "newest"};

} // namespace turtlemaze
