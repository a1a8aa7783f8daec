#pragma once

#include "students/run/story.hpp"
#include "students/verdict/report.hpp"

namespace turtlemaze {

// What a program leaves unsaid, filled in so that it can be replayed. None of it is judged.

/// The story of a program that printed no events: its `talk`, which must outlive the story, with
/// what `report` found there as events.
Story retold(std::string_view talk, const StudentOutput& output, const Report& report,
             const Maze& maze);

/// Lays the path of a whole search that drew none.
void addImpliedPath(Trace& trace, const Maze& maze, const Report& report);

} // namespace turtlemaze
