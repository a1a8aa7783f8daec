#pragma once

#include "grading/marking/assess.hpp"
#include "grading/tables/class_row.hpp"

#include <atomic>

namespace turtlemaze {

struct GradingRequest {
    std::string submissions;
    std::string folder; ///< for the marks
    Exam exam;
    std::string likeFile; ///< the path of the exam's example
    std::optional<double> points;
    std::size_t jobs = 1;
    std::vector<std::string> only; ///< the students to mark again; empty for the class
    std::string gradebook;
    std::string column;
};

struct GradingOutcome {
    std::vector<ClassRow> rows; ///< in order of name
    CourseSystem system = CourseSystem::None;
    std::size_t remembered = 0; ///< students whose marks are those of an earlier run
    std::vector<std::string> written;
    std::vector<std::string> notes;
};

/// How far the marking is, for another thread to show. Both are 0 while it unpacks.
struct GradingCount {
    std::atomic<std::size_t> done = 0;
    std::atomic<std::size_t> students = 0;
};

// These throw Error and Cancelled.

/// Marks whoever has no mark yet for these files and this exam, and writes the table and pages.
/// Each mark is kept as soon as it is made.
GradingOutcome gradeClass(const GradingRequest& request, GradingCount& count, Progress& progress);

/// Takes the submissions as one student's, and writes results.json.
GradingOutcome gradeForGradescope(const GradingRequest& request, Progress& progress);

} // namespace turtlemaze
