#pragma once

#include "replay/board.hpp"

#include <string>

namespace turtlemaze {

/// What the board's newest step did and why, in plain words.
std::string sentenceFor(const Board& board);

/// "solved in 17 moves" or "no path".
std::string verdictOf(const Trace& trace);

/// "Solved in 17 moves, after exploring 76 squares." or "No path."
std::string describeResult(const Recording& recording);

/// Why a search that found no path gave up.
std::string whyUnsolved(const Maze& maze, const Search& search);

/// "stack", "queue", "priority queue" and so on.
std::string_view nameOf(Structure structure);

/// An entry's rank as `ranking` works it out, such as "f = g + h = 3 + 9 = 12".
std::string describeRank(const WaitingEntry& entry, Ranking ranking);

} // namespace turtlemaze
