#pragma once

#include "replay/recording.hpp"
#include "students/run/execution.hpp"

namespace turtlemaze {

/// A run of a student's program, with its verdict, and ready to be replayed beside its source.
struct JudgedRun {
    Ending ending;
    Method method; ///< that it was judged as
    Report report;
    SharedRecording recording;
    std::optional<std::size_t> wrongStep; ///< of the recording, if it does not pass
    std::optional<int> line;              ///< of the fault in the student's source
    bool hasTalk = false;
};

/// If the search `mayBeInferred`, a program is judged as the one that its container or its squares
/// show. What it was found to have `lacked` is kept in its trace.
JudgedRun judge(const Execution& execution, const Assignment& assignment, bool mayBeInferred,
                Progress& progress, const std::string& lacked = {});

} // namespace turtlemaze
