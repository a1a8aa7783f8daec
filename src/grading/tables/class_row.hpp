#pragma once

#include "grading/marking/grade.hpp"
#include "grading/roster/hand_in.hpp"

namespace turtlemaze {

struct ClassRow {
    Submitter student;
    Grade grade;
    bool isLate = false;
};

} // namespace turtlemaze
