#include "app/view/popups/popups.hpp"
#include "app/view/widgets/button.hpp"
#include "app/view/widgets/dialog.hpp"
#include "draw/panels/map_key.hpp"

namespace turtlemaze {

namespace {

struct HelpRow {
    std::string keys; ///< empty for a heading
    std::string_view meaning;
};

void addGroup(std::vector<HelpRow>& rows, CommandGroup group, const Abilities& abilities) {
    for (const CommandInfo& info : allCommands()) {
        if (info.group != group || info.keys.empty() || !abilities.offers(info.command))
            continue;
        std::string names = nameOf(info.keys.front());
        if (info.keys.size() > 1 && info.keys[1].key != '=')
            names += "  " + nameOf(info.keys[1]);
        rows.push_back({names, info.help});
    }
}

std::array<std::vector<HelpRow>, 3> helpColumns(const Abilities& abilities) {
    std::array<std::vector<HelpRow>, 3> columns;
    columns[0] = {{"", "Playing"}, {fmt::format("1–{}", searchesWithKeys), "Switch search"}};
    addGroup(columns[0], CommandGroup::Playing, abilities);
    columns[0].push_back({"Click", "Jump to a square's step"});
    columns[1] = {{"", "Looking"}, {"Wheel", "Zoom at the pointer"}, {"Drag", "Pan"}};
    addGroup(columns[1], CommandGroup::Looking, abilities);
    columns[2] = {{"", "Mazes and modes"}};
    if (!abilities.whyNoDrops)
        columns[2].push_back({"Drop", "Mazes, programs, output"});
    addGroup(columns[2], CommandGroup::Mazes, abilities);
    addGroup(columns[2], CommandGroup::Making, abilities);
    columns[0].insert(columns[0].end(),
                      {{"Arrows", "Steer, or pick a square"}, {"Enter", "Hand over, or answer"}});
    if (!abilities.isWebPage)
        columns[1].push_back({"Tab", "Next pane or square"});
    addGroup(columns[2], CommandGroup::Program, abilities);
    return columns;
}

} // namespace

static void drawKeyColumns(Frame& frame, Rect area) {
    const auto columns = helpColumns(frame.app.abilities());
    std::size_t rows = 0;
    for (const std::vector<HelpRow>& column : columns)
        rows = std::max(rows, column.size());
    const float rowHeight = std::floor(area.height / static_cast<float>(rows));
    const float width = area.width / 3;
    const float size = std::min(14.F, std::floor(width / 19));
    for (const std::vector<HelpRow>& column : columns) {
        Rect list = area.takeLeft(width);
        for (const HelpRow& help : column) {
            Rect row = list.takeTop(rowHeight);
            if (help.keys.empty()) {
                frame.scene.text(row, help.meaning, {size, frame.palette.accent, Font::Bold});
                continue;
            }
            const Rect keys = row.takeLeft(std::round(size * 6.6F));
            const TextStyle keyStyle{
                std::min(size - 1, sizeToFit(help.keys, keys.width - 13, Font::Bold)),
                frame.palette.text, Font::Bold};
            const Rect chip =
                Rect{keys.x, keys.y, textWidth(help.keys, keyStyle) + 10, keys.height}.inset(
                    0, rowHeight > 24 ? 3 : 1.5F);
            frame.scene.borderedBox(chip, frame.palette.row, frame.palette.border, 5);
            frame.scene.text(chip, help.keys, keyStyle, Align::Centre);
            frame.scene.text(
                row, help.meaning,
                {std::min(size, sizeToFit(help.meaning, row.width - 2)), frame.palette.text});
        }
    }
}

static std::string whatElseThereIs(const Frame& frame) {
    const Abilities& abilities = frame.app.abilities();
    if (abilities.whyNoDrops)
        return *abilities.whyNoDrops;
    if (frame.window.width < 600)
        return "Tap a square to go to its step. Two fingers zoom and pan.";
    return fmt::format("Drop a maze, a program or a lesson on the window to open it. For "
                       "worksheets and marking a whole class, {}.",
                       abilities.isWebPage ? "use the desktop program" : "run turtlemaze --help");
}

void drawHelp(Frame& frame) {
    constexpr float widest = 980;
    constexpr float forKeys = 420;
    constexpr float forTheRest = 124;
    const float forMarks = MapKey::heightOfGlossary(std::min(widest, frame.window.width - 28) - 40);
    const bool showsKeys =
        frame.window.height - 28 >= forMarks + forKeys + forTheRest && !frame.isNarrow();
    Rect area = drawDialog(frame, {widest, forMarks + forTheRest + (showsKeys ? forKeys : 0)},
                           "What the marks mean");
    Rect footer = area.takeBottom(38, 6);
    if (!showsKeys && frame.window.width >= 600) {
        Rect row = footer.inset(0, 4);
        takeButton(frame, row, buttonFor(frame, Command::Keys));
        footer.width = row.width - 8;
    }
    const TextStyle style{frame.isNarrow() ? 12.F : 13.F, frame.palette.muted};
    footer.takeTop(std::max(
        0.F, (footer.height - paragraphHeight(whatElseThereIs(frame), style, footer.width)) / 2));
    frame.scene.paragraph(footer, whatElseThereIs(frame), style);
    MapKey::drawGlossary(frame.scene, area.takeTop(std::min(area.height, forMarks), 6),
                         frame.palette, frame.pixel);
    if (showsKeys) {
        frame.scene.box(area.takeTop(1, 6), frame.palette.border);
        drawKeyColumns(frame, area);
    }
}

void drawKeys(Frame& frame) {
    Rect area = drawDialog(frame, {940, 600}, infoFor(Command::Keys).label);
    Rect footer = area.takeBottom(30, 2);
    takeButton(frame, footer, {.action = Command::Help, .label = "What the marks mean"});
    drawKeyColumns(frame, area);
}

} // namespace turtlemaze
