#pragma once

#include "maze/goal_distance.hpp"
#include "replay/moment.hpp"
#include "replay/search_tree.hpp"

#include <cmath>

namespace turtlemaze {

/// A number that can stand on the squares.
enum class Value { Turn, G, H, F };
inline constexpr std::array<std::string_view, 4> valueNames = {"order", "g", "h", "f"};
inline constexpr std::array<std::string_view, 4> valueMeanings = {
    "order of visits", "g: cost so far", "h: distance to go", "f = g + h"};

/// What is known of one open square at one moment.
struct SquareFigures {
    std::array<std::optional<double>, 4> values;
    std::optional<Point> parent;
    std::size_t pushedAt = 0; ///< the step, for a square that waits

    std::optional<double> operator[](Value value) const { return values[static_cast<int>(value)]; }
    /// "(3, 4): visit 12, g 5, h 7, f 12, parent (3, 3)".
    std::string describe(Point square) const;
};

/// The tree of a recording, and the numbers that follow from it.
class SquareValues {
public:
    static constexpr int heatLevels = 16;
    struct Range {
        double lowest = HUGE_VAL;
        double highest = 0;
        bool hasFractions = false;
    };

    /// `recording` must outlive it.
    SquareValues(const Recording& recording, Progress& progress);

    const SearchTree& tree() const { return m_tree; }
    SquareFigures at(const Moment& moment, Point square) const;

    /// Over all the visits.
    Range rangeOf(Value value) const { return m_ranges[static_cast<int>(value)]; }
    std::size_t longestSpelling(Value value) const;
    /// For each square that is ever visited, where its value lies in that range, from 1 up.
    const Grid<std::uint8_t>& heatOf(Value value) const { return m_heat[static_cast<int>(value)]; }

private:
    std::array<double, 4> valuesOf(SearchTree::Index index) const;

    SearchTree m_tree;
    GoalDistance m_h;
    double m_weight;
    std::array<Range, 4> m_ranges;
    std::array<Grid<std::uint8_t>, 4> m_heat;
};

} // namespace turtlemaze
