#pragma once

#include "export/export.hpp"
#include "loading/typed_values.hpp"
#include "support/tokens.hpp"

#include <charconv>

namespace turtlemaze {

// The values of flags. Each throws an Error that names `flag` and what it takes.

/// Rows and columns from "21x31".
std::pair<int, int> parseSize(const std::string& value);

/// "10-20", "10-", "10" or "all".
StepRange parseSteps(const std::string& value);

} // namespace turtlemaze
