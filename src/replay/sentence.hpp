#pragma once

#include "replay/replay.hpp"

namespace turtlemaze {

/// What the replay's newest step did and why, in plain words. Beside a program's source, what it
/// printed has a panel of its own.
std::string sentenceFor(const Replay& replay);

/// "solved in 17 moves", "no path", "overflow" or "too long".
std::string verdictOf(const Trace& trace);

/// Whether the cost of a path says more than its moves do.
bool costMatters(const Maze& maze, const Trace& trace);

/// Sets the path's cost beside the cheapest, if the heuristic can overestimate.
std::string compareWithCheapest(const Trace& trace);

/// "Solved in 17 moves, after exploring 76 squares." or "No path."
std::string describeResult(const Recording& recording);

/// Why a search that found no path gave up.
std::string whyUnsolved(const Maze& maze, const Trace& trace);

} // namespace turtlemaze
