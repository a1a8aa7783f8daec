#pragma once

#include "jobs/worker.hpp"
#include "look/turtle.hpp"

namespace turtlemaze {

/// The mode in which the player steers the turtle.
class Drive {
public:
    explicit Drive(std::shared_ptr<const Maze> maze);

    /// Moves one square, or bumps into the wall there.
    void steer(Direction direction);

    /// Returns whether anything changed that shows.
    bool advance(double seconds, std::chrono::milliseconds patience = {});

    Point position() const { return m_walk.back(); }
    const std::vector<Point>& walk() const { return m_walk; }
    std::size_t moves() const { return m_walk.size() - 1; }
    bool hasArrived() const { return m_maze->isGoal(position()); }
    TurtlePose pose() const { return m_move.poseAt(m_travel); }

    /// Where the pen line ends: under the turtle, except that it does not follow a bump.
    Vec penTip() const { return m_move.bumps ? middleOf(position()) : pose().position; }

    /// A shortest path, once it is known. It is empty if there is none.
    const std::optional<std::vector<Point>>& shortest() const { return m_shortest; }

    /// What to do, or on arrival how the drive compares with the shortest.
    std::string sentence() const;

private:
    std::shared_ptr<const Maze> m_maze;
    std::vector<Point> m_walk;
    TurtleMove m_move;
    float m_travel = 1;
    Worker<std::vector<Point>> m_worker;
    std::optional<std::vector<Point>> m_shortest;
};

} // namespace turtlemaze
