#include "grading/marking/grade.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace turtlemaze {

std::optional<double> Grade::share() const {
    if (verdict == Unreadable || mazes == 0)
        return std::nullopt;
    return static_cast<double>(passed) / static_cast<double>(mazes);
}

std::string_view nameOf(Grade::Verdict verdict) {
    constexpr std::array names = {"passed", "wrong", "unreadable"};
    return names.at(verdict);
}

std::string scoreText(double share, double points) {
    constexpr double nudge = 1e-7; // so that a half goes up, even if it came out a bit short
    return fmt::format("{:.12g}", std::round(share * points * 100 + nudge) / 100);
}

} // namespace turtlemaze
