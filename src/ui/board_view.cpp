#include "look/marks.hpp"
#include "look/maze_picture.hpp"
#include "support/words.hpp"
#include "ui/panels.hpp"
#include "ui/widgets/button.hpp"

#include <fmt/core.h>

namespace turtlemaze {

namespace {

void drawWalk(const MarkPainter& painter, const Viewport& viewport, std::span<const Point> walk,
              float thickness, Color color) {
    const SquareRange range = viewport.visible();
    for (std::size_t i = 1; i < walk.size() && viewport.side() >= 2; ++i)
        if (range.contains(walk[i]))
            painter.link(viewport.centreOf(walk[i - 1]), viewport.centreOf(walk[i]), thickness,
                         color);
}

void drawDriveMarks(Frame& frame, const MarkPainter& painter, const Viewport& viewport,
                    const DriveMode& drive) {
    const std::span walk = drive.walk();
    drawWalk(painter, viewport, walk.first(walk.size() - 1), 0.3F, frame.palette.pen);
    if (walk.size() > 1)
        painter.link(viewport.centreOf(walk[walk.size() - 2]), viewport.toScreen(drive.penTip()),
                     0.3F, frame.palette.pen);
    if (drive.hasArrived() && drive.shortest())
        drawWalk(painter, viewport, *drive.shortest(), 0.08F, frame.palette.ink);
    drawTurtle(frame.scene, viewport, drive.pose(), frame.palette);
}

void drawQuizMarks(Frame& frame, const MarkPainter& painter, const Viewport& viewport,
                   const Quiz& quiz) {
    // The wall follower has no frontier to show its choices.
    if (frame.app.stage().selected().method.search->structure == Structure::None)
        for (const Point square : quiz.candidates())
            painter.ring(square, frame.palette.frontier);
    const bool isAnswered = quiz.state() == Quiz::State::Answered;
    if (quiz.cursor())
        painter.ring(*quiz.cursor(), isAnswered ? frame.palette.error : frame.palette.ink);
    if (!isAnswered)
        return;
    painter.ring(quiz.rightAnswer(), frame.palette.path);
    for (const Point square : {*quiz.cursor(), quiz.rightAnswer()}) {
        const bool isRight = square == quiz.rightAnswer();
        const float size = std::max(14.F, viewport.side() * 0.5F);
        const Vec corner = viewport.centreOf(square) + Vec{size, -size};
        frame.scene.disc(corner, size, isRight ? frame.palette.path : frame.palette.error);
        drawIcon(frame.scene, isRight ? Icon::Tick : Icon::Close, corner, size * 0.7F,
                 frame.palette.floor);
    }
}

} // namespace

void drawMazeHeader(Frame& frame, Rect row) {
    const App& app = frame.app;
    const auto add = [&](Button button) {
        button.textSize = 13;
        return takeButton(frame, row, button);
    };
    if (app.mode() == Mode::Compare)
        add({.action = action::AddPane{},
             .label = "Add a search",
             .tooltip = "Compare one more search",
             .isEnabled = app.stage().paneCount() < Stage::mostPanes});
    if (app.isEnabled(Command::Rules)) {
        Button rules = buttonFor(frame, Command::Rules);
        if (row.width > 640)
            rules.label += ": " + describeRules(app.stage().selected().method);
        frame.rulesButton = add(rules);
    }
    if (app.isEnabled(Command::Frontier))
        add(buttonFor(frame, Command::Frontier));
    if (row.width > 360)
        add(buttonFor(frame, Command::Follow));
    if (!app.camera().isFitted())
        add(buttonFor(frame, Command::Fit));

    const Maze& maze = *app.stage().maze();
    row.takeLeft(frame.scene.text(row,
                                  app.desk().document().source.name +
                                      (app.desk().editor().isUnsaved() ? " •" : ""),
                                  {16, frame.palette.text, Font::Bold}),
                 12);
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

MazeView mazeViewOf(const Frame& frame, std::size_t pane, Rect area) {
    const App& app = frame.app;
    const Maze& maze = *app.stage().maze();
    return {.maze = maze,
            .moment = app.drive() ? std::nullopt : app.stage().momentOf(pane),
            .palette = frame.palette,
            .viewport = app.camera().viewport(MazeShape::of(maze), area, frame.pixel),
            .showsFrontier = app.isOn(Command::Frontier),
            .showsOrder = !(app.quiz() && app.quiz()->isSecret())};
}

std::optional<Point> drawBoard(Frame& frame, std::size_t pane, const MazeView& view) {
    std::shared_ptr<const void> subject = frame.app.stage().maze();
    if (view.moment)
        subject = view.moment->board.sharedRecording();
    drawMaze(frame.scene, view, frame.painters[pane].paint(view, subject));

    const Viewport viewport = view.viewport;
    frame.hotspots.push_back({.rect = viewport.area(),
                              .click = [=](Vec at) -> std::optional<Action> {
                                  if (const std::optional<Point> square = viewport.squareAt(at))
                                      return action::ClickSquare{pane, *square};
                                  return action::SelectPane{pane};
                              },
                              .wheel =
                                  [=](Vec at, float notches) {
                                      return action::Zoom{viewport, at, std::pow(1.25F, notches)};
                                  },
                              .pans = viewport});
    if (frame.app.mode() == Mode::Edit)
        frame.hotspots.back().paints = [=](Vec at, bool begins) {
            // Beyond the maze a stroke goes on, on the rim, so that it comes back in where it
            // points.
            const Vec squares = viewport.toSquares(at);
            const auto onRim = [](float index, int count) {
                return static_cast<int>(
                    std::clamp(std::floor(index), -1.F, static_cast<float>(count)));
            };
            const Point square = viewport.squareAt(at).value_or(Point(
                onRim(squares.x, viewport.shape().cols), onRim(squares.y, viewport.shape().rows)));
            return begins ? Action(action::BeginStroke{square}) : action::ContinueStroke{square};
        };
    return frame.pointer ? viewport.squareAt(*frame.pointer) : std::nullopt;
}

void drawModeMarks(Frame& frame, const Viewport& viewport) {
    const MarkPainter painter(frame.scene, frame.palette, viewport);
    frame.scene.add(Clip{
        viewport.frame().inset(frame.app.quiz() ? -std::max(22.F, viewport.side() / 4) : -10)});
    if (frame.app.drive())
        drawDriveMarks(frame, painter, viewport, *frame.app.drive());
    if (frame.app.quiz())
        drawQuizMarks(frame, painter, viewport, *frame.app.quiz());
    frame.scene.add(Clip{});
}

} // namespace turtlemaze
