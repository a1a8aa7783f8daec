#include "app/view/panels/panels.hpp"

namespace turtlemaze {

/// From left to right. Those at the end go into the menu first.
constexpr std::array toolbarCommands = {Command::Gallery, Command::Drive, Command::Compare,
                                        Command::Predict, Command::Edit,  Command::Export,
                                        Command::Help};

constexpr float toolbarMargin = 14;

/// How much room a search's tab gets. In a narrow window its number loses its box.
struct TabStyle {
    explicit TabStyle(float windowWidth)
        : isBoxed(windowWidth >= 1180), margin(windowWidth >= 1440 ? 8 : 4),
          gap(windowWidth >= 1440 ? 7
              : isBoxed           ? 4
                                  : 2) {}

    float numberWidth() const { return isBoxed ? 18 : 11; }
    float textSize() const { return isBoxed ? 14 : 13; }
    float widthFor(std::size_t index) const {
        return std::ceil(textWidth(allSearches()[index].shortLabel, {textSize(), {}, Font::Bold})) +
               (index < searchesWithKeys ? numberWidth() + gap : 3) + 2 * margin + 3;
    }

    bool isBoxed;
    float margin;
    float gap;
};

/// Takes its room from the left of `rect`.
static void drawTabNumber(Frame& frame, Rect& rect, std::size_t number, bool isSelected) {
    const Palette& palette = frame.palette;
    const TabStyle style(frame.window.width);
    const Rect chip = Rect::around(rect.takeLeft(style.numberWidth(), style.gap).centre(), 18, 18);
    if (style.isBoxed)
        frame.scene.box(
            chip, isSelected ? mix(palette.accent, palette.onAccent, 0.25F) : palette.background,
            4);
    frame.scene.text(chip, std::to_string(number),
                     {12, isSelected ? palette.onAccent : palette.muted, Font::Bold},
                     Align::Centre);
}

static void drawSearchTab(Frame& frame, Rect rect, std::size_t index) {
    const Palette& palette = frame.palette;
    const SearchPanes& panes = frame.app.panes();
    const Search& search = allSearches()[index];
    const bool isSelected = panes.selected().shows(search);
    const bool hasKey = index < searchesWithKeys;
    bool isShown = false;
    for (std::size_t pane = 0; pane < panes.paneCount(); ++pane)
        isShown = isShown || panes.pane(pane).narration.name == search.name;

    if (isShown || frame.isPointingAt(rect))
        frame.scene.box(rect,
                        isSelected ? palette.accent
                        : isShown  ? palette.accentWash
                                   : palette.row,
                        8);
    frame.onClick(rect, action::ChooseSearch{index},
                  fmt::format("{}: {}{}", search.label, search.motto,
                              hasKey ? fmt::format(" ({})", index + 1) : ""));
    const TabStyle style(frame.window.width);
    rect = rect.inset(style.margin, 0);
    if (hasKey)
        drawTabNumber(frame, rect, index + 1, isSelected);
    frame.scene.text(rect, search.shortLabel,
                     {style.textSize(), isSelected ? palette.onAccent : palette.text,
                      isSelected ? Font::Bold : Font::Text},
                     hasKey ? Align::Left : Align::Centre);
}

std::vector<Command> toolbarOverflow(float width) {
    float room = width - 2 * toolbarMargin - 44;
    for (std::size_t index = 0; index < allSearches().size(); ++index)
        room -= TabStyle(width).widthFor(index) + 2;
    std::vector<Command> overflow;
    for (const Command command : toolbarCommands) {
        room -= Button{.label = std::string(infoFor(command).label)}.width() + 6;
        if (room < 0)
            overflow.push_back(command);
    }
    return overflow;
}

void drawToolbar(Frame& frame, Rect bar) {
    frame.scene.box(bar, frame.palette.card);
    frame.scene.box({bar.x, bar.bottom() - 1, bar.width, 1}, frame.palette.border);
    Rect row = bar.inset(toolbarMargin, 10);
    for (std::size_t index = 0; index < allSearches().size(); ++index)
        drawSearchTab(frame, row.takeLeft(TabStyle(bar.width).widthFor(index), 2), index);

    Button more = buttonFor(frame, Command::Menu);
    const std::vector<Command> overflow = toolbarOverflow(bar.width);
    more.icon = Icon::More;
    more.isOn = more.isOn || std::ranges::any_of(overflow, [&](Command command) {
                    return frame.app.isOn(command);
                });
    takeButton(frame, row, more);
    for (std::size_t shown = toolbarCommands.size() - overflow.size(); shown > 0; --shown)
        takeButton(frame, row, buttonFor(frame, toolbarCommands[shown - 1]));
}

} // namespace turtlemaze
