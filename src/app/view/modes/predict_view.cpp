#include "app/state/modes/predict.hpp"
#include "app/view/modes/mode_views.hpp"
#include "app/view/panels/choices.hpp"
#include "draw/maze/marks.hpp"
#include "draw/panels/card.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace turtlemaze {

namespace {

class PredictView : public ModeView {
public:
    PredictView(const PredictMode& mode, const App& app)
        : ModeView(app, {.showsOrder = mode.quiz() == nullptr || !mode.quiz()->isSecret(),
                         .showsWaitingValues = mode.quiz() == nullptr || !mode.quiz()->isSecret(),
                         .insistsOnFrontier = true,
                         .describesSquares = mode.quiz() == nullptr || !mode.quiz()->isSecret()}),
          m_mode(mode), m_canSave(app.isEnabled(Command::SaveResult)) {}

    Caption caption(const Palette& palette) const override;
    std::vector<Counter> counters() const override;
    std::optional<Point> drawSidePanel(Frame& frame, SideRoom room) const override;
    void drawOnMaze(Frame& frame, const Viewport& viewport) const override;

private:
    const Quiz* quiz() const { return m_mode.quiz(); }

    const PredictMode& m_mode;
    bool m_canSave;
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
    if (m_canSave)
        caption.button = Button{.action = Command::SaveResult,
                                .label = "Save the result",
                                .tooltip = "Save your answers, to hand in (Ctrl+S)",
                                .style = ButtonStyle::Filled};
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

std::optional<Point> PredictView::drawSidePanel(Frame& frame, SideRoom room) const {
    if (look().showsOrder)
        return ModeView::drawSidePanel(frame, room);
    return drawChoicesPanel(frame, room, quiz()->candidates(), quiz()->cursor());
}

void PredictView::drawOnMaze(Frame& frame, const Viewport& viewport) const {
    if (quiz() == nullptr)
        return;
    const MarkPainter painter(frame.scene, frame.palette, viewport);
    frame.scene.add(Clip{viewport.frame().inset(-std::max(22.F, viewport.side() / 4))});
    // A search that only walks has no frontier to show its choices.
    if (panes().selected().narration.shape.holdsWay())
        for (const Point square : quiz()->candidates())
            painter.ring(square, frame.palette.frontier);
    if (!look().showsOrder)
        drawLettersOnMaze(frame, viewport, quiz()->candidates(), false);
    if (quiz()->state() == Quiz::State::Answered)
        drawAnswerOnMaze(frame, viewport, quiz()->cursor(), quiz()->rightAnswer());
    else if (quiz()->cursor())
        painter.ring(*quiz()->cursor(), frame.palette.ink);
    frame.scene.add(Clip{});
}

} // namespace turtlemaze
