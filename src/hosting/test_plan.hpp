#pragma once

#include "app/host/effect.hpp"

namespace turtlemaze {

/// Its plan, with the bytes of the maze that the others are to be like, where those matter.
TestPlan planOf(const effect::TestProgram& test, Progress& progress);

} // namespace turtlemaze
