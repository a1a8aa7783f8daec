#include "app/state/popups/overlays.hpp"

#include "app/actions/handle.hpp"

#include <algorithm>
#include <array>

namespace turtlemaze {

namespace {

struct OverlayRow {
    Overlay overlay;
    Command command;
};

constexpr std::array overlayRows = {OverlayRow{Overlay::Help, Command::Help},
                                    OverlayRow{Overlay::Gallery, Command::Gallery},
                                    OverlayRow{Overlay::Menu, Command::Menu},
                                    OverlayRow{Overlay::Rules, Command::Rules},
                                    OverlayRow{Overlay::View, Command::View},
                                    OverlayRow{Overlay::Generate, Command::Generate},
                                    OverlayRow{Overlay::Export, Command::Export},
                                    OverlayRow{Overlay::Keys, Command::Keys},
                                    OverlayRow{Overlay::Lessons, Command::Lessons},
                                    OverlayRow{Overlay::Searches, Command::Searches}};

} // namespace

// Generate makes another maze each time, so it is no switch.
bool Overlays::isOn(Command command) const {
    const auto* row = std::ranges::find(overlayRows, command, &OverlayRow::command);
    return row != overlayRows.end() && row->overlay == m_current && command != Command::Generate;
}

void Overlays::run(Command command) {
    using enum Command;
    // The menu stays for the commands that one presses several times over.
    const bool keepsMenu =
        command == Leave || command == Theme || command == Larger || command == Smaller;
    if (const auto* row = std::ranges::find(overlayRows, command, &OverlayRow::command);
        row != overlayRows.end())
        m_current = isOn(command) ? Overlay::None : row->overlay;
    else if (switchesMode(command) || command == Present ||
             (m_current == Overlay::Menu && !keepsMenu))
        close();
}

bool Overlays::take(const Action& action) {
    if (m_current == Overlay::Searches && std::holds_alternative<action::ChooseSearch>(action))
        close();
    return handle(action, [&](const action::TypeInto& into) { m_typing.begin(into); });
}

void Overlays::close() {
    m_current = Overlay::None;
    m_typing.cancel();
}

} // namespace turtlemaze
