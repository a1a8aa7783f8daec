#include "trace/trace.hpp"

namespace turtlemaze {

// Out of line: inlined, its temporaries would swell every frame of a recursive search.
[[gnu::noinline]] void Trace::addToPath(Point square) {
    // A path is seldom longer than this, and memory that it does not touch costs nothing.
    if (path.empty())
        path.reserve(expanded + 1);
    path.push_back(square);
}

void Trace::finish(const Maze& maze) {
    if (solved() && path.front() != maze.start())
        std::reverse(path.begin(), path.end());
    bool isWalkable = solved() && path.front() == maze.start() && maze.isGoal(path.back());
    std::uint64_t straight = 0;
    std::uint64_t diagonal = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        if (manhattanDistance(path[i - 1], path[i]) == 1) {
            straight += maze.costOf(path[i]);
        } else {
            isWalkable &= maze.allowsMove(path[i - 1], path[i],
                                          narration.rules.diagonals || maze.hasDiagonals());
            diagonal += maze.costOf(path[i]);
        }
    }
    cost = isWalkable ? Length{static_cast<double>(straight), static_cast<double>(diagonal)}.value()
                      : 0;
    if (!isWalkable)
        path.clear();
}

std::vector<Point> Trace::visits(const Maze& maze) const {
    std::vector<Point> squares;
    std::optional<Point> goal;
    for (std::size_t i = 0; i < events.size(); ++i) {
        const Event::Kind kind = events[i].kind();
        const Point square = events[i].square();
        if (kind == Event::Mark && square != goal)
            squares.push_back(square);
        // To set off from a goal is not to come to it, and nor is to see it.
        const bool arrives =
            kind != Event::Push && kind != Event::Scan && events[i].channel() == Channel::FromStart;
        if (!goal && arrives && maze.isGoal(square)) {
            goal = square;
            if (kind != Event::Mark)
                squares.push_back(square);
        }
    }
    return squares;
}

std::string_view Trace::ending() const {
    return solved()               ? "solved"
           : cutOff == CutOff::No ? "no path"
                                  : cutOffNames[static_cast<int>(cutOff)];
}

} // namespace turtlemaze
