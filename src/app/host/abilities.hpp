#pragma once

#include <optional>
#include <string>

namespace turtlemaze {

/// What some hosts cannot do, so that the window does not offer it.
struct Abilities {
    std::optional<std::string> whyNoDrops;
    std::optional<std::string> whyNoGif;
};

} // namespace turtlemaze
