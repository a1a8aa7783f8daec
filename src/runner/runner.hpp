#pragma once

#include "students/run/attempts.hpp"

#include <memory>

namespace turtlemaze {

/// judgeProgram(), with `program` built once and started as a process on this computer. Throws
/// Error if no program can be started here, and Cancelled.
Attempt runAndJudge(const Program& program, Assignment assignment, const RunOptions& options,
                    bool mayBeInferred, Progress& progress,
                    std::shared_ptr<const Execution> earlier = nullptr);

} // namespace turtlemaze
