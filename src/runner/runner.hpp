#pragma once

#include "debugger/attempt.hpp"
#include "debugger/testing/test_program.hpp"

#include <memory>

namespace turtlemaze {

// These build `program` once, and start it as a process on this computer. They throw Error if no
// program can be started here, and Cancelled.

/// debugProgram()
Attempt runAndJudge(const Program& program, Assignment assignment, const RunOptions& options,
                    bool mayBeInferred, Progress& progress,
                    const std::shared_ptr<const Execution>& earlier = nullptr);

/// testProgram()
TestResult runTest(const Program& program, const TestPlan& plan, const RunOptions& options,
                   Progress& progress);

} // namespace turtlemaze
