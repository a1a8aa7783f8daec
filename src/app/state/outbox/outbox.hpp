#pragma once

#include "app/state/outbox/effects.hpp"
#include "app/state/outbox/messages.hpp"

namespace turtlemaze {

/// Where the parts of the app put what they have to say. It is handed to them for each change, and
/// none keeps hold of it.
struct Outbox {
    Messages messages; ///< to the user
    Effects effects;   ///< to the host
};

} // namespace turtlemaze
