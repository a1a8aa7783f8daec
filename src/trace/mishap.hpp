#pragma once

#include <array>
#include <string>
#include <string_view>

namespace turtlemaze {

/// What kept a program from a plain end. Its events cannot tell that, and the verdict depends on
/// it.
struct Mishap {
    enum Kind {
        Crashed,
        TooDeep,  ///< a crash, for too many open calls
        BadIndex, ///< a crash, for an index out of range
        TimedOut,
        TooLong,
        OffEdge,  ///< its next event lay outside the maze
        BadEvent, ///< its next event cannot be
        Lacked,   ///< it ended for want of answers, a module or the like
        NotRun,   ///< it never came to search this maze
        Unfit,    ///< it was not given what it needs, so no verdict on it counts
        Slipped,  ///< it was seen to make a mistake that its squares do not show
    };

    Kind kind = Crashed;
    std::string words;       ///< whole sentences, on one line
    bool isInSearch = false; ///< whether its search was seen to be still going on
};

/// As a trace spells them, by Mishap::Kind.
inline constexpr std::array<std::string_view, 11> mishapNames = {
    "crashed",   "too-deep", "bad-index", "timed-out", "too-long", "off-edge",
    "bad-event", "lacked",   "not-run",   "unfit",     "slipped"};

} // namespace turtlemaze
