#pragma once

#include "debugger/testing/family.hpp"
#include "students/run/attempts.hpp"

#include <any>
#include <cstdint>
#include <deque>
#include <memory>

namespace turtlemaze {

struct TestPlan {
    Method method;
    bool mayInferSearch = true;
    std::shared_ptr<const Example> like; ///< null for the courses' mazes
    std::size_t mazes = 40;
    std::uint64_t seed = 1;

    /// `options` with the limits that suit so many runs on such small mazes.
    RunOptions limit(RunOptions options) const;
};

struct TestResult {
    enum Verdict { Passed, Wrong, Unreadable };

    Verdict verdict = Unreadable;
    Method method;
    std::size_t mazes = 0;
    std::size_t passed = 0;
    std::string explanation;
    std::vector<std::string> warnings;

    // Unless it has passed: its run on the smallest maze that it fails on, or could not be judged
    // on.
    std::shared_ptr<const Trial> trial;
    std::string mazeName;
    std::string mazeText;
    ReadOptions readOptions; ///< by which that text is that maze
};

std::string_view nameOf(TestResult::Verdict verdict);

/// All that a test has found so far. A host that cannot wait for a run throws out of `execute`, and
/// later starts the test again with the same journal, so that nothing is made or judged twice.
using TestJournal = std::deque<std::any>;

/// Runs a program on the plan's mazes. Throws what `execute` throws, and Cancelled.
TestResult testProgram(const Execute& execute, const TestPlan& plan, Progress& progress,
                       TestJournal* journal = nullptr);

} // namespace turtlemaze
