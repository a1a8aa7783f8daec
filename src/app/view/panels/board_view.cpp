#include "app/view/panels/panels.hpp"
#include "draw/maze/marks.hpp"
#include "draw/maze/maze_picture.hpp"

namespace turtlemaze {

MazeView mazeViewOf(const Frame& frame, std::size_t pane, Rect area) {
    const App& app = frame.app;
    const Maze& maze = *app.panes().maze();
    return {.maze = maze,
            .moment = app.mode().showsSearch() ? app.panes().momentOf(pane) : std::nullopt,
            .palette = frame.palette,
            .viewport = app.display().camera().viewport(MazeShape::of(maze), area, frame.pixel),
            .showsFrontier = app.isOn(Command::Frontier) || frame.mode.look().insistsOnFrontier,
            // In a lesson, the next page may ask for it.
            .showsOrder = frame.mode.look().showsOrder && app.lessonPage() == nullptr,
            .values = app.wantsValues() ? app.panes().pane(pane).values.get() : nullptr,
            .value = app.display().value(),
            .showsWaitingValues = frame.mode.look().showsWaitingValues};
}

std::optional<Point> drawBoard(Frame& frame, std::size_t pane, const MazeView& view) {
    std::shared_ptr<const void> subject = frame.app.panes().maze();
    if (view.moment)
        subject = view.moment->replay.sharedRecording();
    drawMaze(frame.scene, view, frame.painters[pane].paint(view, subject));

    const Viewport viewport = view.viewport;
    frame.maze = frame.maze.value_or(viewport.frame());
    frame.hotspots.push_back(
        {.rect = viewport.area(),
         .click = [=](Vec at) -> std::optional<Action> {
             if (const std::optional<Point> square = viewport.squareAt(at))
                 return action::ClickSquare{pane, *square};
             return action::SelectPane{pane};
         },
         .wheel =
             [=](Vec at, float notches) {
                 return action::Zoom{viewport, at, std::pow(1.25F, notches)};
             },
         .pans = viewport,
         .name = frame.app.panes().isComparing()
                     ? "Maze of " + frame.app.panes().pane(pane).narration.label
                     : "Maze"});

    frame.mode.extendMazeHotspot(frame.hotspots.back(), viewport);
    return frame.pointer ? viewport.squareAt(*frame.pointer) : std::nullopt;
}

void drawFailure(Frame& frame, std::size_t pane, Rect area) {
    const std::optional<Diagnostic>& failure = frame.app.panes().pane(pane).failure;
    if (!failure)
        return;
    const std::string words = withButtons(*failure);
    const TextStyle style{13, frame.palette.text};
    const float width = std::min(area.width, 380.F);
    const Rect card =
        Rect::around(area.centre(), width, paragraphHeight(words, style, width - 24) + 20)
            .overlap(area);
    frame.scene.borderedBox(card, frame.palette.errorWash, frame.palette.error, 10);
    frame.scene.paragraph(card.inset(12, 10), words, style);
    frame.say(words);
}

void pointAtSquare(Frame& frame, const MazeView& view, std::optional<Point> square) {
    const Viewport& viewport = view.viewport;
    if (!square || view.maze.isWall(*square) ||
        !viewport.frame().contains(viewport.centreOf(*square)))
        return;
    MarkPainter(frame.scene, frame.palette, viewport).ring(*square, frame.palette.litEdge);
    if (view.moment && view.values != nullptr && !frame.hint &&
        frame.mode.look().describesSquares && frame.isPointingAt(viewport.frame()))
        frame.hint = {viewport.rectOf(*square).inset(-6),
                      view.values->at(*view.moment, *square).describe(*square)};
}

} // namespace turtlemaze
