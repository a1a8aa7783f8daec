#include "app/view/panels/panels.hpp"
#include "app/view/popups/popups.hpp"
#include "app/view/widgets/dialog.hpp"

namespace turtlemaze {

void drawMoreSearches(Frame& frame) {
    constexpr float rowHeight = 48;
    constexpr float width = 330;
    const Palette& palette = frame.palette;
    const auto count = static_cast<float>(allSearches().size() - searchesWithTabs);
    Rect list{std::min(leftOfMoreSearches(frame), frame.window.right() - width - 14),
              toolbarHeight - 4, width, rowHeight * count + 12};
    drawPopUp(frame, list);
    list = list.inset(6);
    for (std::size_t index = searchesWithTabs; index < allSearches().size(); ++index) {
        const Search& search = allSearches()[index];
        const bool isSelected = frame.app.panes().selected().shows(search);
        Rect row = list.takeTop(rowHeight);
        frame.onClick(row, action::ChooseSearch{index}, std::string(search.label)).isOn =
            isSelected;
        if (isSelected || frame.isPointingAt(row))
            frame.scene.box(row, isSelected ? palette.accentWash : palette.row, 6);
        const Rect chip = Rect::around(row.takeLeft(38).centre(), 20, 20);
        if (index < searchesWithKeys) {
            frame.scene.borderedBox(chip, palette.card, palette.border, 5);
            frame.scene.text(chip, std::to_string(index + 1), {12, palette.muted, Font::Bold},
                             Align::Centre);
        }
        row = row.inset(0, 5);
        frame.scene.text(row.takeTop(20), search.label, {14, palette.text, Font::Bold});
        frame.scene.text(row, search.motto, {12, palette.muted});
    }
}

} // namespace turtlemaze
