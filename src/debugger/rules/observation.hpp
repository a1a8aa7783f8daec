#pragma once

#include "students/run/attempts.hpp"

#include <span>
#include <vector>

namespace turtlemaze {

/// What one search of a program was seen to do, with the row first in each square.
struct Observation {
    std::vector<Deed> deeds;
    bool isRecursive = false;
    /// Whether the launcher watched each line. Otherwise it is made of the program's events, and a
    /// call has no line or value.
    bool isWitnessed = false;
    std::string file;     ///< that holds the search
    int lineInSearch = 0; ///< any, by which to find its function

    bool has(Deed::Kind kind) const;
    /// The step of `trace` at which the deed at `index` happens, if that has such a step.
    std::optional<std::size_t> stepIn(const Trace& trace, std::size_t index) const;
};

/// It has no deeds if no one search was seen.
Observation observe(const Trial& trial);

} // namespace turtlemaze
