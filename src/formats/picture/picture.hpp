#pragma once

#include "formats/roles/contest.hpp"
#include "support/progress.hpp"

namespace turtlemaze {

/// Enters the readings of a PNG, BMP or JPEG file. Throws Error.
void readPicture(std::string_view bytes, Contest& contest, const Progress& progress);

} // namespace turtlemaze
