#pragma once

#include "app/host/effect.hpp"

namespace turtlemaze {

// Each throws Error. Cancelled in time, it leaves the file as it was.
Written perform(const effect::Save& save, Progress& progress);
Written perform(const effect::Export& exported, Progress& progress);

} // namespace turtlemaze
