#pragma once

#include "support/error.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <filesystem>
#include <map>
#include <numeric>
#include <utility>

namespace turtlemaze {

// Help for a command line that went wrong.

/// A command line that shows how `subcommand` is used; "" stands for the window.
std::string exampleOf(const std::string& subcommand);

/// The fewest letters to add, drop or change to make `from` into `to`.
std::size_t editDistance(std::string_view from, std::string_view to);

/// " Did you mean 'solve'?" if `word` is a slip of the finger for one of `names`, or else nothing.
std::string suggestionFor(const std::string& word, const std::vector<std::string>& names);

/// What is wrong with a command line that CLI11 refused, and one that works.
std::string explainUsage(const CLI::App& program, const CLI::ParseError& failure);

/// Turns "help" into --help, and throws Error for a misspelt subcommand. Left alone, either would
/// be taken for a maze, as a file of that name still is.
void catchMisspeltSubcommand(CLI::App& program, std::vector<std::string>& words);

} // namespace turtlemaze
