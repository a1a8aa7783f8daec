#include "app/view/lessons/lesson_views.hpp"
#include "app/view/widgets/button.hpp"

namespace turtlemaze {

namespace {

struct Offer {
    Command command;
    std::string_view title;
    std::string_view shortTitle;
    std::string_view detail;
};

} // namespace

static std::array<Offer, 3> offersFor(const Abilities& abilities) {
    const bool takesDrops = !abilities.whyNoDrops;
    return {{{Command::Lessons, "Take a lesson", "A lesson", "Ten minutes, with questions"},
             {Command::Open, "Open your own maze", "Your maze",
              takesDrops ? "Choose a file, or drop it here" : "Choose a file, or paste it"},
             {Command::OpenProgram, "Try your own program", "Your program",
              abilities.isWebPage ? "Write Python on this page"
              : takesDrops        ? "Drop Python or C++ here"
                                  : "Python or C++"}}};
}

void drawWelcome(Frame& frame, Rect& area) {
    if (!frame.app.isWelcoming())
        return;
    const Palette& palette = frame.palette;
    const float gap = frame.isNarrow() ? 6 : 12;
    area.takeTop(frame.isNarrow() ? 8 : 12);
    Rect row = area.takeTop(frame.isNarrow() ? 38 : 56).inset(frame.isNarrow() ? 8 : 16, 0);
    drawButton(frame, Rect::around(row.takeRight(32, gap / 2).centre(), 32, 32),
               {.action = Command::Leave,
                .tooltip = "Hide these offers (Esc)",
                .icon = Icon::Close,
                .style = ButtonStyle::Flat});
    const float width = std::floor((row.width - 2 * gap) / 3);
    for (const Offer& offer : offersFor(frame.app.abilities())) {
        Rect card = row.takeLeft(width, gap);
        const bool isFirst = offer.command == Command::Lessons;
        frame.scene.borderedBox(
            card, isFirst || frame.isPointingAt(card) ? palette.accentWash : palette.card,
            isFirst || frame.isPointingAt(card) ? palette.accent : palette.border, 10);
        frame.onClick(card, offer.command, std::string(offer.title));
        if (frame.isNarrow()) {
            frame.scene.text(card, offer.shortTitle, {13, palette.text, Font::Bold}, Align::Centre);
            continue;
        }
        card = card.inset(14, 7);
        frame.scene.text(card.takeTop(23), offer.title, {15, palette.text, Font::Bold});
        frame.scene.text(card, offer.detail, {13, palette.muted});
    }
}

} // namespace turtlemaze
