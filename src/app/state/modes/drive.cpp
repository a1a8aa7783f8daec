#include "app/state/modes/drive.hpp"

#include "app/actions/handle.hpp"
#include "search/running.hpp"

#include <algorithm>

namespace turtlemaze {

static std::optional<Direction> cornerOf(KeyPress press) {
    const std::size_t corner = DriveMode::cornerKeys.find(press.key);
    return corner == std::u32string_view::npos ? std::nullopt
                                               : std::optional(allDirections[4 + corner]);
}

DriveMode::DriveMode(Workspace& space)
    : m_maze(space.panes.maze()), m_hasDiagonals(space.panes.selected().method.rules.diagonals) {
    space.panes.playback().pause();
    goToStart();
    m_findingShortest.compute(
        space.out.effects,
        [maze = m_maze, diagonals = m_hasDiagonals,
         search = &searchNamed(hasCosts() ? "dijkstra" : "bfs")](Progress& progress) {
            return runSearch(*maze, {search, {.diagonals = diagonals}}, {}, progress).trace.path;
        });
}

double DriveMode::costOfWalk(const std::vector<Point>& walk) const {
    double cost = 0;
    for (std::size_t move = 1; move < walk.size(); ++move)
        cost += m_maze->costOf(walk[move - 1], walk[move]).value();
    return cost;
}

bool DriveMode::allows(Command command) const {
    return !movesPlayHead(command) && command != Command::Frontier && command != Command::Rules &&
           command != Command::Export && command != Command::Tree && command != Command::Values;
}

bool DriveMode::takeKey(KeyPress press, Workspace& space) {
    if (const std::optional<Direction> arrow = arrowOf(press))
        steer(*arrow);
    else if (const std::optional<Direction> corner = cornerOf(press); corner && hasDiagonals())
        steer(*corner);
    else if (press.key == keys::Enter)
        handOver(space.panes);
    else if (press.key == keys::PageUp)
        takeBack();
    else if (press.key == keys::PageDown)
        goOn();
    else
        return false;
    return true;
}

bool DriveMode::take(const Action& action, Workspace& /*space*/) {
    return handle(action, [&](action::ClickSquare click) {
        if (hasDiagonals() ? areNeighbours(position(), click.square)
                           : manhattanDistance(position(), click.square) == 1)
            steer(position().directionTo(click.square));
    });
}

void DriveMode::receive(action::Reply& reply, Workspace& /*space*/) {
    if (std::optional<std::vector<Point>> path = m_findingShortest.take(reply))
        m_shortest = std::move(path);
}

Vec DriveMode::focus(const SearchPanes& /*panes*/) const {
    return placeBetween(m_move.from, position(), m_move.travel);
}

void DriveMode::goToStart() {
    m_walk = {m_maze->start()};
    m_move = {position()};
}

void DriveMode::handOver(SearchPanes& panes) const {
    panes.setMethod({&searchNamed("dfs"), panes.selected().method.rules});
    panes.setMaze(std::make_shared<const Maze>(m_maze->startingAt(position())));
}

void DriveMode::steer(Direction direction) {
    if (hasArrived())
        return;
    const Point from = position();
    const bool bumps = !m_maze->allowsMove(from, from.neighbour(direction), hasDiagonals());
    if (!bumps)
        m_walk.push_back(from.neighbour(direction));
    m_move = {from, m_move.heading, direction, bumps, 0};
}

void DriveMode::takeBack() {
    if (moves() == 0)
        return;
    const Point from = position();
    m_walk.pop_back();
    m_move = {from, m_move.heading, m_move.heading, false, 0};
}

// Along the shortest way, or back towards it.
void DriveMode::goOn() {
    if (!m_shortest || m_shortest->empty() || hasArrived())
        return;
    if (const auto here = std::ranges::find(*m_shortest, position()); here != m_shortest->end())
        return steer(here->directionTo(here[1]));
    steer(position().directionTo(std::ranges::find(m_walk, position())[-1]));
}

bool DriveMode::advance(double seconds) {
    constexpr float movesPerSecond = 7;
    const bool wasMoving = m_move.travel < 1;
    m_move.travel = std::min(1.F, m_move.travel + static_cast<float>(seconds) * movesPerSecond);
    return wasMoving;
}

} // namespace turtlemaze
