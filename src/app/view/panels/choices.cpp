#include "app/view/panels/choices.hpp"

#include "app/state/modes/quiz.hpp"
#include "app/view/panels/panels.hpp"
#include "app/view/widgets/icons.hpp"
#include "draw/maze/marks.hpp"
#include "draw/panels/card.hpp"

namespace turtlemaze {

constexpr float candidateRowHeight = 25;
constexpr float tightestRow = 18;
constexpr float candidatesHeading = 62;

static void drawLetter(Frame& frame, Vec centre, float size, const std::string& letter) {
    const Rect rect = Rect::around(centre, size, size);
    frame.scene.box(rect, frame.palette.frontier, size * 0.24F);
    frame.scene.text(rect.inset(-4), letter,
                     {std::floor(size * (letter.size() > 1 ? 0.5F : 0.7F)),
                      frame.palette.onFrontier, Font::Bold},
                     Align::Centre);
}

static std::string ruleOfRanks(const Narration& words) {
    const std::string weight =
        words.rules.weight == 1 ? "" : fmt::format("{} × ", words.rules.weight);
    return fmt::format("Least {} leaves; of equals, the {} pushed.",
                       !words.ranksByH  ? "g"
                       : words.ranksByG ? "g + " + weight + "h"
                                        : "h",
                       nameOf(words.rules.ties));
}

/// What the rule of a ranked search goes by, but not the sum: that is left to work out.
static std::string factsAbout(const SearchPanes& panes, Point square, bool isBrief) {
    const Pane& pane = panes.selected();
    if (!pane.narration.shape.isRanked || !pane.values)
        return toString(square);
    if (!panes.momentOf(0)->markAt(square).has(Mark::Waiting))
        return toString(square);
    const SquareFigures figures = pane.values->at(*panes.momentOf(0), square);
    std::string facts = isBrief ? "" : toString(square) + "  ";
    for (const Value value : {Value::G, Value::H})
        if (figures[value] &&
            (value == Value::G ? pane.narration.ranksByG || !pane.narration.ranksByH
                               : pane.narration.ranksByH))
            facts += fmt::format("{} {}  ", valueNames[static_cast<int>(value)],
                                 spelled(*figures[value]));
    return facts + fmt::format("{} {}", isBrief ? "step" : "pushed in step", figures.pushedAt);
}

static std::optional<Point> drawCandidates(Frame& frame, Rect rect,
                                           std::span<const Point> candidates,
                                           std::optional<Point> cursor,
                                           std::optional<Point> pointed) {
    const SearchPanes& panes = frame.app.panes();
    const bool isRanked = panes.selected().narration.shape.isRanked;
    const Palette& palette = frame.palette;
    const float count = std::max(1.F, static_cast<float>(candidates.size()));
    const float room = std::max(tightestRow, rect.height - candidatesHeading);
    const float mostColumns = std::max(1.F, std::floor((rect.width - 24) / (isRanked ? 135 : 100)));
    const float columns = std::min(mostColumns, std::ceil(count * tightestRow / room));
    const float rowHeight =
        std::clamp(std::floor(room / std::ceil(count / columns)), tightestRow, candidateRowHeight);
    const auto rows = static_cast<std::size_t>(room / rowHeight);
    const bool isBrief = columns > 1 || rect.width < 330;
    const std::size_t shown = std::min(candidates.size(), rows * static_cast<std::size_t>(columns));
    drawCard(frame.scene, rect, palette);
    rect = rect.inset(12, 2);
    const Rect header = rect.takeTop(32).inset(4, 0);
    frame.scene.text(header, "Which is next?", {15, palette.text, Font::Bold});
    if (shown < candidates.size())
        frame.scene.text(header, grouped(candidates.size() - shown) + " more on the maze",
                         {12, palette.muted}, Align::Right);
    const Narration& words = panes.selected().narration;
    const std::string footer =
        isRanked ? ruleOfRanks(words)
                 : fmt::format("The {} is hidden until you answer.", words.shape.name);
    frame.scene.text(rect.takeBottom(26), footer,
                     {std::min(13.F, sizeToFit(footer, rect.width)), palette.muted}, Align::Centre);
    std::optional<Point> pointedRow;
    const float width = rect.width / columns;
    float size = 14;
    for (const Point square : candidates.first(shown))
        size = std::min(size, sizeToFit(factsAbout(panes, square, isBrief), width - 32));
    for (std::size_t index = 0; index < shown; ++index) {
        const Point square = candidates[index];
        const std::size_t column = index / rows;
        Rect row{rect.x + width * static_cast<float>(column),
                 rect.y + rowHeight * static_cast<float>(index % rows), width - 2, rowHeight - 2};
        pointedRow = frame.isPointingAt(row) ? square : pointedRow;
        if (frame.isPointingAt(row) || square == pointed || square == cursor)
            frame.scene.box(row, palette.litLine, 6);
        frame.onClick(row, action::ClickSquare{0, square},
                      Quiz::letterFor(index, candidates.size()) + ": " +
                          factsAbout(panes, square, false));
        drawLetter(frame, row.takeLeft(26, 4).centre(), std::min(19.F, rowHeight - 2),
                   Quiz::letterFor(index, candidates.size()));
        frame.scene.text(row, factsAbout(panes, square, isBrief), {size, palette.text});
    }
    return pointedRow;
}

std::optional<Point> drawChoicesPanel(Frame& frame, SideRoom room, std::span<const Point> squares,
                                      std::optional<Point> cursor) {
    // The numbers that the answer follows from matter more than the listing.
    const float needed = candidatesHeading + candidateRowHeight *
                                                 static_cast<float>(squares.size()) /
                                                 (room.area.width >= 324 ? 2 : 1);
    if (!frame.app.panes().selected().narration.shape.isRanked || needed < room.area.height * 0.42F)
        drawListing(frame, room);
    return drawCandidates(frame, room.area, squares, cursor, room.pointedSquare);
}

void drawLettersOnMaze(Frame& frame, const Viewport& viewport, std::span<const Point> squares,
                       bool showsValue) {
    const Maze& maze = *frame.app.panes().maze();
    for (std::size_t index = 0; index < squares.size() && viewport.side() >= 10; ++index) {
        const Point square = squares[index];
        const float room = viewport.roomAt(square);
        const std::optional<Moment> moment = frame.app.panes().momentOf(0);
        const bool hasOwnMark = maze.isGoal(square) || maze.costOf(square) > 1 ||
                                (moment && moment->markAt(square).has(Mark::Explored));
        const float shift = showsValue ? 0.37F : hasOwnMark ? 0.17F : 0;
        if (viewport.visible().contains(square))
            drawLetter(frame, viewport.centreOf(square) + Vec{shift, shift} * room,
                       std::max(13.F, room * (showsValue   ? 0.38F
                                              : hasOwnMark ? 0.6F
                                                           : 0.84F)),
                       Quiz::letterFor(index, squares.size()));
    }
}

void drawAnswerOnMaze(Frame& frame, const Viewport& viewport, std::optional<Point> chosen,
                      Point right) {
    const Palette& palette = frame.palette;
    const float size = std::max(14.F, viewport.side() * 0.42F);
    for (const Point square : {chosen.value_or(right), right}) {
        const Color color = square == right ? palette.path : palette.error;
        const Vec corner = viewport.centreOf(square) + Vec{1, -1} * (viewport.side() / 2);
        MarkPainter(frame.scene, palette, viewport).ring(square, color);
        frame.scene.disc(corner, size, color);
        drawIcon(frame.scene, square == right ? Icon::Tick : Icon::Close, corner, size * 0.7F,
                 palette.floor);
    }
}

} // namespace turtlemaze
