#pragma once

#include "app/state/display/settings.hpp"
#include "draw/scene/geometry.hpp"

#include <algorithm>

namespace turtlemaze {

/// The smallest window that the layout fits, in its own units.
inline constexpr Vec smallestLayout = {720, 520};
/// The same for one that is higher than wide, as on a phone. Panels then go under the maze.
inline constexpr Vec smallestUprightLayout = {360, 600};

/// The window's size and look: theme, scale and what is remembered of them.
class Appearance {
public:
    explicit Appearance(float desktopScale) : m_desktopScale(desktopScale) {}

    const Settings& settings() const { return m_settings; }
    void recall(const Settings& settings) { m_settings = settings; }

    const Palette& palette() const { return *m_settings.palette; }

    void nextTheme();

    /// Pixels to a unit of layout: what was asked for, as far as the window has room for it.
    float scale() const;

    /// For the back of a room, everything is as large as the window allows.
    bool isPresenting() const { return m_isPresenting; }
    void togglePresenting() { m_isPresenting = !m_isPresenting; }

    /// Returns false if there is no further scale that way.
    bool changeScale(int notches);

    void resize(Vec pixels, std::optional<float> desktopScale = {});
    Vec size() const { return m_pixels * (1 / scale()); }

    /// The size in pixels at which to open.
    Vec preferredPixels() const { return Vec{1280, 800} * m_desktopScale; }

private:
    float largestScale() const;

    float m_desktopScale;
    Settings m_settings;
    bool m_isPresenting = false;
    Vec m_pixels = preferredPixels();
};

} // namespace turtlemaze
