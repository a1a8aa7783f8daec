#pragma once

#include "app/state/launch.hpp"

namespace turtlemaze {

/// Throws Error if no window can be opened.
void requireDisplay();

/// Opens the window, and returns when the user closes it.
void runWindow(Launch launch);

} // namespace turtlemaze
