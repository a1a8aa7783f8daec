#pragma once

#include "students/run/judged_run.hpp"

#include <string>
#include <vector>

namespace turtlemaze {

// Whether a program was given what it needs. Without that, nothing is held against it.

/// Whether it has shown more of a search than a start.
bool hasSearched(const Judgement& run);

/// Whether it did what a program does that makes no sense of its file.
bool seemsMisread(const Judgement& run);

/// Whether the program's source has the symbols of `handout` in quotes, and so was
/// written for that format.
bool namesSymbolsOf(const Handout& handout, const Execution& execution);

/// Whether it failed as one would that was written for another format.
bool mayNotReadItsFile(const Execution& execution, const Judgement& run);

/// Whether `method` goes by costs that the program was not given.
bool lacksCosts(const Execution& execution, const Method& method);

/// Makes `run` unreadable if the program lacked something. `tried` are its handouts, in words.
void weighSetUp(const Execution& execution, const Assignment& assignment,
                const std::vector<std::string>& tried, Judgement& run);

} // namespace turtlemaze
