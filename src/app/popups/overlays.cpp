#include "app/popups/overlays.hpp"

#include "app/panels/panels.hpp"

namespace turtlemaze {

namespace {

struct OverlayRow {
    Overlay overlay;
    Command command;
    void (*draw)(Frame&);
};

constexpr std::array overlayRows = {OverlayRow{Overlay::Help, Command::Help, drawHelp},
                                    OverlayRow{Overlay::Gallery, Command::Gallery, drawGallery},
                                    OverlayRow{Overlay::Menu, Command::Menu, drawMenu},
                                    OverlayRow{Overlay::Rules, Command::Rules, drawRules},
                                    OverlayRow{Overlay::View, Command::View, drawViewChoices},
                                    OverlayRow{Overlay::Generate, Command::Generate, drawGenerator},
                                    OverlayRow{Overlay::Export, Command::Export, drawExport}};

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
    return handle(action, [&](const action::TypeInto& into) { m_typing.begin(into); });
}

void drawOverlay(Frame& frame, Overlay overlay) {
    if (overlay != Overlay::None)
        std::ranges::find(overlayRows, overlay, &OverlayRow::overlay)->draw(frame);
}

} // namespace turtlemaze
