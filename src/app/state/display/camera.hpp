#pragma once

#include "draw/scene/viewport.hpp"

#include <optional>

namespace turtlemaze {

/// Which part of the maze is in view. Until it is zoomed or panned, that is all of it.
class Camera {
public:
    Camera() = default;
    /// Squares are `side` wide, and `focus`, in squares, is in the middle.
    Camera(double side, Vec focus, bool isFollowing)
        : m_side(side), m_focus(focus), m_isFollowing(isFollowing) {}
    double side() const { return m_side; }
    const std::optional<Vec>& focus() const { return m_focus; }

    Viewport viewport(MazeShape shape, Rect area, float pixel) const;

    /// Zooms so that what is under `anchor` in `current` stays there.
    void zoom(const Viewport& current, Vec anchor, float factor);

    void pan(const Viewport& current, Vec by);

    void fit() { *this = Camera(); }
    bool isFitted() const { return !m_focus; }

    bool isFollowing() const { return m_isFollowing; }

    void toggleFollowing(Vec turtle);

    /// Glides towards `turtle` if it is following. Returns whether it moved.
    bool follow(Vec turtle, double seconds);

private:
    double m_side = 0;
    std::optional<Vec> m_focus; ///< in squares
    bool m_isFollowing = false;
};

} // namespace turtlemaze
