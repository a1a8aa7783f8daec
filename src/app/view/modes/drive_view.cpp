#include "app/state/modes/drive.hpp"
#include "app/view/modes/mode_views.hpp"
#include "draw/maze/marks.hpp"
#include "draw/maze/maze_picture.hpp"
#include "draw/maze/turtle.hpp"
#include "draw/panels/card.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace turtlemaze {

namespace {

class DriveView : public ModeView {
public:
    DriveView(const DriveMode& mode, const App& app) : ModeView(app), m_mode(mode) {}

    Caption caption(const Palette& palette) const override;
    std::vector<Counter> counters() const override;
    std::optional<Point> drawSidePanel(Frame& frame, SideRoom room) const override;
    void drawOnMaze(Frame& frame, const Viewport& viewport) const override;

private:
    TurtlePose pose() const;
    std::string movesAndCost() const;
    /// How the drive compares with the shortest.
    std::string resultOfDrive() const;

    const DriveMode& m_mode;
};

} // namespace

std::unique_ptr<ModeView> viewOf(const DriveMode& mode, const App& app) {
    return std::make_unique<DriveView>(mode, app);
}

TurtlePose DriveView::pose() const {
    const auto& move = m_mode.latestMove();
    return TurtleMove{move.from, m_mode.position(), move.headingBefore, move.heading, move.bumps}
        .poseAt(move.travel);
}

static void drawWalk(const MarkPainter& painter, const Viewport& viewport,
                     std::span<const Point> walk, float thickness, Color color) {
    const SquareRange range = viewport.visible();
    for (std::size_t i = 1; i < walk.size() && viewport.side() >= 2; ++i)
        if (range.contains(walk[i]))
            painter.link(viewport.centreOf(walk[i - 1]), viewport.centreOf(walk[i]), thickness,
                         color);
}

std::vector<Counter> DriveView::counters() const {
    std::vector<Counter> counters = {{"moves", m_mode.moves()}};
    if (m_mode.hasCosts() && !m_mode.hasDiagonals()) // with them it is no whole number
        counters.push_back({"cost", static_cast<std::size_t>(m_mode.cost())});
    return counters;
}

std::string DriveView::movesAndCost() const {
    return counted(m_mode.moves(), "move") +
           (m_mode.hasCosts() ? ", at a cost of " + spelled(m_mode.cost()) : "");
}

std::string DriveView::resultOfDrive() const {
    const std::string arrived = "You reached the goal in " + movesAndCost();
    if (!m_mode.shortestWay())
        return arrived + '.';
    if (const double least = m_mode.costOfWalk(*m_mode.shortestWay()); m_mode.hasCosts())
        return m_mode.cost() < least + 1e-6
                   ? arrived + ", and no way is cheaper."
                   : fmt::format("{}. The least is {}.", arrived, spelled(least));
    if (m_mode.moves() + 1 == m_mode.shortestWay()->size())
        return arrived + ", and no way is shorter.";
    return fmt::format("{}. The shortest way takes {}.", arrived,
                       grouped(m_mode.shortestWay()->size() - 1));
}

Caption DriveView::caption(const Palette& palette) const {
    if (m_mode.hasArrived())
        return {resultOfDrive(), palette.accent,
                m_mode.hasCosts() ? "The thin line is a cheapest way."
                                  : "The thin line is a shortest way.",
                keyButton('r', "Again")};
    return {"Driving: " + movesAndCost(), palette.text,
            m_mode.latestMove().bumps && isDiagonal(m_mode.latestMove().heading)
                ? "A diagonal move needs its own square open, and both beside it."
            : m_mode.latestMove().bumps
                ? "That is a wall. Try another arrow key, or press Enter to hand over."
                : "Steer with the arrow keys. Enter hands over to the stack search (DFS).",
            keyButton(keys::Enter, "Hand over")};
}

std::optional<Point> DriveView::drawSidePanel(Frame& frame, SideRoom room) const {
    Rect rect = room.area;
    if (frame.isNarrow())
        drawCard(frame.scene, rect, frame.palette);
    else
        drawNoteCard(
            frame, rect, "Drive",
            "Find the goal yourself, then see your moves against the shortest way. Use the "
            "keys on these buttons, or the buttons.");
    Rect row = frame.isNarrow() ? Rect() : rect.takeBottom(44).inset(12, 0).takeTop(32);
    if (!row.isEmpty()) {
        drawButton(frame, row.takeLeft(row.width / 2 - 3, 6),
                   {.action = KeyPress{keys::PageUp},
                    .label = "Take back",
                    .tooltip = "Take back a move (PageUp)",
                    .isEnabled = m_mode.moves() > 0});
        drawButton(frame, row, buttonFor(frame, Command::Restart));
    }
    const Vec middle{rect.centre().x,
                     rect.y + std::max(frame.isNarrow() ? 0 : 210.F, rect.height / 2)};
    const float pitch = std::min(58.F, std::floor(rect.height / 3) - 2);
    constexpr std::array<char32_t, 4> arrows = {keys::Up, keys::Down, keys::Left, keys::Right};
    for (const Direction direction : Rules{.diagonals = m_mode.hasDiagonals()}.directions()) {
        const auto index = static_cast<std::size_t>(direction);
        const char32_t key =
            isDiagonal(direction) ? DriveMode::cornerKeys[index - 4] : arrows[index];
        const Vec offset{static_cast<float>(offsetOf(direction).cols),
                         static_cast<float>(offsetOf(direction).rows)};
        drawButton(frame, Rect::around(middle + offset * pitch, 52, pitch - 6),
                   {.action = KeyPress{key},
                    .label = nameOf(KeyPress{key}),
                    .tooltip = std::string(nameOf(direction)),
                    .textSize = 22,
                    .name = std::string(nameOf(direction))});
    }
    return std::nullopt;
}

void DriveView::drawOnMaze(Frame& frame, const Viewport& viewport) const {
    const MarkPainter painter(frame.scene, frame.palette, viewport);
    frame.scene.add(Clip{viewport.frame().inset(-10)});
    drawWalk(painter, viewport, std::span(m_mode.walk()).first(m_mode.moves()), 0.3F,
             frame.palette.pen);
    // The pen line ends under the turtle, except that it does not follow a bump.
    const Vec penTip = m_mode.latestMove().bumps ? middleOf(m_mode.position()) : pose().position;
    if (m_mode.moves() > 0)
        painter.link(viewport.centreOf(m_mode.walk()[m_mode.moves() - 1]),
                     viewport.toScreen(penTip), 0.3F, frame.palette.pen);
    if (m_mode.hasArrived() && m_mode.shortestWay())
        drawWalk(painter, viewport, *m_mode.shortestWay(), 0.08F, frame.palette.ink);
    drawTurtleIn(frame.scene, *panes().maze(), viewport, pose(), frame.palette);
    frame.scene.add(Clip{});
}

} // namespace turtlemaze
