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

    // For the keyboard and a screen reader, which reach only what has a name.
    std::string name;
    bool isOn = false;
    /// Where the knob is of something that scrubs, on the line along which it moves.
    struct Knob {
        Vec from;
        Vec to;
        double share;
        double stride; ///< of one key press
    };
    std::optional<Knob> knob;
};

/// A line of a student's program that an editor is to light.
struct LitLine {
    std::string file;
    int number;
    bool isFault;
};

/// What a picture says besides its shapes.
struct Telling {
    std::string narration; ///< what is going on, as a screen reader is to say it
    std::optional<LitLine> litLine;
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
    std::optional<Rect> listing;   ///< which a pop-up that changes it must leave in view
    std::optional<Rect> maze;      ///< the first that is drawn
    /// Words beside what is pointed at, drawn last and at once.
    std::optional<std::pair<Rect, std::string>> hint;

    Telling telling;

    /// Whether panels must go under the maze, and not beside it.
    bool isNarrow() const { return window.width < smallestLayout.x - 1; }
    /// They wait for the pointer to come to `rect`, except on a web page, which may have no keys or
    /// pointer.
    bool showsPresentersButtons(Rect rect) const {
        return isPointingAt(rect) || app.abilities().isWebPage;
    }
    void say(std::string_view words);
    bool isPointingAt(Rect rect) const { return pointer && rect.contains(*pointer); }

    Hotspot& onClick(Rect rect, Action action, std::string name, std::string tooltip = {});
};

} // namespace turtlemaze
