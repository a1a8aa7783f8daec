#include "app/view/panels/mode_view.hpp"

#include "app/view/panels/panels.hpp"
#include "draw/panels/card.hpp"
#include "replay/sentence.hpp"

#include <algorithm>

namespace turtlemaze {

void ModeView::draw(Frame& frame, Rect area) const {
    drawSingleView(frame, frame.isNarrow() ? area.inset(8) : area.inset(16, 12));
}

Caption ModeView::caption(const Palette& palette) const {
    if (const std::optional<Diagnostic>& failure = panes().selected().failure)
        return {"This search cannot run here.", palette.error, withButtons(*failure)};
    if (!panes().isReady())
        return {.sentence = panes().isSearching()
                                ? "Searching…"
                                : "The search was stopped. Press Space to run it again."};
    const Replay& replay = *panes().selected().replay;
    const Trace& trace = replay.recording().trace();
    if (const std::optional<Beat> beat = panes().momentOf(0)->beat();
        beat && panes().playback().isByLine())
        return {beat->values, palette.text, sentenceFor(replay)};
    if (!replay.isAtEnd() && panes().playback().isBlurred())
        return {.sentence =
                    "The steps are going by too fast to read. Pause to see what each one does."};
    if (!replay.isAtEnd())
        return {.sentence = sentenceFor(replay)};
    if (!trace.solved())
        return {describeResult(replay.recording()), palette.error,
                whyUnsolved(replay.maze(), trace)};
    return {describeResult(replay.recording()), palette.accent,
            m_app.isHandedOver() ? "That is from the square where you stopped driving."
            : trace.cheapestCost ? compareWithCheapest(trace)
                                 : sentenceFor(replay)};
}

std::vector<Counter> ModeView::counters() const {
    if (!panes().isReady())
        return {{"explored", 0}};
    return countersAt(*panes().momentOf(0));
}

float ModeView::sidePanelWidth(float ofWidth) const {
    return panes().showsRealCode() ? std::clamp(ofWidth * 0.4F, 360.F, 600.F)
                                   : std::clamp(ofWidth * 0.327F, 284.F, 480.F);
}

std::optional<Point> ModeView::drawSidePanel(Frame& frame, SideRoom room) const {
    if (!panes().selected().narration.listing.lines.empty())
        drawListing(frame, room);
    if (const std::optional<Moment> moment = panes().momentOf(0))
        return drawFrontierList(frame, room.area, *moment, room.pointedSquare);
    drawCard(frame.scene, room.area, frame.palette);
    return std::nullopt;
}

} // namespace turtlemaze
