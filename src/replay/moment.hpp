#pragma once

#include "replay/replay.hpp"

namespace turtlemaze {

/// An entry of a stack or queue, as a picture shows it.
struct ShownEntry : WaitingEntry {
    bool isDuplicate = false; ///< it will be skipped
    bool isNext = false;      ///< the first that will not be
};

/// A replay part of the way through its newest step. The step's parts happen one after another: the
/// turtle travels, its square gets its mark, and the neighbours are pushed one by one.
struct Moment {
    const Replay& replay;
    float phase = 1;       ///< from 0, as the step begins, to 1 once it is over
    bool isBrisk = false;  ///< steps follow so closely that the turtle should not stop between them
    bool isByLine = false; ///< it is held at the end of one line of the listing
    Language language = Language::Pseudocode;
    float traced = 1; ///< how much of a path that one step lays is drawn, from the goal back

    /// How far the turtle has travelled, from 0 to 1.
    float travel() const { return isBrisk ? phase : std::min(1.F, phase / Step::arrival); }

    const Listing& listing() const { return replay.narration().listingIn(language); }
    std::vector<Beat> beats() const {
        return beatsIn(listing(), replay.narration().beats(replay.latest()));
    }
    /// What is running. Once a whole step is over, that is the last line that changed something.
    std::optional<Beat> beat() const;
    std::optional<int> runningLine() const;

    /// Those of the `depth`th open call, or at 0 of the loop, once the running line has run.
    std::vector<Variable> variables(std::size_t depth) const;
    /// Whether that line, or else this step, gave `variable` its value.
    bool hasJustSet(const Variable& variable) const;

    /// The mark that `square` shows just now.
    Mark markAt(Point square) const;
    /// The squares whose marks may still be those from before the step.
    std::vector<Point> unsettledSquares() const;

    /// How many calls, entries or squares of the way show just now.
    std::size_t load() const;
    /// Up to `count` of the entries in leaving order, after the `skip` that leave first.
    std::vector<ShownEntry> entries(std::size_t skip, std::size_t count) const;
    /// Up to `count` waiting squares, in the order in which they would leave.
    std::vector<Point> nextOut(std::size_t count) const;

private:
    bool showsPartsOfStep() const;
    /// How many of the trace's remarks come before the end of the running line.
    std::size_t remarksSoFar() const;
};

} // namespace turtlemaze
