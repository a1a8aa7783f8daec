#pragma once

#include "students/run/judged_run.hpp"

#include <memory>

namespace turtlemaze {

/// One run of a program, and the verdict on it.
struct Attempt {
    std::shared_ptr<const Execution> execution;
    JudgedRun run;
};

/// Runs `program` with one handout after another until it passes, and returns the attempt at which
/// it came furthest. An `earlier` execution on the same maze is judged anew instead, if it had the
/// costs that this search needs. Throws Error if no program can be started here, and Cancelled.
Attempt runAndJudge(const Program& program, const Assignment& assignment, const RunOptions& options,
                    bool mayBeInferred, Progress& progress,
                    std::shared_ptr<const Execution> earlier = nullptr);

} // namespace turtlemaze
