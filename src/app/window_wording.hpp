#pragma once

#include <string>

namespace turtlemaze {

/// `message` as the window says it: where it ends by advising a flag, it names a button instead.
std::string inWindowTerms(std::string message);

} // namespace turtlemaze
