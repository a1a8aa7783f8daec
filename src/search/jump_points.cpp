// Jump point search, after Harabor and Grastien, in the form that cuts no corner. Of all the
// equally short ways across open floor it follows only those that go diagonally first. Such a way
// needs to turn only at a few squares, the jump points, so these are all that A* has to hold in its
// queue.
#include "search/ranking/ranked_queue.hpp"
#include "search/watching/watched.hpp"

#include <unordered_map>

namespace turtlemaze {

namespace {

bool canMove(const MarkedMaze& maze, Point here, Direction way) {
    const auto isOpen = [&](Direction to) { return !maze.isWall(here.neighbour(to)); };
    return isOpen(way) && (!isDiagonal(way) || std::ranges::all_of(partsOf(way), isOpen));
}

/// Whether a wall on that `side` has just ended, for one who goes straight on by `way`. No diagonal
/// could have come round it, so the squares behind it are reached from here.
bool wallEnds(const MarkedMaze& maze, Point here, Direction way, Direction side) {
    const Point beside = here.neighbour(side);
    return maze.isWall(beside.neighbour(opposite(way))) && !maze.isWall(beside);
}

/// Scans from `from` by `way`, and returns the first jump point if there is one before a wall.
std::optional<Point> jump(MarkedMaze& maze, Point from, Direction way) {
    Point here = from;
    bool isJumpPoint = false;
    while (!isJumpPoint && canMove(maze, here, way)) {
        here = here.neighbour(way);
        if (maze.isGoal(here))
            isJumpPoint = true;
        else if (isDiagonal(way))
            isJumpPoint = jump(maze, here, partsOf(way)[0]) || jump(maze, here, partsOf(way)[1]);
        else
            isJumpPoint =
                wallEnds(maze, here, way, leftOf(way)) || wallEnds(maze, here, way, rightOf(way));
    }
    if (here != from)
        maze.scanTo(here);
    return isJumpPoint ? std::optional(here) : std::nullopt;
}

/// Whether it is worth going on by `way` from `here`, which was reached from `parent`.
bool leadsOn(const MarkedMaze& maze, Point parent, Point here, Direction way) {
    const Direction heading = parent.directionTo(here);
    if (here == parent || way == heading)
        return true;
    if (isDiagonal(heading))
        return std::ranges::count(partsOf(heading), way) > 0;
    return std::ranges::any_of(std::array{leftOf(heading), rightOf(heading)}, [&](Direction side) {
        const Direction between = here.directionTo(here.neighbour(heading).neighbour(side));
        return (way == side || way == between) && wallEnds(maze, here, heading, side);
    });
}

/// The cheapest way to a jump point so far.
struct WayThere {
    Point parent;
    Length g;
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
    const GoalDistance h(maze.unmarked(), Metric::Octile);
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
            if (!maze.wasPushed(*next) || g.value() < best[*next].g.value()) {
                best[*next] = {here, g};
                queue.push(*next, (g + h(*next)).value());
            }
        }
    }
}

} // namespace turtlemaze
