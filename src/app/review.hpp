#pragma once

#include "check/checker.hpp"
#include "replay/moment.hpp"

namespace turtlemaze {

/// A student's output, checked, to be played beside the reference.
struct Review {
    std::string name;
    std::shared_ptr<const Maze> maze;
    Method asked; ///< the reference shows the closest variant, and goes back to this afterwards
    Report report;

    /// The step of the reference at which the two part ways, or the last.
    std::size_t stopOn(const Recording& reference) const;

    /// How many of the student's agreed squares show beside `reference`.
    std::size_t shownBeside(const Board& reference) const;
};

} // namespace turtlemaze
