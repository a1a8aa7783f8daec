#pragma once

#include "maze/maze.hpp"

namespace turtlemaze {

/// Open squares that are connected to one another.
struct Region {
    std::size_t size = 0;
    Point farthest{}; ///< one of those that take the most moves to reach
};

/// Pours over the open squares of a terrain, each square once.
class Flood {
public:
    explicit Flood(Grid<Terrain> terrain) : m_dry(std::move(terrain)) {}

    /// Covers all that can be reached from `source`, which must be dry.
    Region pourFrom(Point source);

    /// Whether `square` is open and not covered yet.
    bool isDry(Point square) const { return m_dry[square] != Terrain::Wall; }

private:
    Grid<Terrain> m_dry;
};

/// The region of `terrain` with the most squares. Its size is 0 if all is wall.
Region largestRegion(const Grid<Terrain>& terrain);

} // namespace turtlemaze
