#include "app/view/popups/popups.hpp"
#include "app/view/widgets/dialog.hpp"

namespace turtlemaze {

namespace {

struct HelpRow {
    std::string keys; ///< empty for a heading
    std::string_view meaning;
};

void addGroup(std::vector<HelpRow>& rows, CommandGroup group) {
    for (const CommandInfo& info : allCommands()) {
        if (info.group != group || info.keys.empty())
            continue;
        std::string names = nameOf(info.keys.front());
        if (info.keys.size() > 1 && info.keys[1].key != '=')
            names += "  " + nameOf(info.keys[1]);
        rows.push_back({names, info.help});
    }
}

std::array<std::vector<HelpRow>, 3> helpColumns(bool takesDrops) {
    std::array<std::vector<HelpRow>, 3> columns;
    columns[0] = {{"", "Playing"}, {fmt::format("1–{}", searchesWithKeys), "Switch search"}};
    addGroup(columns[0], CommandGroup::Playing);
    columns[0].push_back({"Click", "Jump to a square's step"});
    columns[1] = {{"", "Looking"}, {"Wheel", "Zoom at the pointer"}, {"Drag", "Pan"}};
    addGroup(columns[1], CommandGroup::Looking);
    columns[2] = {{"", "Mazes and modes"}};
    if (takesDrops)
        columns[2].push_back({"Drop", "Mazes, programs, output"});
    addGroup(columns[2], CommandGroup::Mazes);
    addGroup(columns[2], CommandGroup::Making);
    columns[0].insert(columns[0].end(),
                      {{"Arrows", "Steer, or pick a square"}, {"Enter", "Hand over, or answer"}});
    columns[1].push_back({"Tab", "Next pane or square"});
    addGroup(columns[2], CommandGroup::Program);
    return columns;
}

} // namespace

void drawHelp(Frame& frame) {
    const std::optional<std::string>& whyNoDrops = frame.app.abilities().whyNoDrops;
    const auto columns = helpColumns(!whyNoDrops);
    std::size_t rows = 0;
    for (const std::vector<HelpRow>& column : columns)
        rows = std::max(rows, column.size());
    Rect area = drawDialog(
        frame, {940, 76 + 28 * static_cast<float>(rows)}, "Keys and mouse",
        whyNoDrops.value_or("For worksheets and marking a whole class, run turtlemaze --help."));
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
                Rect{keys.x, keys.y, textWidth(help.keys, keyStyle) + 10, keys.height}.inset(0, 3);
            frame.scene.borderedBox(chip, frame.palette.row, frame.palette.border, 5);
            frame.scene.text(chip, help.keys, keyStyle, Align::Centre);
            frame.scene.text(row, help.meaning, {size, frame.palette.text});
        }
    }
}

} // namespace turtlemaze
