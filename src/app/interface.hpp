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
/// A key on the control that has the focus. An arrow moves a slider's knob, or the pointer over a
/// maze; any other presses the button, or the square that is pointed at.
struct Operate {
    std::string control;
    std::optional<Direction> arrow;
};
/// The release of a press may never come.
struct LoseFocus {};
/// A window that is hidden gets no pictures. One that is uncovered gets a new one.
struct Expose {
    bool isShown;
};

} // namespace input

using Input = std::variant<Action, input::MovePointer, input::Press, input::Release,
                           input::TurnWheel, input::Operate, input::LoseFocus, input::Expose>;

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

    /// Whether time can pass with nothing to show for it, so that a host may sleep until an input.
    bool isStill() const;
    /// The square of a maze that `hotspot` shows, if the pointer is on one.
    std::optional<Point> squarePointedAt(const Hotspot& hotspot) const;

    const App& app() const { return m_app; }
    /// Up to date with the inputs so far, whether or not the window is shown.
    const WindowPicture& picture();

private:
    struct Grip {
        PointerButton button;
        Hotspot hotspot;
        Vec start;
        bool isDrag = false;
        float swiped = 0; ///< how far down, that has been turned into scrolling

        bool isPainting() const { return hotspot.paints && button != PointerButton::Middle; }
    };

    void take(Action action);
    void take(input::MovePointer move);
    void take(input::Press press);
    void take(input::Release release);
    void take(input::TurnWheel turn);
    void take(const input::Operate& operation);
    void take(input::LoseFocus loss);
    void take(input::Expose exposure);
    void operateMaze(const Hotspot& hotspot, std::optional<Direction> arrow);
    /// A drag that has no other meaning scrolls the list under it, as a finger expects.
    void swipe();
    /// Returns whether anything there took it.
    bool turnWheelAt(Vec place, float notches);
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
    bool m_wasTickIdle = false; ///< the last action was a tick, and changed nothing

    std::optional<Vec> m_pointer;
    std::optional<Grip> m_grip; ///< while a button is down
    std::optional<double> m_secondsToTooltip;
};

} // namespace turtlemaze
