#include "app/state/modes/program_mode.hpp"
#include "app/view/modes/mode_views.hpp"
#include "app/view/widgets/dialog.hpp"
#include "draw/maze/marks.hpp"
#include "draw/maze/maze_picture.hpp"
#include "draw/maze/rulers.hpp"
#include "draw/panels/source_panel.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace turtlemaze {

namespace {

class ProgramView : public ModeView {
public:
    ProgramView(const ProgramMode& mode, const App& app)
        : ModeView(app, {.needsSidePanel = true}), m_mode(mode) {}

    float sidePanelWidth(float ofWidth) const override {
        return std::clamp(ofWidth * 0.42F, 300.F, 760.F);
    }
    Caption caption(const Palette& palette) const override;
    std::vector<Counter> counters() const override { return {}; }
    std::optional<Point> drawSidePanel(Frame& frame, SideRoom room) const override;
    void drawBesideMaze(Frame& frame, Rect& area) const override;
    void drawOnMaze(Frame& frame, const Viewport& viewport) const override;

private:
    bool isAtWrongStep() const { return m_mode.isAtWrongStep(panes()); }
    void drawVerdict(Frame& frame, Rect& area, float gap) const;
    void drawSource(Frame& frame, Rect rect) const;
    void drawTalk(Frame& frame, Rect rect) const;

    const ProgramMode& m_mode;
};

} // namespace

std::unique_ptr<ModeView> viewOf(const ProgramMode& mode, const App& app) {
    return std::make_unique<ProgramView>(mode, app);
}

Caption ProgramView::caption(const Palette& palette) const {
    if (m_mode.run() == nullptr || !panes().isReady())
        return {.sentence =
                    m_mode.isRunning()
                        ? fmt::format("Running {}, with your rights and no sandbox… Esc stops it.",
                                      m_mode.program().name)
                        : "The run was stopped. Press Space, or save the file, to run it again."};
    const Ending ending = m_mode.run()->ending;
    if (!panes().isAtEnd() || ending == Ending::Finished)
        return ModeView::caption(palette);
    constexpr std::array headlines = {"", "It crashed here.", "Its time ran out.",
                                      "It was stopped, for going on too long.", "It did not run."};
    return {headlines[static_cast<int>(ending)], palette.error, "Save the file to run it again."};
}

void ProgramView::drawVerdict(Frame& frame, Rect& area, float gap) const {
    const Palette& palette = frame.palette;
    if (m_mode.run() == nullptr)
        return drawNoteCard(frame, area.takeTop(74, gap),
                            m_mode.isRunning() ? "Running…" : "Stopped",
                            "It runs again whenever it is saved.");
    const JudgedRun& run = *m_mode.run();
    const Report& report = run.report;
    std::string words = report.explanation;
    for (const std::string& warning : report.warnings)
        words += ' ' + warning;
    // While it plays, the source needs the room more.
    const bool isInFull = isAtWrongStep() || panes().isAtEnd();
    const TextStyle style{area.width < 400 ? 12.F : 13.F, palette.text};
    const std::size_t lines = isInFull ? (area.height < 520 ? 7 : 9) : area.height < 520 ? 2 : 3;
    Rect card = area.takeTop(46 + paragraphHeight(words, style, area.width - 28, lines), gap);
    const Color color = report.passes() ? palette.accent : palette.error;
    frame.scene.borderedBox(card, report.passes() ? palette.accentWash : palette.errorWash, color,
                            10);
    card = card.inset(14, 7);
    Rect header = card.takeTop(26, 4);
    header.width += 7;
    if (run.ending != Ending::NotBuilt) {
        Button button = keyButton('w', run.wrongStep ? "Show me" : "Reference");
        button.style = ButtonStyle::Outlined;
        button.textSize = 12;
        button.isOn = m_mode.reference() != nullptr;
        button.tooltip = run.wrongStep ? "Go to the first wrong step, beside the reference (W)"
                                       : "Show the reference beside it (W)";
        takeButton(frame, header, button);
    }
    const std::string headline =
        run.ending == Ending::NotBuilt ? "It cannot be run" : headlineFor(report);
    const float size = std::clamp(sizeToFit(headline, header.width, Font::Bold), 12.F, 16.F);
    frame.scene.text(header, headline, {size, color, Font::Bold});
    frame.scene.paragraph(card, words, style);
}

void ProgramView::drawSource(Frame& frame, Rect rect) const {
    const Listing& source = panes().selected().narration.listing;
    const std::optional<Moment> moment = panes().momentOf(0);
    const std::optional<int> lit =
        moment && !panes().playback().isBlurred() ? moment->runningLine() : std::nullopt;
    const SourcePanel panel(source, rect);
    // It follows the running line, but stays where the user has scrolled to while that is the same.
    SourceScroll shown = m_mode.sourceScroll();
    if (lit && (shown.runningLine != lit || shown.rowsThatFit != panel.rowsThatFit())) {
        shown = {panel.scrollFor(*lit, shown.firstRow), lit, panel.rowsThatFit()};
        frame.findings.emplace_back(shown);
    }
    const auto scrollTo = [shown](std::size_t row) {
        return SourceScroll{row, shown.runningLine, shown.rowsThatFit};
    };
    const std::size_t last = panel.lastScroll();
    const std::size_t scroll = std::min(shown.firstRow, last);
    const bool isFault = m_mode.run()->ending == Ending::Finished
                             ? isAtWrongStep()
                             : panes().isAtEnd() || isAtWrongStep();
    panel.draw(frame.scene, scroll, lit, frame.palette, isFault);
    frame.hotspots.push_back({.rect = rect, .wheel = [=](Vec, float notches) {
                                  return scrollTo(scrolled(scroll, notches * 1.5F, last));
                              }});
    const Rect list = panel.listRect();
    drawScrollbar(frame, {list.right() - 5, list.y, 10, list.height}, scroll, panel.rowsThatFit(),
                  source.lines.size(), scrollTo);
}

/// The last `most` lines that were printed before the replay's step ended, the newest first.
static std::vector<std::string_view> talkSoFar(const Replay& replay, std::size_t most) {
    constexpr std::ptrdiff_t farthestBack = 50'000; // most remarks are the numbers of lines
    const std::vector<Remark>& remarks = replay.recording().trace().remarks;
    const auto end = std::ranges::upper_bound(remarks, replay.board().position.played, {},
                                              &Remark::eventsBefore);
    std::vector<std::string_view> lines;
    for (auto remark = end;
         remark != remarks.begin() && end - remark < farthestBack && lines.size() < most;)
        if ((--remark)->kind == Remark::Talk)
            lines.emplace_back(remark->text);
    return lines;
}

void ProgramView::drawTalk(Frame& frame, Rect rect) const {
    constexpr std::size_t mostBack = 1000;
    const TextStyle style{rect.width < 240 ? 11.F : 12.F, frame.palette.text, Font::Code};
    drawCard(frame.scene, rect, frame.palette);
    Rect inside = rect.inset(14, 4);
    frame.scene.text(inside.takeTop(30), "Printed", {15, frame.palette.text, Font::Bold});
    const auto fit = static_cast<std::size_t>(inside.height / lineHeight(style));
    const std::vector<std::string_view> lines = talkSoFar(*panes().selected().replay, mostBack);
    const std::size_t last = lines.size() - std::min(lines.size(), fit);
    const std::size_t back = std::min(m_mode.talkScroll(), last);
    for (std::size_t index = std::min(lines.size(), back + fit); index-- > back;)
        frame.scene.text(inside.takeTop(lineHeight(style)), lines[index], style);
    if (lines.empty())
        frame.scene.text(inside.takeTop(20), "nothing yet", {13, frame.palette.muted});
    frame.hotspots.push_back({.rect = rect, .wheel = [=](Vec, float notches) {
                                  return action::ScrollTalk{scrolled(back, -notches, last)};
                              }});
}

std::optional<Point> ProgramView::drawSidePanel(Frame& frame, SideRoom room) const {
    Rect& area = room.area;
    drawVerdict(frame, area, room.gap);
    if (m_mode.run() == nullptr || !panes().isReady()) {
        drawCard(frame.scene, area, frame.palette);
        return std::nullopt;
    }
    const Replay& replay = *panes().selected().replay;
    const bool hasSource = !replay.narration().listing.lines.empty();
    const bool hasSteps = replay.recording().lastStep() > 0;
    const bool hasTalk = m_mode.run()->hasTalk;
    if (hasSource)
        drawSource(frame,
                   area.takeTop(hasSteps || hasTalk ? std::round(area.height * 0.6F) : area.height,
                                room.gap));
    if (hasTalk && hasSteps && !hasSource)
        drawTalk(frame, area.takeBottom(std::round(area.height * 0.6F), room.gap));
    else if (hasTalk)
        drawTalk(frame, hasSteps ? area.takeRight(
                                       std::round(area.width * (area.width < 400 ? 0.4F : 0.46F)),
                                       room.gap)
                                 : area);
    return hasSteps ? drawFrontierList(frame, area, *panes().momentOf(0), room.pointedSquare)
                    : std::nullopt;
}

void ProgramView::drawBesideMaze(Frame& frame, Rect& area) const {
    if (m_mode.reference() == nullptr)
        return;
    const Replay& reference = *m_mode.reference();
    const Maze& maze = reference.maze();
    const auto sideIn = [&](float width, float height) {
        return std::min(width / static_cast<float>(maze.cols()),
                        (height - 44) / static_cast<float>(maze.rows()));
    };
    const float beside = sideIn(area.width / 2 - 24, area.height);
    const float below = sideIn(area.width - 24, area.height / 2);
    // Each name stands just over its maze.
    const auto rows = static_cast<float>(maze.rows());
    const auto cols = static_cast<float>(maze.cols());
    area =
        beside > below
            ? Rect::around(area.centre(), area.width, std::min(area.height, beside * rows + 48))
            : Rect::around(area.centre(), std::min(area.width, std::max(300.F, below * cols + 28)),
                           area.height - 8);
    Rect half = beside > below ? area.takeRight(area.width / 2 - 4, 8)
                               : area.takeBottom(area.height / 2 - 4, 8);
    const TextStyle style{14, frame.palette.text, Font::Bold};
    frame.scene.text(area.takeTop(22), m_mode.program().name, style);
    const std::string name = fmt::format("The reference: {}, {}", reference.narration().label,
                                         reference.narration().rulesSummary);
    frame.scene.text(half.takeTop(22),
                     textWidth(name, style) <= half.width ? name : "The reference", style);
    MazeView view = mazeViewOf(frame, 0, besideRulers(half, maze));
    view.moment.emplace(Moment{reference});
    drawMaze(frame.scene, view, frame.painters[1].paint(view, reference.sharedRecording()));
    drawRulers(frame.scene, view.viewport, frame.palette);
}

void ProgramView::drawOnMaze(Frame& frame, const Viewport& viewport) const {
    if (!isAtWrongStep())
        return;
    frame.scene.add(Clip{viewport.frame().inset(-4)});
    for (const Point square : m_mode.run()->report.differences)
        if (viewport.visible().contains(square))
            MarkPainter(frame.scene, frame.palette, viewport).ring(square, frame.palette.error);
    frame.scene.add(Clip{});
}

} // namespace turtlemaze
