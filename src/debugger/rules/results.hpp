#pragma once

#include "debugger/rules/blame.hpp"

namespace turtlemaze {

/// A recursive call that another has made, and what came of it.
struct CallOutcome {
    Point square;
    Ground ground;
    const CodeLine* site = nullptr; ///< its line, if that is known
    std::size_t nthOnLine = 0;
    bool reachedGoal = false;
    int lastMarkLine = 0;
};

struct Misreading {
    Mistake mistake;
    const CodeLine* line;
};

/// Why a caller did not act on what `outcome` says, as far as the source shows it. `ranSince` are
/// the caller's lines since, and `next` is the line of the call that it made next, if any.
std::optional<Misreading> misreadingOf(const CallOutcome& outcome, std::span<const int> ranSince,
                                       const CodeLine* next, const Case& given);

} // namespace turtlemaze
