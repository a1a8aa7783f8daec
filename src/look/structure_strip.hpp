#pragma once

#include "look/entries.hpp"
#include "look/scene.hpp"

namespace turtlemaze {

/// The first entries of the board's structure as a row of chips, for where a list has no room.
std::vector<EntryPlace> drawStructureStrip(Scene& scene, Rect rect, const Board& board,
                                           const Palette& palette);

} // namespace turtlemaze
