#pragma once

#include "cli/arguments.hpp"
#include "cli/json.hpp"
#include "debugger/testing/test_program.hpp"

namespace turtlemaze {

// What the subcommands that run programs share.

/// The file or the command that was given. Throws Error, with `example`, unless just one was.
Program programIn(const Arguments& arguments, std::string_view example);

/// Reads the maze that --like names.
TestPlan planIn(const Arguments& arguments, Console& console);

/// With all that is piped in as the answers for each run.
RunOptions withAnswers(const Arguments& arguments);

/// `line`, `source` and `details`, as far as they are known.
void addPlaceTo(Json& json, const RunVerdict& run);

/// The line to change, with its text.
void printPlace(std::ostream& out, const RunVerdict& run, const Execution& execution);

} // namespace turtlemaze
