#include "app/state/modes/predict.hpp"
#include "app/view/modes/mode_views.hpp"
#include "draw/maze/marks.hpp"
#include "draw/panels/card.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace turtlemaze {

constexpr float candidateRowHeight = 25;
constexpr float tightestRow = 18;
constexpr float candidatesHeading = 62;

namespace {

class PredictView : public ModeView {
public:
    PredictView(const PredictMode& mode, const App& app)
        : ModeView(app, {.showsOrder = mode.quiz() == nullptr || !mode.quiz()->isSecret(),
                         .insistsOnFrontier = true}),
          m_mode(mode) {}

    Caption caption(const Palette& palette) const override;
    std::vector<Counter> counters() const override;
    std::optional<Point> drawSidePanel(Frame& frame, SideRoom room) const override;
    void drawOnMaze(Frame& frame, const Viewport& viewport) const override;

private:
    const Quiz* quiz() const { return m_mode.quiz(); }
    bool isRanked() const { return m_mode.needsValues(panes()); }
    std::optional<Point> drawCandidates(Frame& frame, Rect rect,
                                        std::optional<Point> pointed) const;
    std::string factsAbout(Point square, bool isBrief) const;

    const PredictMode& m_mode;
};

} // namespace

std::unique_ptr<ModeView> viewOf(const PredictMode& mode, const App& app) {
    return std::make_unique<PredictView>(mode, app);
}

Caption PredictView::caption(const Palette& palette) const {
    if (quiz() == nullptr)
        return ModeView::caption(palette);
    Caption caption{quiz()->headline(), palette.text, quiz()->explanation(), std::nullopt, 20};
    if (quiz()->state() == Quiz::State::Answered) {
        caption.color = quiz()->wasRight() ? palette.accent : palette.error;
        caption.button = keyButton(keys::Enter, "Next");
    }
    if (quiz()->state() != Quiz::State::Finished && quiz()->asked() > 0)
        caption.headline += fmt::format("  Score: {} of {}", quiz()->right(), quiz()->asked());
    return caption;
}

std::vector<Counter> PredictView::counters() const {
    if (quiz() == nullptr)
        return ModeView::counters();
    return {ModeView::counters().front(),
            {"asked", static_cast<std::size_t>(quiz()->asked())},
            {"right", static_cast<std::size_t>(quiz()->right())}};
}

static void drawLetter(Frame& frame, Vec centre, float size, std::size_t index) {
    const Rect rect = Rect::around(centre, size, size);
    const std::string letter = Quiz::letterFor(index);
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
std::string PredictView::factsAbout(Point square, bool isBrief) const {
    const Pane& pane = panes().selected();
    if (!isRanked() || !pane.values)
        return toString(square);
    const SquareFigures figures = pane.values->at(*panes().momentOf(0), square);
    std::string facts = isBrief ? "" : toString(square) + "  ";
    for (const Value value : {Value::G, Value::H})
        if (figures[value] &&
            (value == Value::G ? pane.narration.ranksByG || !pane.narration.ranksByH
                               : pane.narration.ranksByH))
            facts += fmt::format("{} {}  ", valueNames[static_cast<int>(value)],
                                 spelled(*figures[value]));
    return facts + fmt::format("{} {}", isBrief ? "step" : "pushed in step", figures.pushedAt);
}

std::optional<Point> PredictView::drawCandidates(Frame& frame, Rect rect,
                                                 std::optional<Point> pointed) const {
    const Palette& palette = frame.palette;
    const std::vector<Point>& candidates = quiz()->candidates();
    const float count = std::max(1.F, static_cast<float>(candidates.size()));
    const float room = std::max(tightestRow, rect.height - candidatesHeading);
    const float mostColumns =
        std::max(1.F, std::floor((rect.width - 24) / (isRanked() ? 135 : 100)));
    const float columns = std::min(mostColumns, std::ceil(count * tightestRow / room));
    const float rowHeight =
        std::clamp(std::floor(room / std::ceil(count / columns)), tightestRow, candidateRowHeight);
    const auto rows = static_cast<std::size_t>(room / rowHeight);
    const bool isBrief = columns > 1 || rect.width < 330;
    const std::size_t shown = std::min(candidates.size(), rows * static_cast<std::size_t>(columns));
    drawCard(frame.scene, rect, palette);
    rect = rect.inset(12, 2);
    const Rect header = rect.takeTop(32).inset(4, 0);
    frame.scene.text(header, "Predict", {15, palette.text, Font::Bold});
    if (shown < candidates.size())
        frame.scene.text(header, grouped(candidates.size() - shown) + " more on the maze",
                         {12, palette.muted}, Align::Right);
    const Narration& words = panes().selected().narration;
    const std::string footer =
        isRanked() ? ruleOfRanks(words)
                   : fmt::format("The {} is hidden until you answer.", words.shape.name);
    frame.scene.text(rect.takeBottom(26), footer,
                     {std::min(13.F, sizeToFit(footer, rect.width)), palette.muted}, Align::Centre);
    std::optional<Point> pointedRow;
    const float width = rect.width / columns;
    float size = 14;
    for (const Point square : std::span(candidates).first(shown))
        size = std::min(size, sizeToFit(factsAbout(square, isBrief), width - 32));
    for (std::size_t index = 0; index < shown; ++index) {
        const Point square = candidates[index];
        const std::size_t column = index / rows;
        Rect row{rect.x + width * static_cast<float>(column),
                 rect.y + rowHeight * static_cast<float>(index % rows), width - 2, rowHeight - 2};
        pointedRow = frame.isPointingAt(row) ? square : pointedRow;
        if (frame.isPointingAt(row) || square == pointed || square == quiz()->cursor())
            frame.scene.box(row, palette.litLine, 6);
        frame.onClick(row, action::ClickSquare{0, square},
                      Quiz::letterFor(index) + ": " + factsAbout(square, false));
        drawLetter(frame, row.takeLeft(26, 4).centre(), std::min(19.F, rowHeight - 2), index);
        frame.scene.text(row, factsAbout(square, isBrief), {size, palette.text});
    }
    return pointedRow;
}

std::optional<Point> PredictView::drawSidePanel(Frame& frame, SideRoom room) const {
    if (look().showsOrder)
        return ModeView::drawSidePanel(frame, room);
    // The numbers that the answer follows from matter more than the listing.
    const float needed = candidatesHeading + candidateRowHeight *
                                                 static_cast<float>(quiz()->candidates().size()) /
                                                 (room.area.width >= 324 ? 2 : 1);
    if (!isRanked() || needed < room.area.height * 0.42F)
        drawListing(frame, room);
    return drawCandidates(frame, room.area, room.pointedSquare);
}

void PredictView::drawOnMaze(Frame& frame, const Viewport& viewport) const {
    if (quiz() == nullptr)
        return;
    const Palette& palette = frame.palette;
    const MarkPainter painter(frame.scene, palette, viewport);
    frame.scene.add(Clip{viewport.frame().inset(-std::max(22.F, viewport.side() / 4))});
    // A search that only walks has no frontier to show its choices.
    if (panes().selected().narration.shape.holdsWay())
        for (const Point square : quiz()->candidates())
            painter.ring(square, palette.frontier);
    const std::vector<Point>& candidates = quiz()->candidates();
    for (std::size_t index = 0; index < candidates.size() && viewport.side() >= 10; ++index) {
        const Point square = candidates[index];
        const float room = viewport.roomAt(square);
        const bool makesRoom = frame.app.isOn(Command::Values) || panes().maze()->isGoal(square) ||
                               panes().maze()->costOf(square) > 1;
        if (viewport.visible().contains(square) && !look().showsOrder)
            drawLetter(
                frame,
                viewport.centreOf(square) +
                    Vec{1, 1} *
                        (!makesRoom ? 0 : room * (frame.app.isOn(Command::Values) ? 0.42F : 0.17F)),
                std::max(13.F, room * (makesRoom ? 0.6F : 0.84F)), index);
    }
    const bool isAnswered = quiz()->state() == Quiz::State::Answered;
    if (quiz()->cursor())
        painter.ring(*quiz()->cursor(), isAnswered ? palette.error : palette.ink);
    if (isAnswered) {
        painter.ring(quiz()->rightAnswer(), palette.path);
        for (const Point square : {*quiz()->cursor(), quiz()->rightAnswer()}) {
            const bool isRight = square == quiz()->rightAnswer();
            const float size = std::max(14.F, viewport.side() * 0.5F);
            const Vec corner = viewport.centreOf(square) + Vec{size, -size};
            frame.scene.disc(corner, size, isRight ? palette.path : palette.error);
            drawIcon(frame.scene, isRight ? Icon::Tick : Icon::Close, corner, size * 0.7F,
                     palette.floor);
        }
    }
    frame.scene.add(Clip{});
}

} // namespace turtlemaze
