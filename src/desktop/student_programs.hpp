#pragma once

#include "app/host/effect.hpp"

namespace turtlemaze {

/// Throws Error if no program can be started here, or the maze is too large to judge one on.
Attempt perform(const effect::RunProgram& run, Progress& progress);
TestResult perform(const effect::TestProgram& test, Progress& progress);

} // namespace turtlemaze
