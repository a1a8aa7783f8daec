#pragma once

#include "cli/json.hpp"
#include "students/class_list.hpp"

namespace turtlemaze {

Json reportAsJson(const Marked& marked);

void printReport(std::ostream& out, const Marked& marked);

} // namespace turtlemaze
