#pragma once

#include "app/actions/action.hpp"
#include "app/state/display/appearance.hpp"
#include "app/state/display/camera.hpp"
#include "app/state/outbox/outbox.hpp"
#include "lessons/setup.hpp"

#include <optional>

namespace turtlemaze {

/// How things are shown, whatever they are: the theme and scale, the camera and the panels'
/// switches.
class Display {
public:
    explicit Display(float desktopScale) : m_appearance(desktopScale) {}

    const Appearance& appearance() const { return m_appearance; }
    Appearance& appearance() { return m_appearance; }
    const Camera& camera() const { return m_camera; }
    Camera& camera() { return m_camera; }
    bool filesAreHovering() const { return m_filesAreHovering; }
    bool isBesideEditor() const { return m_isBesideEditor; }
    const Views& views() const { return m_views; }
    void show(const Views& views) { m_views = views; }
    std::optional<Value> value() const { return m_views.value; }
    std::size_t listScroll() const { return m_listScroll; }

    void scrollListToTop() { m_listScroll = 0; }
    /// What a following camera keeps in view, in squares.
    void setFocus(Vec focus) { m_focus = focus; }
    /// Lets time pass, and returns whether the camera has moved.
    bool advance(double seconds) { return m_camera.follow(m_focus, seconds); }

    bool isOn(Command command) const;

    void run(Command command, Outbox& out);

    bool take(const Action& action);

private:
    void changeScale(int notches, Outbox& out);

    Appearance m_appearance;
    Camera m_camera;
    Vec m_focus;
    Views m_views;
    bool m_isBesideEditor = false;
    bool m_filesAreHovering = false;
    std::size_t m_listScroll = 0;
};

} // namespace turtlemaze
