#pragma once

#include "students/assignment.hpp"
#include "students/run/execution.hpp"
#include "students/verdict/report.hpp"
#include "trace/trace.hpp"

#include <memory>
#include <optional>

namespace turtlemaze {

/// The verdict on a run of a student's program.
struct RunVerdict {
    Ending ending;
    Method method; ///< that it was judged as
    Report report;
    std::optional<std::size_t> wrongStep; ///< of its trace, if it does not pass
    std::optional<int> line;              ///< to change, or that crashed
    std::string source;                   ///< the file that it is in
    std::string details; ///< the whole account for a marker, if the explanation is shorter
};

/// A verdict that may yet be weighed against others, with the trace that it is about.
struct Judgement : RunVerdict {
    std::shared_ptr<const Maze> maze;
    Trace trace;
    bool mayBeInferred = false; ///< no search was named
};

/// If the search `mayBeInferred`, a program is judged as the one that its container or its squares
/// show.
Judgement judge(const Execution& execution, const Assignment& assignment, bool mayBeInferred,
                Progress& progress);

} // namespace turtlemaze
