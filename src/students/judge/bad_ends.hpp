#pragma once

#include "students/verdict/report.hpp"

namespace turtlemaze {

/// Changes the `report` on a search by what a crash, an endless loop or a limit means for it. They
/// count against the student only where a search was under way.
void weighBadEnds(const StudentOutput& output, const Maze& maze, Report& report);

} // namespace turtlemaze
