#pragma once

#include "draw/scene/viewport.hpp"
#include "lessons/setup.hpp"

#include <optional>

namespace turtlemaze {

/// Which part of the maze is in view. Until it is zoomed or panned, that is all of it.
class Camera {
public:
    /// With no `zoom`, it fits the maze, unless it follows the turtle.
    void moveTo(const std::optional<Setup::Zoom>& zoom, bool follows);
    std::optional<Setup::Zoom> place() const;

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
