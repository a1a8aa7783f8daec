#pragma once

#include "support/words.hpp"

namespace turtlemaze {

/// The whole numbers on a line that holds nothing else but separators; otherwise none.
std::vector<std::int64_t> numbersOn(std::string_view line);

/// The words, in lower case, and the whole numbers of a line, in their order.
std::vector<std::string> tokensOn(std::string_view line);

} // namespace turtlemaze
