#include "app/view/panels/panels.hpp"

namespace turtlemaze {

void drawBanner(Frame& frame, Rect& area) {
    const std::optional<Banner>& banner = frame.app.messages().banner;
    if (!banner)
        return;
    const Palette& palette = frame.palette;
    const TextStyle style{13, palette.text};
    std::string words;
    for (const std::string& line : banner->lines)
        words += printable(line) + ' ';

    const std::size_t mostLines = area.height < 500 ? 4 : 6;
    Rect rect =
        area.takeTop(42 + paragraphHeight(trimmed(words), style, area.width - 28, mostLines), 10);
    const bool isFailure = banner->kind == Banner::Kind::Failure;
    const bool isAboutReading = banner->kind == Banner::Kind::Reading;
    if (isFailure)
        frame.scene.borderedBox(rect, palette.errorWash, palette.error, 10);
    else if (banner->kind == Banner::Kind::Success)
        frame.scene.borderedBox(rect, palette.accentWash, palette.accent, 10);
    else
        frame.scene.borderedBox(rect, palette.litLine, palette.litEdge, 10);
    Rect header = rect.takeTop(33).inset(6, 0);
    header.takeTop(5);
    takeButton(frame, header,
               {.action = action::DismissBanner{},
                .tooltip = "Dismiss (Esc)",
                .icon = Icon::Close,
                .style = ButtonStyle::Flat});
    if (!isFailure && frame.app.isEnabled(Command::CheckOutput)) {
        Button check = buttonFor(frame, Command::CheckOutput);
        check.style = ButtonStyle::Filled;
        takeButton(frame, header, check);
    } else if (isAboutReading) {
        for (const Command command :
             {Command::MoveGoal, Command::MoveStart, Command::SwapWalls, Command::Symbols}) {
            Button button = buttonFor(frame, command);
            button.textSize = 12;
            if (command == Command::SwapWalls && rect.width < 700)
                button.label = "Swap";
            if (button.isEnabled &&
                !(command == Command::Symbols && (button.isOn || rect.width < 420)))
                drawButton(frame, header.takeRight(button.width(), 5).inset(0, 2), button);
        }
    }
    header.takeLeft(8);
    frame.scene.text(header, header.width < 210 && isAboutReading ? "Check this" : banner->title,
                     {14, isFailure ? palette.error : palette.text, Font::Bold});
    frame.scene.paragraph(rect.inset(14, 0), trimmed(words), style);
}

} // namespace turtlemaze
