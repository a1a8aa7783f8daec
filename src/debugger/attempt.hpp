#pragma once

#include "replay/recording.hpp"
#include "students/run/attempts.hpp"

namespace turtlemaze {

/// A verdict, with the run ready to be replayed beside its source.
struct JudgedRun : RunVerdict {
    SharedRecording recording;
    int firstLine = 1;  ///< of the function that searches
    Listing faultyFile; ///< the one that `line` is in
};

struct Attempt {
    std::shared_ptr<const Execution> execution;
    JudgedRun run;
};

/// Diagnoses it. Where only the launcher saw the search, that is judged if the output shows
/// nothing. With `showsAll` the trace gets all that was seen, as long as that changes no verdict.
void examine(Trial& trial, bool showsAll, Progress& progress);

/// tryProgram(), and then all that the window shows of it.
Attempt debugProgram(const Execute& execute, const Assignment& assignment, bool mayBeInferred,
                     Progress& progress, const std::shared_ptr<const Execution>& earlier = nullptr);

} // namespace turtlemaze
