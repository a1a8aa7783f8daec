#pragma once

#include "maze/maze.hpp"

#include <functional>

namespace turtlemaze {

/// Repeats of `pitch` pixels along an axis, each a wall of `wall` pixels and then floor, closed by
/// one more wall. With a `wall` of 0, each repeat is simply a square.
struct Spacing {
    int count = 0;
    double pitch = 1;
    double wall = 0;
    double offset = 0; ///< where the first begins: before the picture does, if that was cropped

    int squares() const { return wall > 0 ? 2 * count + 1 : count; }
    double edge(int square) const;
    /// Of what is left of the square, along `pixels` pixels.
    int middle(int square, int pixels) const;
};

/// The squares of a picture.
struct Lattice {
    Grid<Terrain> terrain;
    Spacing rows;
    Spacing cols;
    Point size{};              ///< of the picture
    bool hasGridLines = false; ///< between its tiles, which are no walls

    Point middleOf(int row, int col) const {
        return {cols.middle(col, size.x()), rows.middle(row, size.y())};
    }
};

/// Finds the evenly spaced squares that `pixels` were drawn from, if they are larger than a pixel.
std::optional<Lattice> findLattice(const Grid<Terrain>& pixels);

/// Whether the corridors are several pixels wide, as they are not where a pixel is a square.
bool looksScaled(const Grid<Terrain>& pixels);

/// Adds the walls that are too faint to be dark, as smoothing leaves a line thinner than a pixel.
/// `isShaded` tells whether a pixel is any darker than the ground.
void addFaintLines(Lattice& lattice, const std::function<bool(Point)>& isShaded);

/// Cuts off the margin around the outer wall, if there is such a wall. Returns where what is left
/// began.
Point cutMargin(Grid<Terrain>& pixels);

} // namespace turtlemaze
