#pragma once

#include "students/run/judged_run.hpp"

#include <functional>
#include <memory>

namespace turtlemaze {

/// One run of a program, and the verdict on it.
struct Attempt {
    std::shared_ptr<const Execution> execution;
    JudgedRun run;
};

/// A host's way to run the program once, with the same input each time.
using Execute = std::function<Execution(const Handout&)>;

/// Has a program run with one handout after another until it passes, and returns the attempt at
/// which it came furthest. An `earlier` execution on the same maze is judged anew instead, if it
/// had the costs that this search needs. Throws what `execute` throws, and Cancelled.
Attempt judgeProgram(const Execute& execute, const Assignment& assignment, bool mayBeInferred,
                     Progress& progress, std::shared_ptr<const Execution> earlier = nullptr);

} // namespace turtlemaze
