#pragma once

#include "replay/board.hpp"

#include <string>
#include <vector>

namespace turtlemaze {

// Which square a search explores next, and why. The board must have one still to explore.

/// The squares that could be next, for all that the maze shows, in reading order.
std::vector<Point> candidatesAt(const Board& board);

/// Whether there is more than one of those.
bool hasChoice(const Board& board);

/// The square that is explored next, or the goal if that is reached first.
Point nextExplored(const Board& board);

std::string whyNext(const Board& board);
std::string whyNotNext(const Board& board, Point square);

} // namespace turtlemaze
