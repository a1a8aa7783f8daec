#pragma once

#include "trace/rules.hpp"

#include <cmath>
#include <numbers>

namespace turtlemaze {

/// A guess at the cost from a square to a goal, as a student might write it.
struct Heuristic {
    std::string name;
    double (*distance)(double rows, double cols);
    double weight = 1;

    double operator()(const Maze& maze, Point square) const;

    Heuristic times(double factor) const;
};

inline const Heuristic noHeuristic = {"zero", [](double, double) { return 0.0; }};

/// The distances that courses teach, the commonest first. None overestimates.
std::vector<Heuristic> usualHeuristics();

/// Those, and all the weaker ones that a student could write as easily.
std::vector<Heuristic> admissibleHeuristics();

/// Those that are right for a search by `rules`, the one that they name first.
std::vector<Heuristic> heuristicsFor(const Rules& rules, bool mustBeAdmissible);

/// Those that a student writes by mistake.
std::vector<Heuristic> overestimates();

} // namespace turtlemaze
