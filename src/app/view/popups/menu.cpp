#include "app/view/popups/popups.hpp"
#include "app/view/widgets/dialog.hpp"

namespace turtlemaze {

void drawMenu(Frame& frame) {
    using enum Command;
    std::vector<Command> commands = toolbarOverflow(frame);
    commands.insert(commands.end(),
                    {Lessons, Generate, Open, OpenProgram, OpenOutput, Paste, Symbols, Save, Export,
                     View, SidePanel, Present, Fit, Theme, Larger, Smaller, FullScreen, Quit});

    std::erase_if(commands,
                  [&](Command command) { return !frame.app.abilities().offers(command); });
    const Palette& palette = frame.palette;
    const auto count = static_cast<float>(commands.size());
    const float rowHeight =
        std::min(30.F, std::floor((frame.window.height - toolbarHeight - 20) / count));
    Rect list{frame.window.right() - 274, toolbarHeight - 4, 260, rowHeight * count + 12};
    drawPopUp(frame, list);
    list = list.inset(6);
    for (const Command command : commands) {
        const CommandInfo& info = infoFor(command);
        const bool isEnabled = frame.app.isEnabled(command);
        Rect row = list.takeTop(rowHeight);
        if (isEnabled)
            frame.onClick(row, command, std::string(info.label)).isOn = frame.app.isOn(command);
        if (isEnabled && frame.isPointingAt(row))
            frame.scene.box(row, palette.accentWash, 6);
        drawIcon(frame.scene, frame.app.isOn(command) ? Icon::Tick : Icon::None,
                 row.takeLeft(28).centre(), 14, palette.accent);
        row.takeRight(8);
        if (!info.keys.empty())
            row.takeRight(
                frame.scene.text(row, nameOf(info.keys.front()), {13, palette.muted}, Align::Right),
                8);
        frame.scene.text(row, info.label, {14, isEnabled ? palette.text : palette.faint});
    }
}

} // namespace turtlemaze
