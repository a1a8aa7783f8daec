#pragma once

#include "grading/roster/hand_in.hpp"
#include "grading/tables/csv_sheet.hpp"

namespace turtlemaze {

/// Where things are in Moodle's grading worksheet or Canvas's gradebook.
struct GradebookForm {
    struct Person {
        std::size_t row;
        std::string id;
        std::string name;
        std::vector<std::string> others; ///< the address, other ids, or the group
    };

    CourseSystem system;
    std::size_t column; ///< to fill in
    std::string title;  ///< of that column
    std::optional<double> maximum;
    bool hasDecimalComma = false;
    std::vector<Person> people;
};

/// `column` is a title, or empty to find it. Throws Error if `sheet` is neither system's, or the
/// column is in doubt.
GradebookForm formOfGradebook(const CsvSheet& sheet, const std::string& column);

} // namespace turtlemaze
