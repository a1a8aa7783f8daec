#pragma once

#include "replay/moment.hpp"

#include <string>
#include <vector>

namespace turtlemaze {

/// A search written for the eye, in the order and with the rules that are set.
struct Pseudocode {
    std::string heading;
    std::vector<std::string> lines;
};

Pseudocode pseudocodeFor(const Method& method);

/// The index of the line that is running at `moment`, if any is.
std::optional<int> runningLine(const Moment& moment);

} // namespace turtlemaze
