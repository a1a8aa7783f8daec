#pragma once

#include "cli/arguments.hpp"
#include "cli/usage.hpp"
#include "cli/values.hpp"
#include "formats/formats.hpp"

namespace turtlemaze {

// The flags that several subcommands share.

using Setter = std::function<void(const std::string&)>;

CLI::Option* addValue(CLI::App& command, const std::string& flag, const std::string& valueName,
                      const std::string& help, const Setter& set);

void addChoice(CLI::App& command, const std::string& flag, const std::vector<std::string>& choices,
               const std::string& help, const Setter& set);

/// The same for a flag whose first choice holds unless another is given.
void addSetting(CLI::App& command, const std::string& flag, const std::vector<std::string>& choices,
                const std::string& help, const Setter& set);

std::string symbolTyped(const std::string& word);

void addReadingOptions(CLI::App& command, ReadOptions& options);

void addRuleOptions(CLI::App& command, Rules& rules);

void addHeuristicOptions(CLI::App& command, Rules& rules);

void addSearchOptions(CLI::App& command, Arguments& arguments);

} // namespace turtlemaze
