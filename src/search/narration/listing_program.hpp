#pragma once

#include "trace/narration.hpp"

namespace turtlemaze {

/// The listing as text to copy. One in Python or C++ comes inside a whole program, which runs it by
/// the same rules.
std::string textOfListing(const Narration& words, Language language);

} // namespace turtlemaze
