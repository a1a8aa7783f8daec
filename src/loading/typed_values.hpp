#pragma once

#include "maze/point.hpp"
#include "trace/rules.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

// The values that a user types after a flag, in a link or in a lesson. Each function throws an
// Error that names `flag` and what it takes.

/// `value` in lower case, if it is one of `choices`.
std::string oneOf(std::string_view flag, const std::string& value,
                  const std::vector<std::string>& choices);

/// In an enum whose values have `names`.
template <typename Value>
Value parseName(std::string_view flag, const std::string& value,
                std::span<const std::string_view> names) {
    return *valueNamed<Value>(oneOf(flag, value, {names.begin(), names.end()}), names);
}
/// On, yes, true, 1 or nothing at all, or their opposites.
bool parseSwitch(std::string_view flag, const std::string& value);
double parseNumber(std::string_view flag, const std::string& value, double least, double most);

std::uint64_t parseCount(std::string_view flag, const std::string& value, std::uint64_t least,
                         std::uint64_t most);

Point parseSquare(std::string_view flag, const std::string& value);

} // namespace turtlemaze
