#pragma once

#include "grading/files/stored_file.hpp"

namespace turtlemaze {

enum class CourseSystem { None, Moodle, Canvas, Gradescope, GitHubClassroom };

/// "Moodle", and so on. Empty for None.
std::string_view nameOf(CourseSystem system);

struct Submitter {
    std::string name;
    std::string id; ///< in the course system, if it gives one
    std::string email;
    CourseSystem system = CourseSystem::None;
    std::string label; ///< unlike any other in the class, and fit to be a file's name
};

/// What one student or group has handed in.
struct HandIn {
    std::string key; ///< unlike any other in the class, and the same in a later download
    std::vector<Submitter> students;
    StoredFiles files; ///< by the paths that they have within it
    bool isLate = false;
    std::vector<std::string> notes;
};

/// For ordering and comparing names: in lower case, and without the accents of Latin-1.
std::string foldedName(std::string_view name);

} // namespace turtlemaze
