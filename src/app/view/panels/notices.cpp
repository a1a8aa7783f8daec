#include "app/view/panels/panels.hpp"
#include "app/view/widgets/dialog.hpp"

namespace turtlemaze {

static void drawProgress(Frame& frame, const Busy& busy) {
    Rect rect = Rect::around(frame.window.centre(), 340, 80);
    drawFloatingCard(frame, rect);
    rect = rect.inset(16, 14);
    const Rect bar = rect.takeBottom(8, 14);
    Button cancel = buttonFor(frame, Command::Leave);
    cancel.label = "Cancel";
    takeButton(frame, rect, cancel);
    frame.scene.text(rect, fmt::format("{}… {:.0f}%", busy.activity, 100 * busy.fraction),
                     {15, frame.palette.text, Font::Bold});
    frame.scene.box(bar, frame.palette.border, 4);
    frame.scene.box(
        {bar.x, bar.y, std::max(8.F, bar.width * static_cast<float>(busy.fraction)), bar.height},
        frame.palette.accent, 4);
}

static void drawDropHighlight(Frame& frame) {
    const Palette& palette = frame.palette;
    frame.scene.box(frame.window, palette.accent.faded(0.25F));
    frame.scene.outline(frame.window.inset(6), palette.accent, 14, 5);
    const Rect label = Rect::around(frame.window.centre(), 300, 72);
    frame.scene.box(label, palette.accent, 14);
    frame.scene.text(label, "Drop to open", {26, palette.onAccent, Font::Bold}, Align::Centre);
}

void drawNotices(Frame& frame) {
    if (const std::optional<Busy> busy = frame.app.busy())
        drawProgress(frame, *busy);
    // It lies over the maze's top wall, where it covers no words. On a dialog it would.
    const bool hasDialog = frame.app.overlays().current() == Overlay::Help ||
                           frame.app.overlays().current() == Overlay::Gallery;
    if (const std::string& toast = frame.app.messages().toast; !toast.empty() && !hasDialog)
        drawTooltip(frame,
                    {frame.maze.value_or(frame.window).centre().x,
                     frame.maze.value_or(frame.window).y - 2, 0, 0},
                    toast);
    if (frame.hint)
        drawTooltip(frame, frame.hint->first, frame.hint->second);
    if (frame.app.display().filesAreHovering())
        drawDropHighlight(frame);
}

} // namespace turtlemaze
