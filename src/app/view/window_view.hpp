#pragma once

#include "app/view/widgets/frame.hpp"

#include <optional>
#include <span>
#include <vector>

namespace turtlemaze {

/// The window as it looks just now, in units of Appearance::scale() pixels.
struct WindowPicture {
    Scene scene;
    std::vector<Hotspot> hotspots; ///< back to front
    Telling telling;
};

struct Pointer {
    std::optional<Vec> place; ///< empty if it is outside
    bool wantsTooltip = false;
};

/// The whole view. It only reads `app`; the `painters` keep tiles from one picture to the next.
WindowPicture drawWindow(const App& app, Pointer pointer, std::span<GridPainter> painters);

/// Null if there is none at `point`.
const Hotspot* frontmostAt(const std::vector<Hotspot>& hotspots, Vec point);

} // namespace turtlemaze
