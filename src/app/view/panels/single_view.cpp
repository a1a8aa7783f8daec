#include "app/view/panels/panels.hpp"
#include "draw/maze/maze_picture.hpp"
#include "draw/maze/rulers.hpp"
#include "draw/panels/map_key.hpp"

namespace turtlemaze {

namespace {

/// What stands to the right of the maze, or in a narrow window under it. Either may be empty.
struct Columns {
    Columns(const Frame& frame, Rect& area) {
        const App& app = frame.app;
        const bool isPresenting = app.isOn(Command::Present);
        const bool hasTree = app.isOn(Command::Tree) && app.isEnabled(Command::Tree);
        if (frame.isNarrow()) {
            stackUnderMaze(frame, area, hasTree);
            return;
        }
        // The tree's lit branch is the call stack too, so where room is short it takes the panel's
        // place.
        const bool hasSide = frame.mode.look().needsSidePanel || app.isOn(Command::Symbols) ||
                             ((isPresenting || app.isOn(Command::SidePanel)) &&
                              (!hasTree || area.width >= (isPresenting ? 1080 : 1500)));
        const float width = frame.mode.sidePanelWidth(area.width);
        if (hasSide)
            side = area.takeRight(std::round(isPresenting
                                                 ? std::max(hasTree ? 0 : width,
                                                            area.width * (hasTree ? 0.3F : 0.42F))
                                                 : width),
                                  isPresenting ? 12 : 20);
        if (hasTree && area.width < 660)
            tree = area.takeBottom(std::round(area.height * 0.36F), 8);
        else if (hasTree)
            tree = area.takeRight(std::round(area.width * 0.4F), 20);
    }

    /// There is room for one of them at most.
    void stackUnderMaze(const Frame& frame, Rect& area, bool hasTree) {
        constexpr float forMazeAndWords = 360;
        constexpr float leastHeight = 128;
        const float spare = std::round(std::min(area.height - forMazeAndWords, area.height * 0.4F));
        if (frame.mode.look().needsSidePanel || frame.app.isOn(Command::Symbols))
            side = area.takeBottom(
                std::max(frame.mode.look().leastSideHeight, std::round(area.height * 0.44F)), 8);
        else if (hasTree)
            tree = area.takeBottom(std::max(spare, leastHeight), 8);
        else if (frame.app.isOn(Command::SidePanel) && spare >= leastHeight)
            side = area.takeBottom(spare, 8);
    }

    Rect side;
    Rect tree;
};

} // namespace

void drawSingleView(Frame& frame, Rect area) {
    const App& app = frame.app;
    const Maze& maze = *app.panes().maze();
    std::vector<FrontierShape> shapes;
    if (app.mode().showsSearch())
        shapes.push_back(app.panes().selected().narration.shape);

    // A presenter's sentence runs under everything, and there is no header.
    const bool isPresenting = app.isOn(Command::Present);
    // A lesson's page has words of its own, which need the room more.
    const bool isCrowded =
        app.lessonPage() != nullptr && area.height < (frame.isNarrow() ? 420 : 400);
    if (isPresenting && app.lessonPage() == nullptr)
        drawCaption(frame, area, frame.mode.caption(frame.palette));
    const Columns columns(frame, area);
    area.takeLeft(isPresenting || frame.isNarrow() ? 0 : 6);
    drawBanner(frame, area);
    if (!isPresenting && !isCrowded) {
        drawMazeHeader(frame, area.takeTop(28, 2));
        drawHowItWasRead(frame, area);
    }
    const Rect keyArea =
        frame.isNarrow() && area.height <= 380
            ? Rect()
            : area.takeBottom(MapKey::roomFor(maze, shapes, app.display().value(), area.width), 3);
    if (!isPresenting && !isCrowded && area.height > 170)
        drawCaption(frame, area, frame.mode.caption(frame.palette));
    frame.mode.drawBesideMaze(frame, area);
    const MazeView view = mazeViewOf(frame, 0, besideRulers(area, maze));
    std::optional<Point> pointed = drawBoard(frame, 0, view);
    if (!keyArea.isEmpty())
        MapKey(view, shapes).draw(frame.scene, keyArea, frame.palette, frame.pixel);
    if (const auto node = columns.tree.isEmpty() ? std::nullopt : drawTree(frame, columns.tree))
        pointed = node;
    if (app.isOn(Command::Symbols))
        drawSymbolPicker(frame, columns.side);
    else if (const auto entry = columns.side.isEmpty()
                                    ? std::nullopt
                                    : drawSidePanel(frame, columns.side, pointed))
        pointed = entry;
    drawRulers(frame.scene, view.viewport, frame.palette, pointed);
    pointAtSquare(frame, view, pointed);
    frame.mode.drawOnMaze(frame, view.viewport);
}

} // namespace turtlemaze
