#pragma once

#include "export/export.hpp"
#include "support/tokens.hpp"

#include <charconv>

namespace turtlemaze {

// The values of flags. Each throws an Error that names `flag` and what it takes.

/// `value` in lower case, if it is one of `choices`.
std::string oneOf(std::string_view flag, const std::string& value,
                  const std::vector<std::string>& choices);

double parseNumber(std::string_view flag, const std::string& value, double least, double most);

std::uint64_t parseCount(std::string_view flag, const std::string& value, std::uint64_t least,
                         std::uint64_t most);

Point parseSquare(std::string_view flag, const std::string& value);

/// Rows and columns from "21x31".
std::pair<int, int> parseSize(const std::string& value);

/// "10-20", "10-", "10" or "all".
StepRange parseSteps(const std::string& value);

} // namespace turtlemaze
