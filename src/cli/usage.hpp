#pragma once

#include <string>
#include <vector>

namespace turtlemaze {

// Help for a command line that went wrong.

/// A command line that shows how `subcommand` is used; "" stands for the window.
std::string exampleOf(const std::string& subcommand);

/// " Did you mean 'solve'?" if `word` is a slip of the finger for one of `names`, or else nothing.
std::string suggestionFor(const std::string& word, const std::vector<std::string>& names);

} // namespace turtlemaze
