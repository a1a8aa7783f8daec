#pragma once

#include "grading/tables/class_row.hpp"

namespace turtlemaze {

struct ClassHeading {
    std::string title;
    std::string facts;   ///< on the download and the test
    std::string command; ///< that marks this class
    std::vector<std::string> notes;
};

/// index.html: who needs a person, then each mistake from the commonest, then who has passed.
std::string classPage(const ClassHeading& heading, const std::vector<ClassRow>& rows,
                      double points);

} // namespace turtlemaze
