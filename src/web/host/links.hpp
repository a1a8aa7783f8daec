#pragma once

#include "app/state/app.hpp"
#include "web/host/script.hpp"

namespace turtlemaze {

/// Has `launch` open what the page's address says. Throws Error, and then changes nothing.
void followLink(const Script& link, const Files& files, Launch& launch);
/// All that a link to what is on show must say. Throws Error if the maze is too large for one.
Script linkTo(const App& app, const Files& files);

} // namespace turtlemaze
