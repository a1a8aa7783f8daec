#pragma once

#include "maze/goal_distance.hpp"

namespace turtlemaze {

/// When a stack or queue search stops offering a square: once popped, or once pushed.
enum class Marking { OnPop, OnPush };

/// Which of two equally ranked entries leaves a priority queue first, by time of push.
enum class Ties { Last, First };

/// What becomes of a recursion's breadcrumbs: they stay, are never dropped, or are picked up by a
/// call that fails.
enum class Breadcrumbs { Keep, Never, Erase };
inline constexpr std::array<std::string_view, 3> breadcrumbsNames = {"keep", "none", "erase"};

inline constexpr double greatestWeight = 1e6;

/// The small rules in which courses differ. A search ignores those that are not for it.
struct Rules {
    Order order = compassOrder;
    Marking marking = Marking::OnPop;
    Ties ties = Ties::Last;
    Breadcrumbs breadcrumbs = Breadcrumbs::Keep;
    bool diagonals = false;
    std::optional<Metric> heuristic; ///< if not the one that suits the moves
    double weight = 1;

    Metric metric() const {
        return heuristic.value_or(diagonals ? Metric::Octile : Metric::Manhattan);
    }

    /// All in which a search looks, in order.
    std::vector<Direction> directions() const;

    bool operator==(const Rules&) const = default;
};

/// The value as users spell it.
constexpr std::string_view nameOf(Marking marking) {
    return marking == Marking::OnPop ? "pop" : "push";
}

/// The value as users spell it.
constexpr std::string_view nameOf(Ties ties) {
    return ties == Ties::Last ? "last" : "first";
}

constexpr std::string_view nameOf(Breadcrumbs breadcrumbs) {
    return breadcrumbsNames[static_cast<int>(breadcrumbs)];
}

/// The value that `word` names, in an enum whose values have `names`.
template <typename Value>
std::optional<Value> valueNamed(std::string_view word, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, word);
    return found == names.end() ? std::nullopt
                                : std::optional(static_cast<Value>(found - names.begin()));
}

} // namespace turtlemaze
