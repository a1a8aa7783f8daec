#pragma once

#include "trace/narration.hpp"

namespace turtlemaze {

/// The words of a frontier loop that ranks its entries by g, by h or by both, as `words` says.
void narrateRanking(Narration& words);

} // namespace turtlemaze
