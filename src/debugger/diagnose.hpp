#pragma once

#include "debugger/rules/observation.hpp"

namespace turtlemaze {

/// Puts the first slip that the program was `seen` to make in the place of what only shows in its
/// squares: the mistake, its line and its step. Either way a wrong run is then explained for a
/// beginner, and the judge's own account becomes its details.
void diagnose(Trial& trial, const Observation& seen);

} // namespace turtlemaze
