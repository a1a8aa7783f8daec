#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace turtlemaze {

/// Where this user's settings belong. Empty if the user has no home.
std::filesystem::path configFolder();

/// The same for what is kept from one run to the next.
std::filesystem::path stateFolder();

std::string hostName();

/// Another each time, and short enough to be typed again.
std::uint64_t seedFromSystem();

// Logging out asks a program to end. These let it put its work away first, and then end as it would
// have.
void catchRequestsToEnd();
bool isAskedToEnd();
void endAsAsked();

/// Whether standard error is a terminal that can redraw a line.
bool errorsGoToTerminal();

} // namespace turtlemaze
