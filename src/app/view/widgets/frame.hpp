#pragma once

#include "app/state/app.hpp"
#include "draw/maze/grid_painter.hpp"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace turtlemaze {

class ModeView;

/// A place that answers to the pointer. Its functions hold values only, as they outlive the frame.
struct Hotspot {
    Rect rect;
    std::string tooltip;
    std::function<std::optional<Action>(Vec at)> click;
    std::function<Action(Vec at)> scrub; ///< on a press, and on each move until the release
    std::function<Action(Vec at, float notches)> wheel;
    std::function<Action(Vec at, bool begins, bool erases)>
        paints;                   ///< leaves `pans` only the middle button
    std::optional<Viewport> pans; ///< dragging here moves this view
    bool stopsWheel = false;      ///< otherwise the wheel passes through it, to a list behind
};

/// One picture of the window in the making. Panels read the app, and add shapes and hotspots.
struct Frame {
    const App& app;
    const ModeView& mode;
    const Palette& palette;
    std::span<GridPainter> painters; ///< one for each pane, kept from frame to frame
    std::optional<Vec> pointer;      ///< empty if it is outside, or over something further front
    Rect window;
    float pixel; ///< the size of one of the screen's pixels
    Scene scene;
    std::vector<Hotspot> hotspots; ///< back to front
    Rect headerButtons;            ///< where their pop-ups hang from
    std::optional<Rect> maze;      ///< the first that is drawn
    /// Words beside what is pointed at, drawn last and at once.
    std::optional<std::pair<Rect, std::string>> hint;

    bool isPointingAt(Rect rect) const { return pointer && rect.contains(*pointer); }

    void onClick(Rect rect, Action action, std::string tooltip = {});
};

} // namespace turtlemaze
