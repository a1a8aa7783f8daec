#pragma once

#include "students/reading/student_output.hpp"
#include "students/run/execution.hpp"
#include "trace/text_form.hpp"

#include <optional>

namespace turtlemaze {

// How a program's bad ending is worded. The judge says what it does to the verdict.

/// Nothing if it finished. `printed` is the crash that the program's own last lines report.
std::optional<Mishap> mishapOf(const Execution& execution, const std::optional<Crash>& printed);

Mishap mishapOf(const TraceFault& fault);

/// Whether the events break off in a search: with calls open, if it `tellsReturns`, or after it has
/// gone on from a goal.
bool endsInSearch(const Trace& trace, const Maze& maze, bool tellsReturns);

/// A sentence on what most often stops a program before it has shown a search, or nothing.
std::string_view likelyCauseOfEnding(const Execution& execution);

} // namespace turtlemaze
