#pragma once

#include "trace/rules.hpp"

namespace turtlemaze {

/// "N, S, W, E", for a listing.
std::string waysInPseudocode(const Rules& rules);
/// "North, South, West then East", for a worksheet.
std::string waysInWords(const Rules& rules);

} // namespace turtlemaze
