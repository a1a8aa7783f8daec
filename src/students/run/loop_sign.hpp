#pragma once

#include "students/run/printout.hpp"

#include <optional>
#include <span>

namespace turtlemaze {

struct LoopSign {
    std::string_view search;
    std::string because;
};

/// Which search a program's only loop is meant to be: by its function's name, or else by the end
/// that it takes its entries from.
std::optional<LoopSign> signOfLoop(std::span<const Deed> deeds);

} // namespace turtlemaze
