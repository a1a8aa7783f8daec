#include "students/judge/key/heuristics.hpp"

namespace turtlemaze {

double Heuristic::operator()(const Maze& maze, Point square) const {
    double nearest = maze.goals().empty() ? 0 : HUGE_VAL;
    for (const Point goal : maze.goals())
        nearest = std::min(nearest, distance(std::abs(square.row() - goal.row()),
                                             std::abs(square.col() - goal.col())));
    return weight * nearest;
}

Heuristic Heuristic::times(double factor) const {
    return {fmt::format("{:.4g} times {}", factor, name), distance, factor};
}

std::vector<Heuristic> usualHeuristics() {
    return {
        {"the Manhattan distance", [](double rows, double cols) { return rows + cols; }},
        {"the straight-line distance",
         [](double rows, double cols) { return std::hypot(rows, cols); }},
        {"the Chebyshev distance", [](double rows, double cols) { return std::max(rows, cols); }},
        {"the octile distance",
         [](double rows, double cols) {
             return std::max(rows, cols) + (std::numbers::sqrt2 - 1) * std::min(rows, cols);
         }},
        {"the straight-line distance, rounded down",
         [](double rows, double cols) { return std::floor(std::hypot(rows, cols)); }},
        {"the straight-line distance, rounded",
         [](double rows, double cols) { return std::round(std::hypot(rows, cols)); }}};
}

std::vector<Heuristic> admissibleHeuristics() {
    std::vector<Heuristic> all = usualHeuristics();
    all.insert(all.end(),
               {noHeuristic,
                {"the distance in rows", [](double rows, double) { return rows; }},
                {"the distance in columns", [](double, double cols) { return cols; }},
                {"the lesser of the distances in rows and columns",
                 [](double rows, double cols) { return std::min(rows, cols); }},
                {"the straight-line distance, rounded up",
                 [](double rows, double cols) { return std::ceil(std::hypot(rows, cols)); }},
                {"half the Manhattan distance, rounded down",
                 [](double rows, double cols) { return std::floor((rows + cols) / 2); }}});
    for (const double weight : {0.5, 0.25, 0.75, 0.9, 0.8, 0.7, 0.6, 0.4, 0.3, 0.2, 0.1, 1.0 / 3})
        for (const int usual : {0, 1, 2})
            all.push_back(all[usual].times(weight));
    return all;
}

std::vector<Heuristic> heuristicsFor(const Rules& rules, bool mustBeAdmissible) {
    constexpr std::array<std::size_t, 4> placeOf = {0, 3, 1, 2}; // among the usual, by Metric
    const Heuristic named = rules.metric() == Metric::Zero
                                ? noHeuristic
                                : usualHeuristics()[placeOf[static_cast<int>(rules.metric())]];
    std::vector<Heuristic> all =
        mustBeAdmissible && rules.weight == 1 ? admissibleHeuristics() : usualHeuristics();
    if (mustBeAdmissible && rules.diagonals) {
        const Heuristic octile = usualHeuristics()[3];
        std::erase_if(all, [&](const Heuristic& one) {
            return one.weight * one.distance(1, 1) > octile.distance(1, 1) + 1e-9 ||
                   one.distance(3, 2) * one.weight > octile.distance(3, 2) + 1e-9;
        });
    }
    std::erase_if(all, [&](const Heuristic& one) { return one.name == named.name; });
    all.insert(all.begin(), named);
    for (Heuristic& one : all)
        one = rules.weight == 1 ? one : one.times(rules.weight);
    return all;
}

std::vector<Heuristic> overestimates() {
    std::vector<Heuristic> all = {{"the squared distance", [](double rows, double cols) {
                                       return rows * rows + cols * cols;
                                   }}};
    all.push_back(usualHeuristics().front()); // which does once there are diagonals
    for (const double weight : {2.0, 1.5, 3.0, 4.0, 5.0, 10.0})
        all.push_back(usualHeuristics().front().times(weight));
    return all;
}

} // namespace turtlemaze
