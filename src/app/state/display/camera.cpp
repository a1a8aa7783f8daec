#include "app/state/display/camera.hpp"

#include <algorithm>
#include <cmath>

namespace turtlemaze {

void Camera::moveTo(const std::optional<Setup::Zoom>& zoom, bool follows) {
    fit();
    if (follows)
        toggleFollowing({});
    if (zoom) {
        m_side = zoom->side;
        m_focus = zoom->focus;
    }
}

std::optional<Setup::Zoom> Camera::place() const {
    return m_focus ? std::optional(Setup::Zoom{m_side, *m_focus}) : std::nullopt;
}

Viewport Camera::viewport(MazeShape shape, Rect area, float pixel) const {
    if (!m_focus)
        return {shape, area, pixel};
    // The middle of the view stays on the maze, so the maze cannot be lost: half a square in,
    // since a thin wall fills only the middle of its square. A following camera also stops at
    // the maze's edges, as nobody asked it to show the space beyond.
    const float side = Viewport(shape, area, pixel, m_side, {}).side();
    const auto confine = [&](float focus, int count, float length) {
        const auto size = static_cast<float>(count);
        const float margin = std::clamp(m_isFollowing ? length / side / 2 : 0, 0.5F, size / 2);
        return std::clamp(focus, margin, size - margin);
    };
    return {shape,
            area,
            pixel,
            m_side,
            {confine(m_focus->x, shape.cols, area.width),
             confine(m_focus->y, shape.rows, area.height)}};
}

void Camera::zoom(const Viewport& current, Vec anchor, float factor) {
    constexpr double largestSide = 200;
    m_side = std::min(largestSide, std::max(m_side, current.fittingSide()) * factor);
    if (m_side <= current.fittingSide()) {
        m_side = 0;
        if (!m_isFollowing)
            fit();
    } else if (!m_isFollowing) {
        const float side =
            Viewport(current.shape(), current.area(), current.pixel(), m_side, {}).side();
        m_focus = current.toSquares(anchor) + (current.area().centre() - anchor) * (1 / side);
    }
}

void Camera::pan(const Viewport& current, Vec by) {
    m_focus = current.toSquares(current.area().centre() - by);
    m_isFollowing = false;
}

void Camera::toggleFollowing(Vec turtle) {
    constexpr double comfortableSide = 24;
    m_isFollowing = !m_isFollowing;
    if (m_isFollowing) {
        m_side = std::max(m_side, comfortableSide);
        m_focus = turtle;
    }
}

bool Camera::follow(Vec turtle, double seconds) {
    if (!m_isFollowing || m_focus == turtle)
        return false;
    constexpr float mostLag = 6; // squares, so that a fast turtle stays in view
    const Vec lag = (*m_focus - turtle) * static_cast<float>(std::exp(-6 * seconds));
    m_focus = lag.length() < 0.02F ? turtle : turtle + lag * std::min(1.F, mostLag / lag.length());
    return true;
}

} // namespace turtlemaze
