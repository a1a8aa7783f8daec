#include "app/state/modes/review.hpp"
#include "app/view/modes/mode_views.hpp"
#include "draw/maze/marks.hpp"
#include "draw/maze/maze_picture.hpp"
#include "draw/maze/rulers.hpp"
#include "draw/maze/turtle.hpp"
#include "draw/panels/card.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace turtlemaze {

namespace {

class ReviewView : public ModeView {
public:
    ReviewView(const ReviewMode& mode, const App& app)
        : ModeView(app, {.exportSubject = "the reference"}), m_mode(mode) {}

    void draw(Frame& frame, Rect area) const override;

private:
    const ReviewMode& m_mode;
};

} // namespace

std::unique_ptr<ModeView> viewOf(const ReviewMode& mode, const App& app) {
    return std::make_unique<ReviewView>(mode, app);
}

/// Draws a card with a heading, and returns the room left for its maze.
static Rect drawReviewCard(Frame& frame, Rect rect, std::string_view title,
                           std::string_view detail) {
    drawCard(frame.scene, rect, frame.palette);
    rect = rect.inset(12, 10);
    Rect header = rect.takeTop(24, 6);
    header.takeLeft(frame.scene.text(header, title, {16, frame.palette.text, Font::Bold}), 10);
    if (textWidth(detail, {13}) <= header.width)
        frame.scene.text(header, detail, {13, frame.palette.muted});
    return besideRulers(rect, *frame.app.panes().maze());
}

static void drawStudent(Frame& frame, Rect area, const Review& review, const Moment& reference,
                        bool hasStopped) {
    const Report& report = review.report;
    MazeView view = mazeViewOf(frame, 0, area);
    view.moment.reset();
    drawMaze(frame.scene, view, frame.painters[1].paint(view, review.assignment.maze));
    const Viewport& viewport = view.viewport;
    drawRulers(frame.scene, viewport, frame.palette);
    const MarkPainter painter(frame.scene, frame.palette, viewport);
    frame.scene.add(Clip{viewport.frame().inset(-4)});

    const std::span shown = std::span(report.agreed).first(review.shownBeside(reference.replay));
    for (const Point square : shown)
        if (viewport.visible().contains(square) && !review.assignment.maze->isGoal(square))
            painter.breadcrumb(viewport.centreOf(square), viewport.roomAt(square));

    for (std::size_t i = 1; i < report.path.size() && hasStopped; ++i)
        if (viewport.visible().contains(report.path[i]))
            painter.path(viewport.centreOf(report.path[i - 1]), viewport.centreOf(report.path[i]));

    if (report.isList) {
        std::vector<Point> walk(shown.end() - std::min<std::ptrdiff_t>(2, std::ssize(shown)),
                                shown.end());
        walk.insert(walk.begin(), 2 - walk.size(), review.assignment.maze->start());
        if (hasStopped && !report.differences.empty())
            walk = {walk.back(), report.differences.front()};
        const Direction heading = directionTowards(walk.front(), walk.back());
        const Step& step = reference.replay.latest();
        const bool isMoving = step.explores() || step.findsGoal();
        drawTurtle(frame.scene, viewport,
                   TurtleMove{walk.front(), walk.back(), heading, heading}.poseAt(
                       isMoving ? reference.travel() : 1, !reference.isBrisk),
                   frame.palette);
    }
    if (hasStopped)
        for (const Point square : report.differences)
            painter.ring(square, frame.palette.error);
    frame.scene.add(Clip{});
}

std::string headlineFor(const Report& report) {
    constexpr std::array headlines = {"A match", "A correct variant", "A correct path", "Wrong",
                                      "Unreadable"};
    std::string headline = headlines[static_cast<int>(report.verdict)];
    if (report.firstWrongStep)
        headline += fmt::format(" at entry {}", *report.firstWrongStep);
    if (report.mistake != Mistake::None && report.mistake != Mistake::Other)
        headline += fmt::format(": {}", nameOf(report.mistake));
    return headline;
}

/// The verdict and its reasons, which are held back until the two have parted ways.
static void drawVerdict(Frame& frame, Rect& area, const Report& report, bool isTold,
                        bool isSteady) {
    const Palette& palette = frame.palette;
    const TextStyle style{area.width > 900 ? 15.F : 13.F, palette.text};
    const TextStyle aside{style.size, palette.muted};
    std::string warnings;
    for (const std::string& warning : report.warnings)
        warnings += (warnings.empty() ? "Not proved: " : " ") + warning;
    const float width = area.width - 32;
    const float height = paragraphHeight(report.explanation, style, width, 8);
    const float needed =
        height + (warnings.empty() ? 0 : 4 + paragraphHeight(warnings, aside, width, 4));
    // In a class the mazes hold still from one student to the next, as far as the words allow.
    Rect card =
        area.takeBottom(52 + std::max(needed, isSteady ? 4 * lineHeight(style) + 4 : 0), 12);
    drawCard(frame.scene, card, palette);
    card = card.inset(16, 8);
    Rect header = card.takeTop(28, 4);
    takeButton(frame, header, buttonFor(frame, Command::Leave));
    const Color color = !isTold || report.verdict == Verdict::Unreadable ? palette.muted
                        : report.passes()                                ? palette.accent
                                                                         : palette.error;
    header.takeLeft(frame.scene.text(header, isTold ? headlineFor(report) : "The same so far…",
                                     {style.size + 3, color, Font::Bold}),
                    16);
    constexpr std::string_view hint = "A digit checks it against another search.";
    if (textWidth(hint, {13}) <= header.width)
        frame.scene.text(header, hint, {13, palette.muted}, Align::Right);
    if (!isTold)
        return;
    frame.say(headlineFor(report) + ". " + report.explanation);
    frame.scene.paragraph(card.takeTop(height, 4), report.explanation, style);
    if (!warnings.empty())
        frame.scene.paragraph(card, warnings, aside);
}

void ReviewView::draw(Frame& frame, Rect area) const {
    drawReview(frame, area.inset(16, 12), m_mode.review());
}

void drawReview(Frame& frame, Rect area, const Review& review) {
    const Report& report = review.report;
    const Palette& palette = frame.palette;
    const std::optional<Moment> reference = frame.app.panes().momentOf(0);
    const bool hasStopped =
        reference && reference->replay.step() >= review.stopOn(reference->replay.recording());
    drawBanner(frame, area);
    const bool isClass = review.results.has_value();
    drawVerdict(frame, area, report, hasStopped || isClass, isClass);

    const Rect student =
        drawReviewCard(frame,
                       frame.isNarrow() ? area.takeTop((area.height - 12) / 2, 12)
                                        : area.takeLeft((area.width - 12) / 2, 12),
                       review.name, "the student's output for " + review.assignment.mazeName);
    const MazeView view =
        mazeViewOf(frame, 0,
                   drawReviewCard(frame, area, report.method.search->label,
                                  "the reference: " + describeRules(report.method)));
    drawRulers(frame.scene, view.viewport, palette, drawBoard(frame, 0, view));
    drawFailure(frame, 0, view.viewport.area());
    if (reference)
        drawStudent(frame, student, review, *reference, hasStopped);
}

} // namespace turtlemaze
