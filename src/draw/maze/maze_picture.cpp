#include "draw/maze/maze_picture.hpp"

#include "draw/maze/grid_painter.hpp"
#include "draw/maze/marks.hpp"
#include "draw/maze/path_shown.hpp"
#include "draw/maze/turtle.hpp"

namespace turtlemaze {

static void drawCosts(Scene& scene, const MazeView& view) {
    if (!view.showsCosts())
        return;
    const float side = view.viewport.side();
    const int highest = view.maze.highestCost();
    constexpr float digitWidth = 0.63F; // of the size of type
    const auto mostDigits = static_cast<float>(std::to_string(highest).size());
    const float usual = side * (mostDigits > 1 ? 0.78F : 1) * (view.showsValue() ? 0.22F : 0.3F);
    const float fitting = std::floor(side / (0.6F + digitWidth * mostDigits));
    const TextStyle style{std::max(8.F, std::min(fitting, std::round(usual))),
                          view.palette.ink.faded(0.8F), Font::Bold};
    view.viewport.visible().forEach([&](Point square) {
        const int cost = view.maze.costOf(square);
        if (cost <= 1 || square == view.maze.start()) // whose cost is never counted
            return;
        const Rect rect = view.viewport.rectOf(square);
        const std::string digits = std::to_string(cost);
        const Rect corner{rect.x, rect.y,
                          style.size * (0.42F + digitWidth * static_cast<float>(digits.size())),
                          style.size * 1.25F};
        // Several digits reach the middle of the square, where the path runs.
        if (digits.size() > 1)
            scene.box(corner.inset(1),
                      mix(view.palette.floor, terrainColor(view.palette, cost, highest), 0.3F), 3);
        scene.text(corner, digits, style, Align::Centre);
    });
}

/// Lines to count squares by. They are in the wall's colour, so they show only on the floor.
static void drawGridLines(Scene& scene, const MazeView& view) {
    const Viewport& viewport = view.viewport;
    if (viewport.side() < 12)
        return;
    const Rect frame = viewport.frame();
    const SquareRange range = viewport.visible();
    const Color color = view.palette.wall.faded(0.16F);
    const float width = std::max(viewport.pixel(), 0.5F);
    // With thin walls, cells part in the middle of every other square.
    const int every = viewport.shape().thinWalls ? 2 : 1;
    const auto edge = [&](int index) {
        const float place = static_cast<float>(index) + (every == 2 ? 0.5F : 0);
        return viewport.toScreen({place, place});
    };
    for (int col = std::max(every, range.left / every * every); col + every <= range.right;
         col += every)
        scene.box({edge(col).x, frame.y, width, frame.height}, color);
    for (int row = std::max(every, range.top / every * every); row + every <= range.bottom;
         row += every)
        scene.box({frame.x, edge(row).y, frame.width, width}, color);
}

/// Outside the grid is wall, so each of the maze's edges that is in view gets a line of it.
static void drawRim(Scene& scene, const MazeView& view, float radius) {
    constexpr float width = 2;
    const Viewport& viewport = view.viewport;
    const Rect frame = viewport.frame();
    const Vec first = viewport.toSquares({frame.x, frame.y});
    const Vec last = viewport.toSquares({frame.right(), frame.bottom()});
    const auto widthIf = [&](float squaresHidden) {
        return squaresHidden * viewport.side() < 1 + viewport.wallInset() ? width : 0;
    };
    const Vec before{widthIf(first.x), widthIf(first.y)};
    const Vec after{widthIf(static_cast<float>(view.maze.cols()) - last.x),
                    widthIf(static_cast<float>(view.maze.rows()) - last.y)};
    scene.box(frame.inset(-1), view.palette.border, radius + 1);
    if (viewport.wallInset() == 0)
        scene.box({frame.x - before.x, frame.y - before.y, frame.width + before.x + after.x,
                   frame.height + before.y + after.y},
                  view.palette.wall, radius + width);
}

static void drawGoals(const MarkPainter& painter, const MazeView& view) {
    const Viewport& viewport = view.viewport;
    const SquareRange range = viewport.visible();
    const std::vector<Point>& goals = view.maze.goals();
    // A lone goal is enlarged to be found; a crowd of them would then bury the maze.
    const float leastRoom = goals.size() <= 16 ? 14 : 3;
    const std::size_t every = view.isDetailed() ? 1 : goals.size() / 20'000 + 1;
    for (std::size_t i = 0; i < goals.size(); i += every) {
        const Point goal = goals[i];
        if (!range.contains(goal))
            continue;
        if (view.showsDigits() && view.values->at(*view.moment, goal)[Value::G])
            painter.raisedGoal(viewport.centreOf(goal), viewport.roomAt(goal));
        else
            painter.goal(viewport.centreOf(goal), std::max(leastRoom, viewport.roomAt(goal)));
    }
}

void drawTurtleIn(Scene& scene, const Maze& maze, const Viewport& viewport, const TurtlePose& pose,
                  const Palette& palette) {
    drawTurtle(scene, viewport, pose, palette);
    const Point square(static_cast<int>(pose.position.x), static_cast<int>(pose.position.y));
    if (!maze.isGoal(square) || !viewport.frame().contains(viewport.centreOf(square)))
        return;
    scene.add(Clip{});
    MarkPainter(scene, palette, viewport)
        .raisedGoal(viewport.centreOf(square), viewport.roomAt(square));
}

/// The turtle whose turn it is not, and at the end the place where the two sides meet.
static void drawOtherEnd(Scene& scene, const MazeView& view, Board::Resting resting) {
    const Board& board = view.moment->replay.board();
    const Viewport& viewport = view.viewport;
    if (const auto meeting = meetingIn(view.moment->replay); meeting && view.moment->travel() >= 1)
        MarkPainter(scene, view.palette, viewport).meeting(meeting->first, meeting->second);
    const auto [square, cameFrom] = resting;
    if (square != board.turtle)
        drawTurtleIn(scene, view.maze, viewport,
                     {.position = middleOf(square),
                      .angle = angleOf(directionTowards(cameFrom, square)),
                      .isFromGoal = board.isFromGoal(square)},
                     view.palette);
    scene.add(Clip{viewport.frame().inset(-10)});
}

void drawMaze(Scene& scene, const MazeView& view, std::shared_ptr<const GridImage> grid) {
    const Viewport& viewport = view.viewport;
    const Rect frame = viewport.frame();
    const float radius = viewport.wallInset() > 0 ? 0 : std::min(8.F, viewport.side() * 0.3F);
    drawRim(scene, view, radius);
    scene.add(GridPicture{std::move(grid), viewport, radius});

    const MarkPainter painter(scene, view.palette, viewport);
    scene.add(Clip{frame});
    drawGridLines(scene, view);
    if (view.moment)
        drawScans(scene, view);
    if (view.showsDigits())
        drawValueMarks(scene, view);
    else if (view.moment)
        drawSearchMarks(scene, view);
    drawCosts(scene, view);
    // These may be larger than their squares, so they may overhang the edge a little.
    scene.add(Clip{frame.inset(view.showsDigits() ? -22 : viewport.side() < 20 ? -10 : -3)});
    drawGoals(painter, view);
    painter.start(viewport.centreOf(view.maze.start()),
                  viewport.roomAt(view.maze.start()) * (view.showsDigits() ? 1.3F : 1));
    if (view.moment && view.moment->replay.board().resting)
        drawOtherEnd(scene, view, *view.moment->replay.board().resting);
    if (view.moment)
        drawTurtleIn(scene, view.maze, viewport, poseAt(*view.moment), view.palette);
    scene.add(Clip{});
    if (view.moment && view.moment->replay.isAtEnd())
        if (const auto nearest = view.moment->replay.recording().trace().nearestMiss;
            nearest && frame.contains(viewport.centreOf(*nearest)))
            painter.ring(*nearest, view.palette.error);
    if (view.moment && view.isDetailed() && view.showsFrontier && view.showsOrder)
        drawCheaperWays(scene, view);
}

} // namespace turtlemaze
