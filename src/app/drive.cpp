#include "app/drive.hpp"

#include "jobs/searching.hpp"
#include "support/words.hpp"

#include <fmt/core.h>

namespace turtlemaze {

Drive::Drive(std::shared_ptr<const Maze> maze)
    : m_maze(std::move(maze)), m_walk{m_maze->start()}, m_move{position(), position(),
                                                               Direction::North, Direction::North} {
    m_worker.start([subject = m_maze](Progress& progress) {
        return runSearch(*subject, {&searchNamed("bfs")}, progress).path;
    });
}

void Drive::steer(Direction direction) {
    if (hasArrived())
        return;
    const Point from = position();
    const bool bumps = m_maze->isWall(from.neighbour(direction));
    if (!bumps)
        m_walk.push_back(from.neighbour(direction));
    m_move = {from, position(), m_move.heading, direction, bumps};
    m_travel = 0;
}

bool Drive::advance(double seconds, std::chrono::milliseconds patience) {
    constexpr float movesPerSecond = 7;
    const bool wasMoving = m_travel < 1;
    m_travel = std::min(1.F, m_travel + static_cast<float>(seconds) * movesPerSecond);
    std::optional<std::vector<Point>> path = m_worker.poll(patience);
    if (!path)
        return wasMoving;
    m_shortest = std::move(path);
    return true;
}

std::string Drive::sentence() const {
    if (!hasArrived())
        return m_move.bumps
                   ? "That is a wall. Try another arrow key, or press Enter to hand over to DFS."
                   : "Steer with the arrow keys. Enter hands over to DFS from where you stand.";
    const std::string arrived = fmt::format("You reached the goal in {}", counted(moves(), "move"));
    if (!m_shortest)
        return arrived + '.';
    if (moves() + 1 == m_shortest->size())
        return arrived + ", and no way is shorter.";
    return fmt::format("{}. The shortest way takes {}.", arrived, grouped(m_shortest->size() - 1));
}

} // namespace turtlemaze
