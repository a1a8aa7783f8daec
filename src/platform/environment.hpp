#pragma once

#include <filesystem>

namespace turtlemaze {

/// Where this user's settings belong. Empty if the user has no home.
std::filesystem::path configFolder();

/// Whether standard error is a terminal that can redraw a line.
bool errorsGoToTerminal();

} // namespace turtlemaze
