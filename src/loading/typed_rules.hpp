#pragma once

#include "trace/rules.hpp"

#include <array>
#include <string>
#include <string_view>

namespace turtlemaze {

/// As the command line's flags, a link and a lesson all name them.
inline constexpr std::array<std::string_view, 7> ruleNames = {
    "order", "mark", "ties", "breadcrumbs", "diagonals", "heuristic", "weight"};

/// `flag` is one of those names, with or without dashes before it. Throws Error.
void setRule(Rules& rules, std::string_view flag, const std::string& value);
/// The value that setRule() takes to give it back.
std::string ruleAsTyped(const Rules& rules, std::string_view name);

} // namespace turtlemaze
