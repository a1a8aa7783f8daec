#include "app/state/modes/program_mode.hpp"
#include "app/view/modes/mode_views.hpp"
#include "app/view/widgets/dialog.hpp"
#include "draw/maze/marks.hpp"
#include "draw/maze/maze_picture.hpp"
#include "draw/maze/rulers.hpp"
#include "draw/panels/source_panel.hpp"
#include "students/run/source_lines.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace turtlemaze {

namespace {

class ProgramView : public ModeView {
public:
    ProgramView(const ProgramMode& mode, const App& app)
        : ModeView(app, {.needsSidePanel = true}), m_mode(mode),
          m_isRunByButton(app.abilities().isWebPage),
          m_isBesideEditor(app.display().isBesideEditor()) {}

    float sidePanelWidth(float ofWidth) const override {
        return m_isBesideEditor ? ModeView::sidePanelWidth(ofWidth)
                                : std::clamp(ofWidth * 0.42F, 300.F, 760.F);
    }
    Caption caption(const Palette& palette) const override;
    std::vector<Counter> counters() const override { return {}; }
    std::optional<Point> drawSidePanel(Frame& frame, SideRoom room) const override;
    void drawBesideMaze(Frame& frame, Rect& area) const override;
    void drawOnMaze(Frame& frame, const Viewport& viewport) const override;

private:
    bool isAtWrongStep() const { return m_mode.isAtWrongStep(panes()); }
    void drawVerdict(Frame& frame, Rect& area, float gap) const;
    void drawTest(Frame& frame, Rect& area, float gap) const;
    bool showsFault() const;
    /// From 0.
    std::optional<int> litLine() const;
    void drawSource(Frame& frame, Rect rect) const;
    void drawTalk(Frame& frame, Rect rect, const std::vector<std::string_view>& lines) const;

    const ProgramMode& m_mode;
    bool m_isRunByButton;
    bool m_isBesideEditor;
};

} // namespace

std::unique_ptr<ModeView> viewOf(const ProgramMode& mode, const App& app) {
    return std::make_unique<ProgramView>(mode, app);
}

Caption ProgramView::caption(const Palette& palette) const {
    const std::string_view again = m_isRunByButton ? "press Run" : "save the file";
    if (m_mode.run() == nullptr || !panes().isReady())
        return {.sentence = m_mode.isRunning()
                                ? fmt::format("Running {}… Esc stops it.", m_mode.program().name)
                                : fmt::format("The run was stopped. To run it again, {}.", again)};
    if (m_mode.run()->report.mistake == Mistake::NotWritten)
        return {.sentence = fmt::format("Write the search, and then {}.", again)};
    const Ending ending = m_mode.run()->ending;
    if (!panes().isAtEnd() || ending == Ending::Finished)
        return ModeView::caption(palette);
    constexpr std::array headlines = {"", "It crashed here.", "Its time ran out.",
                                      "It was stopped, for going on too long.", "It did not run."};
    // A verdict of its own does not tell of a crash that came after the search.
    const std::string& crash = m_mode.execution().fault.words;
    return {headlines[static_cast<int>(ending)], palette.error,
            m_mode.run()->report.passes() && !crash.empty()
                ? printable(crash) + '.'
                : fmt::format("To run it again, {}.", again)};
}

/// In a beginner's words, and not a marker's.
static std::string headlineOfRun(const JudgedRun& run) {
    const Mistake mistake = run.report.mistake;
    if (run.ending == Ending::NotBuilt)
        return "It cannot be run";
    if (run.report.passes())
        return headlineFor(run.report);
    if (mistake == Mistake::None || mistake == Mistake::Other)
        return run.report.verdict == Verdict::Wrong ? "Not the handout's search"
                                                    : "It cannot be judged";
    std::string name(nameOf(mistake));
    name.front() -= 'a' - 'A';
    return name;
}

void ProgramView::drawVerdict(Frame& frame, Rect& area, float gap) const {
    const Palette& palette = frame.palette;
    if (m_mode.run() == nullptr)
        return drawNoteCard(
            frame, area.takeTop(74, gap), m_mode.isRunning() ? "Running…" : "Stopped",
            m_isRunByButton ? "The verdict comes here." : "It runs again whenever it is saved.");
    const JudgedRun& run = *m_mode.run();
    const Report& report = run.report;
    std::string words = report.explanation;
    // While it plays, the source needs the room more.
    for (const std::string& warning :
         panes().isAtEnd() && report.passes() ? report.warnings : std::vector<std::string>())
        words += ' ' + warning;
    const TextStyle style{13, palette.text};
    const bool hasPlace = run.wrongStep && run.ending != Ending::NotBuilt;
    const std::size_t lines =
        (area.height < 520 ? 7 : 9) * (m_isBesideEditor && !frame.isNarrow() ? 2 : 1);
    Rect card = area.takeTop(
        42 + paragraphHeight(words, style, area.width - 28, lines) + (hasPlace ? 30.F : 0.F), gap);
    const bool isFault = report.verdict == Verdict::Wrong || run.ending != Ending::Finished;
    const Color color = report.passes() ? palette.accent : isFault ? palette.error : palette.text;
    if (report.passes() || isFault)
        frame.scene.borderedBox(card, report.passes() ? palette.accentWash : palette.errorWash,
                                color, 10);
    else
        drawCard(frame.scene, card, palette);
    card = card.inset(14, 7);
    Rect header = card.takeTop(26, 1);
    Rect footer = hasPlace ? card.takeBottom(26) : header;
    footer.width += 7;
    if (hasPlace || report.passes()) {
        Button button = keyButton('w', hasPlace ? "Show me" : "Reference");
        button.style = ButtonStyle::Outlined;
        button.textSize = 12;
        button.isOn = m_mode.reference() != nullptr;
        button.tooltip = hasPlace ? "Go to the first wrong step, beside the reference (W)"
                                  : "Show the reference beside it (W)";
        takeButton(frame, footer, button);
        header.width = hasPlace ? header.width : footer.width;
    }
    if (hasPlace && run.line)
        frame.scene.text(footer,
                         "See " + describeLine(*run.line, run.source, m_mode.execution()) + '.',
                         {13, color, Font::Bold});
    const std::string headline = headlineOfRun(run);
    const float size = std::clamp(sizeToFit(headline, header.width, Font::Bold), 12.F, 16.F);
    frame.scene.text(header, headline, {size, color, Font::Bold});
    frame.scene.paragraph(card, words, style);
    if (panes().isAtEnd() || !panes().playback().isPlaying())
        frame.say(headline + ". " + words);
}

void ProgramView::drawTest(Frame& frame, Rect& area, float gap) const {
    const std::optional<TestResult>& test = m_mode.test();
    if (!test && !m_mode.isTesting())
        return;
    const Palette& palette = frame.palette;
    const bool isBroken = test && test->verdict == TestResult::Wrong;
    const TextStyle aside{12, palette.muted};
    const std::string why = test && test->verdict == TestResult::Unreadable && area.height > 240
                                ? test->explanation
                                : "";
    Rect row = area.takeTop(38 + paragraphHeight(why, aside, area.width - 28, 6), gap);
    if (isBroken)
        frame.scene.borderedBox(row, palette.errorWash, palette.error, 10);
    else
        drawCard(frame.scene, row, palette);
    frame.scene.paragraph({row.x + 14, row.y + 31, row.width - 28, row.height - 37}, why, aside);
    row = row.takeTop(38).inset(7, 6);
    row.takeLeft(7);
    if (isBroken) {
        Button button = keyButton('n', "Open it");
        button.textSize = 12;
        button.tooltip = "Open the smallest maze that breaks it (N)";
        takeButton(frame, row, button);
    }
    const std::string words = !test      ? "Testing it on other mazes…"
                              : isBroken ? "But another maze breaks it."
                              : test->verdict == TestResult::Passed
                                  ? fmt::format("It passes {} more mazes, too.", test->passed)
                                  : "It cannot be judged on other mazes.";
    frame.scene.text(
        row, words,
        {13, isBroken ? palette.error : palette.muted, isBroken ? Font::Bold : Font::Text});
    frame.say(words);
    frame.say(why);
}

bool ProgramView::showsFault() const {
    return m_mode.run()->line && !panes().playback().isByLine() &&
           (isAtWrongStep() || panes().isAtEnd());
}

std::optional<int> ProgramView::litLine() const {
    const JudgedRun& run = *m_mode.run();
    const std::optional<Moment> moment = panes().momentOf(0);
    // Where the cause is not known, the running line would be taken for it.
    const bool showsRunning =
        moment && !panes().playback().isBlurred() &&
        (panes().playback().isByLine() || !(isAtWrongStep() || panes().isAtEnd()) ||
         run.ending != Ending::Finished);
    return showsFault() ? *run.line - 1 : showsRunning ? moment->runningLine() : std::nullopt;
}

void ProgramView::drawSource(Frame& frame, Rect rect) const {
    const JudgedRun& run = *m_mode.run();
    const Listing& source = showsFault() ? run.faultyFile : panes().selected().narration.listing;
    const std::optional<int> lit = litLine();
    const SourcePanel panel(source, rect);
    const std::size_t last = panel.lastScroll();
    const std::optional<SourceScroll>& chosen = m_mode.sourceScroll();
    const std::size_t scroll =
        chosen && chosen->runningLine == lit
            ? std::min(chosen->firstRow, last)
            : panel.scrollFor(lit.value_or(run.firstLine - 1), run.firstLine - 1);
    const auto scrollTo = [lit](std::size_t row) { return SourceScroll{row, lit}; };
    panel.draw(frame.scene, scroll, lit, frame.palette, showsFault());
    frame.hotspots.push_back({.rect = rect, .wheel = [=](Vec, float notches) {
                                  return scrollTo(scrolled(scroll, notches * 1.5F, last));
                              }});
    const Rect list = panel.listRect();
    drawScrollbar(frame, {list.right() - 5, list.y, 10, list.height}, scroll, panel.rowsThatFit(),
                  source.lines.size(), scrollTo);
}

/// The last `most` lines that were printed before the replay's step ended, from the newest that is
/// not blank.
static std::vector<std::string_view> talkSoFar(const Replay& replay, std::size_t most) {
    constexpr std::ptrdiff_t farthestBack = 50'000; // most remarks are the numbers of lines
    const std::vector<Remark>& remarks = replay.recording().trace().remarks;
    const auto end = std::ranges::upper_bound(remarks, replay.board().position.played, {},
                                              &Remark::eventsBefore);
    std::vector<std::string_view> lines;
    for (auto remark = end;
         remark != remarks.begin() && end - remark < farthestBack && lines.size() < most;)
        if ((--remark)->kind == Remark::Talk && !(lines.empty() && trimmed(remark->text).empty()))
            lines.emplace_back(remark->text);
    return lines;
}

void ProgramView::drawTalk(Frame& frame, Rect rect,
                           const std::vector<std::string_view>& lines) const {
    const TextStyle style{rect.width < 240 ? 11.F : 12.F, frame.palette.text, Font::Code};
    drawCard(frame.scene, rect, frame.palette);
    Rect inside = rect.inset(14, 4);
    // With room for one line only, that stands beside the title.
    const bool isStrip = inside.height < 50;
    frame.scene.text(isStrip ? inside.takeLeft(58) : inside.takeTop(30), "Printed",
                     {isStrip ? 13.F : 15.F, frame.palette.text, Font::Bold});
    if (isStrip)
        inside = Rect::around(inside.centre(), inside.width, lineHeight(style) + 1);
    const auto fit = static_cast<std::size_t>(inside.height / lineHeight(style));
    const std::size_t last = lines.size() - std::min(lines.size(), fit);
    const std::size_t back = std::min(m_mode.talkScroll(), last);
    for (std::size_t index = std::min(lines.size(), back + fit); index-- > back;)
        frame.scene.text(inside.takeTop(lineHeight(style)), lines[index], style);
    frame.hotspots.push_back({.rect = rect, .wheel = [=](Vec, float notches) {
                                  return action::ScrollTalk{scrolled(back, -notches, last)};
                              }});
}

std::optional<Point> ProgramView::drawSidePanel(Frame& frame, SideRoom room) const {
    Rect& area = room.area;
    drawVerdict(frame, area, room.gap);
    if (m_mode.run() == nullptr || !panes().isReady())
        return std::nullopt;
    drawTest(frame, area, room.gap);
    constexpr std::size_t mostBack = 1000;
    const Replay& replay = *panes().selected().replay;
    const std::vector<std::string_view> talk = talkSoFar(replay, mostBack);
    if (const std::optional<int> lit = litLine())
        frame.telling.litLine = {showsFault() ? m_mode.run()->source
                                              : m_mode.execution().printout.kit().file,
                                 *lit + 1, showsFault()};
    if (area.height < 70)
        return std::nullopt;
    const bool hasSource =
        !replay.narration().listing.lines.empty() && !m_isBesideEditor && !frame.isNarrow();
    // At the end what it printed matters more than an empty stack, and there may be room for one
    // only.
    const bool showsFrontier =
        replay.recording().lastStep() > 0 && m_mode.run()->report.mistake != Mistake::NotWritten &&
        !(replay.isAtEnd() && !talk.empty() && !isAtWrongStep() && area.width < 480);
    if (hasSource)
        drawSource(frame,
                   area.takeTop(showsFrontier || !talk.empty()
                                    ? std::round(std::min(area.height * 0.56F, area.height - 136))
                                    : area.height,
                                room.gap));
    if (!talk.empty() && !showsFrontier)
        drawTalk(frame, area, talk);
    else if (!talk.empty() && !hasSource)
        drawTalk(frame, area.takeBottom(std::round(area.height * 0.6F), room.gap), talk);
    else if (!talk.empty() && replay.isAtEnd() && area.width >= 480)
        drawTalk(frame, area.takeRight(std::round(area.width * 0.46F), room.gap), talk);
    else if (!talk.empty() && area.height > 160)
        drawTalk(frame, area.takeBottom(area.height > 330 ? 100 : 30, room.gap), talk);
    return showsFrontier ? drawFrontierList(frame, area, *panes().momentOf(0), room.pointedSquare)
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
