#pragma once

#include "grading/marking/grade.hpp"

namespace turtlemaze {

/// results.json. Gradescope needs a score, so an unreadable hand-in has 0, and says why.
std::string gradescopeResults(const Assessment& assessment, double points);

} // namespace turtlemaze
