#pragma once

#include "lessons/lesson.hpp"

#include <string>

namespace turtlemaze {

/// A file, or else a bundled lesson. Throws Error.
SharedLesson lessonFromArgument(const std::string& argument);

} // namespace turtlemaze
