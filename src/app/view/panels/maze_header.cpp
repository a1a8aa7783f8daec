#include "app/view/panels/panels.hpp"

namespace turtlemaze {

void drawHowItWasRead(Frame& frame, Rect& area) {
    const Document& document = frame.app.openMaze().document();
    const MazeFile& file = document.file;
    if (file.doubt || (file.notes.empty() && document.options == ReadOptions()) ||
        !frame.app.isEnabled(Command::Symbols))
        return;
    Rect row = area.takeTop(17, 2);
    const std::string which =
        file.mazesInFile > 1
            ? fmt::format("Maze {} of {}, read", document.options.pick, file.mazesInFile)
            : "Read";
    const std::string words =
        printable(fmt::format("{} as {}: {}", which, nameOf(file.format), file.legend));
    row.width = std::min(row.width, std::ceil(textWidth(words, {12})) + 1);
    frame.scene.text(row, words,
                     {12, frame.isPointingAt(row) ? frame.palette.accent : frame.palette.muted});
    frame.onClick(row, Command::Symbols, words, "See or change how the file was read");
}

void drawMazeHeader(Frame& frame, Rect row, const std::optional<Button>& modeButton) {
    const App& app = frame.app;
    const auto add = [&](Button button) {
        button.textSize = 13;
        return takeButton(frame, row, button);
    };
    frame.headerButtons = row;
    if (modeButton)
        add(*modeButton);
    const bool hasButtons = !app.isUntouched();
    if (hasButtons && app.isEnabled(Command::Rules)) {
        Button rules = buttonFor(frame, Command::Rules);
        if (const std::string summary = describeRules(app.panes().selected().method);
            row.width > 520 + textWidth(summary, {13}))
            rules.label += ": " + summary;
        add(rules);
    }
    if (hasButtons && app.isEnabled(Command::Frontier) &&
        (!frame.isNarrow() || (!modeButton && app.display().camera().isFitted())))
        add(buttonFor(frame, Command::Frontier));
    if (hasButtons && row.width > 150)
        add(buttonFor(frame, Command::View));
    for (const Command command : {Command::Fit, Command::Follow})
        if (!app.display().camera().isFitted() && row.width > 200)
            add(buttonFor(frame, command));

    const Maze& maze = *app.panes().maze();
    const std::string name =
        app.openMaze().document().source.name + (app.openMaze().editor().isUnsaved() ? " •" : "");
    const float nameSize = std::clamp(sizeToFit(name, row.width, Font::Bold), 12.F, 16.F);
    row.takeLeft(frame.scene.text(row, name, {nameSize, frame.palette.text, Font::Bold}), 12);
    for (const std::string& size :
         {fmt::format("{} × {}", counted(maze.rows(), "row"), counted(maze.cols(), "column")),
          fmt::format("{} × {}", maze.rows(), maze.cols())}) {
        if (textWidth(size, {13}) <= row.width) {
            frame.scene.text({row.x, row.y + 1, row.width, row.height}, size,
                             {13, frame.palette.muted});
            break;
        }
    }
}

} // namespace turtlemaze
