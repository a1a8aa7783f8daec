#pragma once

#include "students/reading/squares.hpp"
#include "students/verdict/report.hpp"

namespace turtlemaze {

/// Some squares, taken for a way from the start to a goal.
struct Route {
    std::vector<Point> squares; ///< from the start, as far as it can be walked
    std::optional<Cause> fault;
    std::optional<Point> faultAt;
    bool crossesItself = false;
    std::vector<std::string> harmless;
};

/// A list may run either way, and leave out either end.
Route routeAlong(const Maze& maze, const SquareList& list);

/// The way from the start to a goal over every one of the `drawn` squares, if one is found.
std::optional<Route> routeOver(const Maze& maze, const SquareSet& drawn);

/// Whether no square of `route` lies beside any but those before and after it, so that a drawing
/// of it can mean nothing else.
bool isThin(const Maze& maze, const Route& route);

/// Judges routes by what one search promises of its path.
class PathPromise {
public:
    /// `best` is that search's own path.
    PathPromise(const Maze& maze, const Method& method, const std::vector<Point>& best)
        : m_maze(maze), m_method(method), m_best(lengthOf(best)) {}

    /// The verdict `path` or `wrong`.
    Report judge(const Route& route) const;

    /// Whether the search's path is a shortest or a cheapest one.
    bool promisesBest() const;
    /// In moves or in cost, whichever the search minds.
    double lengthOf(const std::vector<Point>& path) const;

private:
    const Maze& m_maze;
    Method m_method;
    double m_best;
};

} // namespace turtlemaze
