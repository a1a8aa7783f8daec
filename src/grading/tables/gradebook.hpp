#pragma once

#include "grading/tables/class_row.hpp"
#include "grading/tables/gradebook_form.hpp"

namespace turtlemaze {

/// A course system's table, of which a copy gets the scores.
class Gradebook {
public:
    struct Filled {
        std::string bytes;
        std::vector<std::string> notes;
    };

    /// Scores will be out of `points`, or else out of the table's own maximum. Throws Error.
    Gradebook(const std::string& path, const std::string& column, std::optional<double> points);

    /// `shares` has one for each of `rows`. Where there is none, the cell stays as it is.
    Filled filled(const std::vector<ClassRow>& rows,
                  const std::vector<std::optional<double>>& shares) const;

private:
    /// The indices among the form's people: several for a group.
    std::vector<std::size_t> peopleFor(const Submitter& student) const;

    CsvSheet m_sheet;
    GradebookForm m_form;
    double m_points;
};

} // namespace turtlemaze
