#pragma once

#include "students/run/execution.hpp"
#include "trace/trace.hpp"

#include <string>
#include <vector>

namespace turtlemaze {

// A student's source as the listing of a trace. A `@line` belongs to the event after it.

std::vector<std::string> linesOfSource(std::string_view source);

/// The whole of one of the program's files.
Listing listingOf(const std::string& file, const Execution& execution);

/// "line 12 of solver.py", or in a notebook "line 3 of cell 2 of solver.ipynb".
std::string describeLine(int line, const std::string& file, const Execution& execution);

/// Names the trace for the program, and makes the file that holds its search, or else its fault,
/// the listing. A step lights its lines one after another, and the last lights the fault's.
void narrateRun(Trace& trace, const Execution& execution, const Method& method, bool hasOwnEvents);

} // namespace turtlemaze
