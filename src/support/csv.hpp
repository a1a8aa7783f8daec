#pragma once

#include "support/words.hpp"

namespace turtlemaze {

/// One line of a CSV file. A cell that a spreadsheet would run as a formula gets an apostrophe
/// first.
std::string csvRow(const std::vector<std::string>& cells);

} // namespace turtlemaze
