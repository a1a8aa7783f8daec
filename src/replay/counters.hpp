#pragma once

#include "replay/moment.hpp"

namespace turtlemaze {

/// A figure of a search so far.
struct Counter {
    std::string_view name;
    std::size_t value;
};

/// The two or three that say most about it.
std::vector<Counter> countersAt(const Moment& moment);

} // namespace turtlemaze
