#include "app/view/panels/panels.hpp"

namespace turtlemaze {

/// From left to right.
constexpr std::array toolbarCommands = {Command::Gallery, Command::Drive, Command::Compare,
                                        Command::Predict, Command::Edit,  Command::Help};
/// The order in which they go into the menu, for lack of room.
constexpr std::array leastNeededFirst = {Command::Gallery, Command::Edit,    Command::Drive,
                                         Command::Compare, Command::Predict, Command::Help};

namespace {

/// A search's button, or the one that opens the list of the others.
struct SearchTab {
    std::string_view label;
    std::optional<std::size_t> key; ///< shown where there is room
    bool opensList = false;
    bool isSelected = false;
    bool isShown = false; ///< in some pane
};

} // namespace

static float marginOfToolbar(const Frame& frame) {
    return frame.isNarrow() ? 6 : 14;
}

static float marginOfTab(const Frame& frame) {
    return frame.window.width >= 960 ? 10 : 6;
}

static TextStyle styleOf(const Frame& frame, const SearchTab& tab) {
    return {frame.isNarrow() ? 13.F : 14.F,
            tab.isSelected ? frame.palette.onAccent : frame.palette.text,
            tab.isSelected ? Font::Bold : Font::Text};
}

static float widthOf(const Frame& frame, const SearchTab& tab) {
    return std::ceil(textWidth(tab.label, {styleOf(frame, tab).size, {}, Font::Bold})) +
           (tab.key ? 24.F : 0.F) + (tab.opensList ? 16.F : 0.F) + 2 * marginOfTab(frame) + 1;
}

/// The last stands for all the others, and bears the name of the one that is selected.
static std::vector<SearchTab> searchTabs(const Frame& frame) {
    const SearchPanes& panes = frame.app.panes();
    std::vector<SearchTab> tabs(searchesWithTabs + 1, {.label = infoFor(Command::Searches).label});
    tabs.back().opensList = true;
    for (std::size_t index = 0; index < allSearches().size(); ++index) {
        const Search& search = allSearches()[index];
        SearchTab& tab = tabs[std::min(index, searchesWithTabs)];
        const bool isSelected = panes.selected().shows(search);
        if (!tab.opensList || isSelected)
            tab.label = search.shortLabel;
        if (!tab.opensList && frame.window.width >= 780)
            tab.key = index + 1;
        tab.isSelected |= isSelected;
        for (std::size_t pane = 0; pane < panes.paneCount(); ++pane)
            tab.isShown |= panes.pane(pane).narration.name == search.name;
    }
    return tabs;
}

static void drawSearchTab(Frame& frame, Rect rect, const SearchTab& tab) {
    const Palette& palette = frame.palette;
    const TextStyle style = styleOf(frame, tab);
    if (tab.isShown || frame.isPointingAt(rect))
        frame.scene.box(rect,
                        tab.isSelected ? palette.accent
                        : tab.isShown  ? palette.accentWash
                                       : palette.row,
                        8);
    rect = rect.inset(marginOfTab(frame), 0);
    if (tab.key) {
        const Rect chip = Rect::around(rect.takeLeft(18, 6).centre(), 18, 18);
        frame.scene.box(
            chip,
            tab.isSelected ? mix(palette.accent, palette.onAccent, 0.25F) : palette.background, 4);
        frame.scene.text(chip, std::to_string(*tab.key),
                         {12, tab.isSelected ? palette.onAccent : palette.muted, Font::Bold},
                         Align::Centre);
    }
    if (tab.opensList)
        drawIcon(frame.scene, Icon::Down, rect.takeRight(12, 4).centre(), 13, style.color);
    frame.scene.text(rect, tab.label, style, tab.key ? Align::Left : Align::Centre);
}

float leftOfMoreSearches(const Frame& frame) {
    float left = marginOfToolbar(frame);
    for (const SearchTab& tab : searchTabs(frame))
        left += tab.opensList ? 0 : widthOf(frame, tab) + 2;
    return left;
}

std::vector<Command> toolbarOverflow(const Frame& frame) {
    // With room for the longest name, so that no button comes and goes with the search.
    float room = frame.window.width - leftOfMoreSearches(frame) - marginOfToolbar(frame) - 38 -
                 widthOf(frame, {.label = "Dijkstra", .opensList = true});
    std::vector<Command> overflow;
    for (auto command = leastNeededFirst.rbegin(); command != leastNeededFirst.rend(); ++command)
        if ((room -= buttonFor(frame, *command).width() + 6) < 0)
            overflow.push_back(*command);
    std::ranges::sort(overflow, {},
                      [](Command command) { return std::ranges::find(toolbarCommands, command); });
    return overflow;
}

void drawToolbar(Frame& frame, Rect bar) {
    frame.scene.box(bar, frame.palette.card);
    frame.scene.box({bar.x, bar.bottom() - 1, bar.width, 1}, frame.palette.border);
    Rect row = bar.inset(marginOfToolbar(frame), 10);
    const std::vector<SearchTab> tabs = searchTabs(frame);
    for (std::size_t index = 0; index < tabs.size(); ++index) {
        const Search& search = allSearches()[index];
        const Rect rect = row.takeLeft(widthOf(frame, tabs[index]), 2);
        drawSearchTab(frame, rect, tabs[index]);
        if (tabs[index].opensList)
            frame.onClick(rect, Command::Searches, "More searches", "More searches");
        else
            frame
                .onClick(rect, action::ChooseSearch{index}, std::string(search.label),
                         fmt::format("{}: {} ({})", search.label, search.motto, index + 1))
                .isOn = tabs[index].isSelected;
    }

    Button menu = buttonFor(frame, Command::Menu);
    const std::vector<Command> overflow = toolbarOverflow(frame);
    menu.icon = Icon::More;
    menu.isOn = menu.isOn || std::ranges::any_of(overflow, [&](Command command) {
                    return frame.app.isOn(command);
                });
    takeButton(frame, row, menu);
    for (auto command = toolbarCommands.rbegin(); command != toolbarCommands.rend(); ++command)
        if (std::ranges::count(overflow, *command) == 0)
            takeButton(frame, row, buttonFor(frame, *command));
}

} // namespace turtlemaze
