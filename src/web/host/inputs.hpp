#pragma once

#include "app/interface.hpp"
#include "web/host/script.hpp"

#include <optional>

namespace turtlemaze {

/// Nothing for what is the host's to handle, and not the app's.
std::optional<Input> inputIn(const Script& sent);

} // namespace turtlemaze
