#pragma once

#include <CLI/CLI.hpp>

#include <string>
#include <vector>

namespace turtlemaze {

// Help for a command line that went wrong.

/// A command line that shows how `subcommand` is used; "" stands for the window.
std::string exampleOf(const std::string& subcommand);

/// What is wrong with a command line that CLI11 refused, and one that works.
std::string explainUsage(const CLI::App& program, const CLI::ParseError& failure);

/// Turns "help" into --help, and throws Error for a misspelt subcommand. Left alone, either would
/// be taken for a maze, as a file of that name still is.
void catchMisspeltSubcommand(CLI::App& program, std::vector<std::string>& words);

} // namespace turtlemaze
