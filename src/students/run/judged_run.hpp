#pragma once

#include "replay/recording.hpp"
#include "students/assignment.hpp"
#include "students/run/execution.hpp"
#include "students/verdict/report.hpp"

#include <memory>
#include <optional>

namespace turtlemaze {

/// The verdict on a run of a student's program.
struct RunVerdict {
    Ending ending;
    Method method; ///< that it was judged as
    Report report;
    std::optional<std::size_t> wrongStep; ///< of its trace, if it does not pass
    std::optional<int> line;              ///< of the fault in the student's source
    bool hasTalk = false;
};

/// A verdict that may yet be weighed against others, with the trace that it is about.
struct Judgement : RunVerdict {
    std::shared_ptr<const Maze> maze;
    Trace trace;
};

/// A verdict, with the run ready to be replayed beside its source.
struct JudgedRun : RunVerdict {
    SharedRecording recording;
};

/// If the search `mayBeInferred`, a program is judged as the one that its container or its squares
/// show.
Judgement judge(const Execution& execution, const Assignment& assignment, bool mayBeInferred,
                Progress& progress);

JudgedRun withRecording(Judgement judgement, Progress& progress);

} // namespace turtlemaze
