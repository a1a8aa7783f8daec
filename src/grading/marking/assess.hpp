#pragma once

#include "debugger/testing/test_program.hpp"
#include "grading/marking/grade.hpp"
#include "grading/roster/hand_in.hpp"

namespace turtlemaze {

/// The test that each student gets, and all else that a grade depends on.
struct Exam {
    TestPlan plan;
    RunOptions running;
    std::string mainFile; ///< its path or name, for whoever has such a file
    std::string nameEncoding;
    std::string version; ///< of this program

    /// Another whenever any of that is.
    std::string digest() const;
    /// The flags that set its mazes and search, but for `--like`.
    std::string flags() const;
};

/// Finds the hand-in's program and tests it. What is amiss with the hand-in makes it unreadable.
/// Throws Cancelled, and Error if there can be no sandbox.
Assessment assess(const HandIn& handIn, const Exam& exam, Progress& progress);

} // namespace turtlemaze
