#include "search/watching/marked_maze.hpp"

namespace turtlemaze {

namespace {

/// The first open way of left, ahead, right and back, or nothing if the square is walled in.
std::optional<Direction> leftmostWay(const MarkedMaze& maze, Point here, Direction heading) {
    for (const Direction way : {leftOf(heading), heading, rightOf(heading), opposite(heading)})
        if (!maze.isWall(here.neighbour(way)))
            return way;
    return std::nullopt;
}

/// The walk so far without its loops: coming back to a square drops all that followed it.
class LoopFreeWalk {
public:
    explicit LoopFreeWalk(const Maze& maze) : m_isOnWalk(maze.rows(), maze.cols()) {
        add(maze.start());
    }

    void add(Point square) {
        for (; m_isOnWalk[square] != 0; m_squares.pop_back())
            m_isOnWalk[m_squares.back()] = 0;
        m_isOnWalk[square] = 1;
        m_squares.push_back(square);
    }

    void markAsPath(MarkedMaze& maze) const {
        for (auto square = m_squares.rbegin(); square != m_squares.rend(); ++square)
            maze.markPath(*square);
    }

private:
    std::vector<Point> m_squares;
    Grid<std::uint8_t> m_isOnWalk;
};

} // namespace

/// Walks to a wall, and from then on keeps its left hand on it.
void followWall(MarkedMaze& maze) {
    Grid<std::uint8_t> headingsSeen(maze.unmarked().rows(), maze.unmarked().cols());
    LoopFreeWalk walk(maze.unmarked());
    Point here = maze.start();
    Direction heading = maze.rules().order.front();
    bool handOnWall = false;

    while (!maze.isGoal(here)) {
        if (!maze.isMarked(here))
            maze.mark(here);
        if (!handOnWall && maze.isWall(here.neighbour(heading))) {
            handOnWall = true;
            heading = rightOf(heading); // which puts that wall on the left
        }
        if (handOnWall) {
            // Only now does a repeat mean a circle: the walk to the wall passed its turnings by.
            const std::optional<Direction> way = leftmostWay(maze, here, heading);
            if (!way || (headingsSeen[here] & bitOf(heading)) != 0)
                return;
            headingsSeen[here] |= bitOf(heading);
            heading = *way;
        }
        here = here.neighbour(heading);
        maze.walkTo(here);
        walk.add(here);
    }
    walk.markAsPath(maze);
}

} // namespace turtlemaze
