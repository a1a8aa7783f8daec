#pragma once

#include "draw/scene/palette.hpp"
#include "draw/scene/scene.hpp"

namespace turtlemaze {

/// Draws the signs that stand on squares, for the maze and for its legend alike.
/// Each takes the middle of a square and the room that the square offers.
class MarkPainter {
public:
    MarkPainter(Scene& scene, const Palette& palette, const Viewport& viewport);

    void start(Vec centre, float room) const;

    void goal(Vec centre, float room) const;

    /// The goal's flag at the corner of its square, clear of whatever stands there.
    void raisedGoal(Vec centre, float room) const;

    /// A small arrowhead on the edge between a square and its parent, pointing at the parent.
    void parentArrow(Point square, Point parent, Color color, float scale = 1) const;

    void breadcrumb(Vec centre, float room) const;

    void explored(Vec centre, float room) const;

    /// A square that a limit on moves has cut off.
    void cutOff(Vec centre, float room) const;

    /// Rings the two squares on which two searches meet.
    void meeting(Point one, Point other) const;

    void deadEnd(Vec centre, float room) const;

    void pathBead(Vec centre, float room) const;

    /// A square in the frontier. `place` counts from 1 for the next out; 0 leaves it unnumbered.
    /// With `isBesideCost` it keeps out of the top left corner. One from the goal's end is round.
    void waiting(Vec centre, float room, int place, bool isBesideCost = false,
                 bool isFromGoal = false) const;

    // Lines between two squares.
    void pen(Vec from, Vec to) const { link(from, to, 0.2F, m_palette.pen); }
    void path(Vec from, Vec to) const;

    void scan(Vec from, Vec to) const;
    /// One that branches off a diagonal scan.
    void sideScan(Vec from, Vec to) const;

    void link(Vec from, Vec to, float thickness, Color color) const;

    /// An outline that draws the eye to `square`.
    void ring(Point square, Color color) const;

private:
    Rect squareAround(Vec centre, float size) const;

    Scene& m_scene;
    const Palette& m_palette;
    Viewport m_viewport;
};

} // namespace turtlemaze
