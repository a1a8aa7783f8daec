#pragma once

#include "debugger/testing/test_program.hpp"

namespace turtlemaze {

// Commands for a person to paste into a shell.

/// `word` as one argument, whatever it holds.
std::string shellQuoted(std::string_view word);

/// `path` so that it is not taken for a flag either.
std::string shellPath(const std::string& path);

/// " -a bfs --order NESW": the search if `namesSearch`, and those of its rules that are unusual.
std::string searchFlags(const Method& method, bool namesSearch);

/// Saves the maze that `result` failed on, and plays `program` on it with these `answers`.
std::string replayCommand(const TestResult& result, const std::string& program,
                          const std::string& answers);

} // namespace turtlemaze
