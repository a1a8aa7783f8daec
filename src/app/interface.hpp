#pragma once

#include "app/view/window_view.hpp"

#include <array>
#include <deque>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

namespace turtlemaze {

enum class PointerButton { Left, Right, Middle };

/// What a host knows before the picture has given it a meaning. Places are in the window's pixels.
namespace input {

struct MovePointer {
    std::optional<Vec> pixels; ///< empty once it has left the window
};
struct Press {
    PointerButton button;
    Vec pixels;
};
struct Release {
    PointerButton button;
    Vec pixels;
};
struct TurnWheel {
    Vec pixels;
    float notches;
};
/// The release of a press may never come.
struct LoseFocus {};
/// A window that is hidden gets no pictures. One that is uncovered gets a new one.
struct Expose {
    bool isShown;
};

} // namespace input

using Input = std::variant<Action, input::MovePointer, input::Press, input::Release,
                           input::TurnWheel, input::LoseFocus, input::Expose>;

/// What a frame gives the host to do and to show.
struct Output {
    std::vector<Effect> effects;
    const Scene* scene = nullptr; ///< in units of Appearance::scale() pixels, until the next call
};

/// All that a host sees of the app. It joins the state to its view: input becomes actions, actions
/// change the state, and the state becomes a picture.
class Interface {
public:
    explicit Interface(Launch launch);

    /// Takes `inputs` from the front, until one has effects. The host starts those, puts the
    /// replies that come soon at the front, and calls again: so no input and no picture gets ahead
    /// of quick work. With all inputs taken and no effects left, it gives the picture, if that has
    /// changed.
    Output runOneFrame(std::deque<Input>& inputs);

    /// For a host that wants to begin on those of the start before its first frame.
    std::vector<Effect> takeEffects() { return std::exchange(m_effects, {}); }

    const App& app() const { return m_app; }
    /// Up to date with the inputs so far, whether or not the window is shown.
    const WindowPicture& picture();

private:
    struct Grip {
        PointerButton button;
        Hotspot hotspot;
        Vec start;
        bool isDrag = false;

        bool isPainting() const { return hotspot.paints && button != PointerButton::Middle; }
    };

    void take(Action action);
    void take(input::MovePointer move);
    void take(input::Press press);
    void take(input::Release release);
    void take(input::TurnWheel turn);
    void take(input::LoseFocus loss);
    void take(input::Expose exposure);
    /// Returns whether the picture may have changed.
    bool update(Action action);
    void invalidate() { m_isStale = m_needsShowing = true; }

    App m_app;
    std::vector<Effect> m_effects;

    std::array<GridPainter, SearchPanes::mostPanes> m_painters;
    WindowPicture m_picture;
    bool m_isStale = true;
    bool m_needsShowing = true;
    bool m_isShown = true;

    std::optional<Vec> m_pointer;
    std::optional<Grip> m_grip; ///< while a button is down
    std::optional<double> m_secondsToTooltip;
};

} // namespace turtlemaze
