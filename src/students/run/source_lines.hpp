#pragma once

#include "students/run/execution.hpp"
#include "trace/trace.hpp"

#include <optional>
#include <string>
#include <vector>

namespace turtlemaze {

// A student's source as the listing of a trace. A `@line` belongs to the event after it.

std::vector<std::string> linesOfSource(std::string_view source);

/// The line that made the last event of `step`.
std::optional<int> lineOfStep(const Trace& trace, std::size_t step);

/// Makes the file that holds the program's search, or else its fault, the trace's listing. A step
/// lights its lines one after another, and the last lights the fault's.
void showSource(Trace& trace, const Execution& execution, bool hasOwnEvents);

} // namespace turtlemaze
