#pragma once

#include "replay/replay.hpp"

namespace turtlemaze {

// Which square a search explores next, and why. The replay must have one still to explore.

/// The squares that could be next, for all that the maze shows, in reading order.
std::vector<Point> candidatesAt(const Replay& replay);

/// Whether there is more than one of those.
bool hasChoice(const Replay& replay);

WaitingEntry entryFor(const Board& board, Point square);

Choice choiceAt(const Replay& replay);

std::string whyNext(const Replay& replay);

std::string whyNotNext(const Replay& replay, Point square);

} // namespace turtlemaze
