#include "draw/maze/marks.hpp"
#include "draw/maze/maze_picture.hpp"
#include "draw/maze/path_shown.hpp"
#include "draw/maze/turtle.hpp"

namespace turtlemaze {

namespace {

/// Where squares are specks, a small frontier or a short path would be lost among them, so those
/// are drawn larger. Large ones show well enough in the grid's own colours.
void drawSpecks(Scene& scene, const MazeView& view) {
    constexpr std::size_t mostWaiting = 300;
    constexpr float longestPath = 6000; // on the screen
    const Replay& replay = view.moment->replay;
    const Viewport& viewport = view.viewport;
    if (viewport.side() >= 2.5F)
        return;
    const std::vector<Point>& path = replay.recording().trace().path;
    if (replay.isAtEnd() && static_cast<float>(path.size()) * viewport.side() <= longestPath)
        for (std::size_t i = 0; i < path.size();
             i += static_cast<std::size_t>(std::max(1.F, 1 / viewport.side())))
            scene.disc(viewport.centreOf(path[i]), 2.5F, view.palette.path);
    if (view.showsFrontier && replay.board().frontier.size() <= mostWaiting)
        for (const WaitingEntry& entry : replay.board().frontier.entries(0, mostWaiting))
            if (!replay.board().isDuplicate(entry))
                scene.disc(viewport.centreOf(entry.square), 5,
                           replay.board().isFromGoal(entry.square) ? view.palette.other
                                                                   : view.palette.frontier);
}

/// Draws what a search has left on the squares, layer by layer.
class SearchMarks {
public:
    SearchMarks(const MarkPainter& painter, const MazeView& view)
        : m_painter(painter), m_view(view), m_viewport(view.viewport), m_moment(*view.moment),
          m_replay(m_moment.replay), m_board(m_replay.board()),
          m_path(m_moment, m_viewport.visible()) {}

    void drawLines() const {
        const Color twig = mix(m_view.palette.explored, m_view.palette.breadcrumb, 0.45F);
        m_viewport.visible().forEach([&](Point square) {
            const Mark mark = m_moment.markAt(square);
            if (m_board.isRoot(square) || !mark.has(Mark::Explored | Mark::Path))
                return;
            if (m_replay.shape().holdsCalls() && !mark.has(Mark::DeadEnd))
                m_painter.pen(parentCentre(square), m_viewport.centreOf(square));
            else if (m_replay.shape().holdsEntries() &&
                     (m_viewport.side() >= 12 || mark.has(Mark::Jumped)))
                m_painter.link(parentCentre(square), m_viewport.centreOf(square), 0.04F, twig);
        });
        if (!m_replay.shape().holdsCalls())
            drawWayBack();
        drawLineUnderTurtle();
    }

    void drawSigns() const {
        const bool isRecursive = m_replay.shape().holdsCalls();
        m_viewport.visible().forEach([&](Point square) {
            const Mark mark = m_moment.markAt(square);
            if (mark.has(Mark::CutOff) && !mark.has(Mark::Path))
                m_painter.cutOff(m_viewport.centreOf(square), m_viewport.roomAt(square));
            if (!mark.has(Mark::Explored) || m_path.has(square))
                return;
            const Vec centre = m_viewport.centreOf(square);
            if (!isRecursive)
                m_painter.explored(centre, m_viewport.roomAt(square));
            else if (mark.has(Mark::DeadEnd))
                m_painter.deadEnd(centre, m_viewport.roomAt(square));
            else
                m_painter.breadcrumb(centre, m_viewport.roomAt(square));
        });
    }

    void drawPath() const {
        if (!m_board.foundGoal)
            return;
        m_viewport.visible().forEach([&](Point square) {
            if (m_path.has(square) && !m_board.isRoot(square) &&
                m_path.has(m_board.parentOf(square)))
                m_painter.path(parentCentre(square), m_viewport.centreOf(square));
        });
        if (const auto meeting = meetingIn(m_replay);
            meeting && m_path.has(meeting->first) && m_path.has(meeting->second))
            m_painter.path(m_viewport.centreOf(meeting->first),
                           m_viewport.centreOf(meeting->second));
        m_viewport.visible().forEach([&](Point square) {
            if (m_path.has(square))
                m_painter.pathBead(m_viewport.centreOf(square), m_viewport.roomAt(square));
        });
    }

    /// Goals keep their flag, so a waiting goal gets a ring instead.
    void drawFrontier() const {
        const std::vector<Point> next =
            m_view.showsOrder ? m_moment.nextOut(9) : std::vector<Point>();
        m_viewport.visible().forEach([&](Point square) {
            const Mark mark = m_moment.markAt(square);
            if (!mark.has(Mark::Waiting))
                return;
            const auto found = std::find(next.begin(), next.end(), square);
            const int place = found == next.end() ? 0 : static_cast<int>(found - next.begin()) + 1;
            if (m_view.maze.isGoal(square))
                m_painter.ring(square, m_view.palette.frontier);
            else
                m_painter.waiting(m_viewport.centreOf(square), m_viewport.roomAt(square), place,
                                  m_view.showsCosts() && m_view.maze.costOf(square) > 1,
                                  m_board.isFromGoal(square));
        });
    }

    /// Rings the square that a failed call or a skipped pop was about.
    void drawRefusal() const {
        const Step& step = m_replay.latest();
        if (step.bumps())
            m_painter.ring(step.square, m_view.palette.deadEnd);
        else if (step.skips())
            m_painter.ring(step.square, m_view.palette.faint);
    }

private:
    Vec parentCentre(Point square) const { return m_viewport.centreOf(m_board.parentOf(square)); }

    void drawWayBack() const {
        // Only its near end can be in view when squares are large enough for lines.
        constexpr int longest = 100'000;
        const SquareRange range = m_viewport.visible();
        Point square = m_moment.travel() < 1 ? m_replay.latest().turtleBefore : m_board.turtle;
        for (int length = 0;
             !m_board.isRoot(square) && m_view.maze.contains(square) && length < longest;
             ++length, square = m_board.parentOf(square))
            if (range.contains(square) || m_board.marks[square].has(Mark::Jumped))
                m_painter.pen(parentCentre(square), m_viewport.centreOf(square));
    }

    /// The stretch that the turtle is laying or taking up just now.
    void drawLineUnderTurtle() const {
        const Step& step = m_replay.latest();
        const Point here = m_board.turtle;
        if (m_moment.travel() >= 1 || !areNeighbours(step.turtleBefore, here))
            return;
        const Vec turtle = m_viewport.toScreen(poseAt(m_moment).position);
        if (step.returnsFalse())
            m_painter.pen(m_viewport.centreOf(here), turtle);
        else if (step.returnsTrue())
            m_painter.path(m_viewport.centreOf(step.turtleBefore), turtle);
        else if (m_board.parentOf(here) == step.turtleBefore)
            m_painter.pen(m_viewport.centreOf(step.turtleBefore), turtle);
    }

    const MarkPainter& m_painter;
    const MazeView& m_view;
    const Viewport& m_viewport;
    const Moment& m_moment;
    const Replay& m_replay;
    const Board& m_board;
    PathShown m_path;
};

} // namespace

void drawSearchMarks(Scene& scene, const MazeView& view) {
    if (!view.isDetailed())
        return drawSpecks(scene, view);
    const MarkPainter painter(scene, view.palette, view.viewport);
    const SearchMarks marks(painter, view);
    marks.drawLines();
    marks.drawSigns();
    marks.drawPath();
    if (view.showsFrontier)
        marks.drawFrontier();
    marks.drawRefusal();
}

} // namespace turtlemaze
