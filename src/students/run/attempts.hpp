#pragma once

#include "students/run/judged_run.hpp"

#include <functional>
#include <memory>

namespace turtlemaze {

/// One run of a program, and the verdict on it.
struct Trial {
    std::shared_ptr<const Execution> execution;
    Judgement run;
};

/// A host's way to run the program once, with the same input each time.
using Execute = std::function<Execution(const Maze&, const Handout&)>;

/// Has a program run with one handout after another until it passes, and returns the trial in
/// which it came furthest. An `earlier` execution on the same maze is judged anew instead, if it
/// had the costs that this search needs. Throws what `execute` throws, and Cancelled.
Trial tryProgram(const Execute& execute, const Assignment& assignment, bool mayBeInferred,
                 Progress& progress, const std::shared_ptr<const Execution>& earlier = nullptr);

/// One run, with the kind of `handout` that the program has been seen to read.
Trial tryProgramWith(const Handout& handout, const Execute& execute, const Assignment& assignment,
                     Progress& progress);

} // namespace turtlemaze
