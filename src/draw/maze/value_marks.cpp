#include "draw/maze/marks.hpp"
#include "draw/maze/maze_picture.hpp"
#include "draw/maze/path_shown.hpp"

namespace turtlemaze {

/// What lies behind a square's number, and the number's own colour.
static std::pair<Color, Color> colorsOfNumber(const MazeView& view, Mark mark, bool isOnPath) {
    const Palette& palette = view.palette;
    if (isOnPath)
        return {mix(palette.floor, palette.path, 0.35F), palette.ink};
    if (mark.has(Mark::Waiting) && view.showsFrontier)
        return {palette.frontierWash, palette.frontier};
    if (!mark.has(Mark::Explored | Mark::Path))
        return {{}, palette.faint};
    if (!view.moment->replay.shape().holdsCalls())
        return {{}, palette.ink};
    return mark.has(Mark::DeadEnd)
               ? std::pair(mix(palette.floor, palette.deadEnd, 0.12F), palette.deadEnd)
               : std::pair(mix(palette.floor, palette.pen, 0.45F), palette.ink);
}

void drawValueMarks(Scene& scene, const MazeView& view) {
    const Viewport& viewport = view.viewport;
    const Palette& palette = view.palette;
    const MarkPainter painter(scene, palette, viewport);
    const PathShown path(*view.moment, viewport.visible());
    struct Arrow {
        Point square;
        Point parent;
        Color color;
    };
    std::vector<Arrow> arrows;
    viewport.visible().forEach([&](Point square) {
        if (view.maze.isWall(square))
            return;
        const Mark mark = view.moment->markAt(square);
        const bool waits = mark.has(Mark::Waiting) && !path.has(square);
        SquareFigures figures = view.values->at(*view.moment, square);
        if (waits && !view.showsFrontier)
            figures = {{std::nullopt, std::nullopt, figures[Value::H]}};
        const auto [ground, ink] = colorsOfNumber(view, mark, path.has(square));
        const Rect rect = viewport.rectOf(square);
        if (waits && view.showsFrontier)
            painter.waiting(rect.centre(), std::min(rect.width, rect.height) * 1.12F, 0, false,
                            view.moment->replay.board().isFromGoal(square));
        else if (ground.alpha > 0)
            scene.box({rect.x + viewport.pixel(), rect.y + viewport.pixel(),
                       rect.width - viewport.pixel(), rect.height - viewport.pixel()},
                      ground);
        if (mark.has(Mark::CutOff) && !mark.has(Mark::Path) && view.value != Value::H)
            painter.cutOff(rect.centre(), viewport.roomAt(square));
        const bool isCell =
            viewport.wallInset() == 0 || (square.row() % 2 == 1 && square.col() % 2 == 1);
        if (figures[*view.value] && isCell && (!waits || view.showsWaitingValues))
            scene.text(rect.inset(-3), spelled(*figures[*view.value], 1),
                       {view.digitSize(), ink, figures[Value::G] ? Font::Bold : Font::Text},
                       Align::Centre);
        if (figures.parent && isCell)
            arrows.push_back({square, *figures.parent,
                              path.has(square) ? palette.path
                              : waits          ? palette.frontier
                                               : palette.breadcrumb});
    });
    for (const Arrow& arrow : arrows)
        painter.parentArrow(arrow.square, arrow.parent, arrow.color,
                            path.has(arrow.square) ? 1.35F : 1);
    if (const Step& step = view.moment->replay.latest(); step.bumps() || step.skips())
        painter.ring(step.square, step.bumps() ? palette.deadEnd : palette.faint);
}

void drawCheaperWays(Scene& scene, const MazeView& view) {
    const Step& step = view.moment->replay.latest();
    const Viewport& viewport = view.viewport;
    const MarkPainter painter(scene, view.palette, viewport);
    std::string words;
    for (const CheaperWay& way : step.cheaperWays) {
        if (view.moment->phase < step.phaseAt(way.square) || view.moment->isBrisk ||
            !viewport.frame().contains(viewport.centreOf(way.square)))
            continue;
        painter.ring(way.square, view.palette.litEdge);
        words += fmt::format("{}{}: {} → {}", words.empty() ? "" : "   ", toString(way.square),
                             spelled(way.oldRank), spelled(way.newRank));
    }
    if (words.empty())
        return;
    // On the maze's edge, which is mostly wall, and so hides no number.
    const Rect frame = viewport.frame();
    const TextStyle style{13, view.palette.text, Font::Bold};
    const bool isNearTop = viewport.centreOf(step.square).y < frame.y + 3 * viewport.side();
    const float fromEdge = std::clamp(viewport.side() / 2, 4.F, 14.F);
    const Rect tag =
        Rect::around({frame.centre().x, isNearTop ? frame.bottom() - fromEdge : frame.y + fromEdge},
                     textWidth(words, style) + 14, 19);
    scene.borderedBox(tag, view.palette.litLine, view.palette.litEdge, 6);
    scene.text(tag, words, style, Align::Centre);
}

} // namespace turtlemaze
