#include "app/state/display/display.hpp"

#include "app/actions/handle.hpp"
#include "support/error.hpp"

namespace turtlemaze {

/// Stores one of `settings`, and leaves the others as another window may have stored them.
template <typename Kind>
static effect::ChangeSettings storing(const Settings& settings, Kind Settings::*setting) {
    return {[=](const std::optional<std::string>& stored) {
        Settings merged = settings;
        try {
            merged = settingsIn({.text = stored});
        } catch (const Error&) { // damaged settings are written afresh
        }
        merged.*setting = settings.*setting;
        return textOf(merged, stored);
    }};
}

bool Display::isOn(Command command) const {
    return (command == Command::Frontier && m_views.frontier) ||
           (command == Command::SidePanel && m_views.sidePanel) ||
           (command == Command::Values && m_views.value) ||
           (command == Command::Tree && m_views.tree) ||
           (command == Command::Present && m_appearance.isPresenting()) ||
           (command == Command::Follow && m_camera.isFollowing());
}

void Display::run(Command command, Outbox& out) {
    switch (command) {
    case Command::Frontier:
        m_views.frontier = !m_views.frontier;
        return;
    case Command::SidePanel:
        m_views.sidePanel = !m_views.sidePanel;
        return;
    case Command::Values:
        m_views.value =
            !m_views.value ? Value::Turn
            : m_views.value == Value::F
                ? std::nullopt
                : std::optional(static_cast<Value>(static_cast<int>(*m_views.value) + 1));
        return;
    case Command::Tree:
        m_views.tree = !m_views.tree;
        return;
    case Command::Present:
        return m_appearance.togglePresenting();
    case Command::Fit:
        return m_camera.fit();
    case Command::Follow:
        return m_camera.toggleFollowing(m_focus);
    case Command::Theme:
        m_appearance.nextTheme();
        out.messages.remark(fmt::format("Theme: {}", m_appearance.palette().name));
        return out.effects.add(storing(m_appearance.settings(), &Settings::palette));
    case Command::Larger:
        return changeScale(1, out);
    case Command::Smaller:
        return changeScale(-1, out);
    default:
        return;
    }
}

bool Display::take(const Action& action) {
    using namespace action;
    return handle(
        action, [&](Resize resize) { m_appearance.resize(resize.pixels, resize.desktopScale); },
        [&](ShowValue show) { m_views.value = show.value; },
        [&](ScrollList scroll) { m_listScroll = scroll.row; },
        [&](const Zoom& zoom) { m_camera.zoom(zoom.viewport, zoom.anchor, zoom.factor); },
        [&](const Pan& pan) { m_camera.pan(pan.viewport, pan.by); },
        [&](NoteEditor editor) { m_isBesideEditor = editor.isOpen; },
        [&](HoverFiles hover) { m_filesAreHovering = hover.isHovering; });
}

void Display::changeScale(int notches, Outbox& out) {
    if (!m_appearance.changeScale(notches))
        return out.messages.remark(notches > 0 ? "This window has no room for a larger interface."
                                               : "This is the smallest interface.");
    out.messages.remark(fmt::format("Interface scale: {:.0f}%", 100 * m_appearance.scale()));
    out.effects.add(storing(m_appearance.settings(), &Settings::scale));
}

} // namespace turtlemaze
