#pragma once

#include "formats/draft.hpp"

namespace turtlemaze {

/// The last stage of reading: settles the start and goals, from `options` first, then from the
/// file's marks, then by the format's rule. Takes the draft's terrain and adds to its notes.
Maze settleEnds(Draft& draft, const ReadOptions& options);

} // namespace turtlemaze
