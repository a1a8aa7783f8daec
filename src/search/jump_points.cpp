// Jump point search, after Harabor and Grastien, in the form that cuts no corner. Of all the
// equally short ways across open floor it follows only those that go diagonally first. Such a way
// needs to turn only at a few squares, the jump points, so these are all that A* has to hold in its
// queue.
#include "search/ranking/ranked_queue.hpp"
#include "search/watching/watched.hpp"

#include <unordered_map>

namespace turtlemaze {

namespace {

/// Whether a wall on that `side` ends between `last` and `here`, for one who goes straight on. No
/// diagonal could have come round it, so the squares behind it are reached from here.
bool wallEnds(const MarkedMaze& maze, Point last, Point here, Direction side) {
    return maze.isWall(last.neighbour(side)) && !maze.isWall(here.neighbour(side));
}

/// Shows a scan that has come as far as `here`, which is its result if it `isJumpPoint`.
std::optional<Point> endScan(MarkedMaze& maze, Point from, Point here, bool isJumpPoint) {
    if (here != from)
        maze.scanTo(here);
    return isJumpPoint ? std::optional(here) : std::nullopt;
}

// These scan from `from` by `way`, and return the first jump point if there is one before a wall.

std::optional<Point> jumpStraight(MarkedMaze& maze, Point from, Direction way) {
    const Direction left = leftOf(way);
    const Direction right = rightOf(way);
    Point here = from;
    bool isJumpPoint = false;
    while (!isJumpPoint && !maze.isWall(here.neighbour(way))) {
        const Point last = std::exchange(here, here.neighbour(way));
        isJumpPoint = maze.isGoal(here) || wallEnds(maze, last, here, left) ||
                      wallEnds(maze, last, here, right);
    }
    return endScan(maze, from, here, isJumpPoint);
}

std::optional<Point> jumpDiagonally(MarkedMaze& maze, Point from, Direction way) {
    const auto [vertical, horizontal] = partsOf(way);
    Point here = from;
    bool isJumpPoint = false;
    while (!isJumpPoint && !maze.isWall(here.neighbour(way)) &&
           !maze.isWall(here.neighbour(vertical)) && !maze.isWall(here.neighbour(horizontal))) {
        here = here.neighbour(way);
        // The way turns here if a straight scan from here finds something.
        isJumpPoint = maze.isGoal(here) || jumpStraight(maze, here, vertical) ||
                      jumpStraight(maze, here, horizontal);
    }
    return endScan(maze, from, here, isJumpPoint);
}

std::optional<Point> jump(MarkedMaze& maze, Point from, Direction way) {
    return isDiagonal(way) ? jumpDiagonally(maze, from, way) : jumpStraight(maze, from, way);
}

/// Whether it is worth going on by `way` from `here`, which was reached from `parent`.
bool leadsOn(const MarkedMaze& maze, Point parent, Point here, Direction way) {
    const Direction heading = parent.directionTo(here);
    // From the start every way is new, and from anywhere the way straight on.
    if (here == parent || way == heading)
        return true;
    // After a diagonal, so are its two halves: North and East after North-East.
    if (isDiagonal(heading))
        return std::ranges::count(partsOf(heading), way) > 0;
    // After a straight move, only the ways round a wall that has just ended.
    return std::ranges::any_of(std::array{leftOf(heading), rightOf(heading)}, [&](Direction side) {
        const Direction between = here.directionTo(here.neighbour(heading).neighbour(side));
        return (way == side || way == between) &&
               wallEnds(maze, here.neighbour(opposite(heading)), here, side);
    });
}

/// The cheapest way to a jump point so far.
struct WayThere {
    Point parent;
    Length g; ///< the cost from the start
};

/// Marks every square from `goal` back to the start, those between the jump points too.
void markJumps(MarkedMaze& maze, const std::unordered_map<Point, WayThere>& best, Point goal) {
    for (Point here = goal; here != maze.start();)
        for (const Point parent = best.at(here).parent; here != parent;
             here = here.neighbour(here.directionTo(parent)))
            maze.markPath(here);
    maze.markPath(maze.start());
}

} // namespace

void searchByJumps(MarkedMaze& maze) {
    if (maze.unmarked().hasCosts())
        throw Error("Jump point search needs every square to cost the same, and this maze has "
                    "costs up to {}. Choose A* or Dijkstra, which weigh them.",
                    grouped(maze.unmarked().highestCost()));
    const GoalDistance h(maze.unmarked(), Metric::Octile); // what is left, if no wall is in the way
    const std::vector<Direction> directions = maze.rules().directions();
    std::unordered_map<Point, WayThere> best = {{maze.start(), {maze.start(), {}}}};
    Watched queue(maze, RankedQueue<Point>(Ties::Last));
    queue.push(maze.start(), h(maze.start()).value());
    while (!queue.empty()) {
        const Point here = queue.top();
        queue.pop();
        if (maze.isMarked(here))
            continue;
        if (maze.isGoal(here)) {
            markJumps(maze, best, here);
            return;
        }
        maze.mark(here);
        const WayThere reached = best[here];
        for (const Direction way : directions) {
            const std::optional<Point> next =
                leadsOn(maze, reached.parent, here, way) ? jump(maze, here, way) : std::nullopt;
            if (!next || maze.isMarked(*next))
                continue;
            const Length g = reached.g + distanceBy(Metric::Octile, here, *next);
            if (!best.contains(*next) || g.value() < best[*next].g.value()) {
                best[*next] = {here, g};
                queue.push(*next, (g + h(*next)).value());
            }
        }
    }
}

} // namespace turtlemaze
