#pragma once

#include "grading/tables/class_row.hpp"

namespace turtlemaze {

/// Where a student's page is, from the folder of marks.
std::string pathOfPage(const Submitter& student);

/// A page that can be handed back by itself.
std::string studentPage(const ClassRow& row, const Feedback& feedback, double points);

} // namespace turtlemaze
