#pragma once

#include "loading/maze_source.hpp"

#include <span>
#include <string>

namespace turtlemaze {

struct BundledLesson {
    std::string name; ///< as a command or a link gives it
    std::string title;
    std::string summary;
    MazeSource source;
};

/// In the order of a course.
std::span<const BundledLesson> bundledLessons();
/// Null if there is none.
const BundledLesson* bundledLessonNamed(std::string_view name);
/// "recursion, backtracking … or astar"
std::string listOfBundledLessons();

} // namespace turtlemaze
