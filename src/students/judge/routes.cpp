#include "students/judge/routes.hpp"

#include "students/judge/key/answer_key.hpp"
#include "students/judge/pictures.hpp"

namespace turtlemaze {

static std::optional<Cause> faultInMove(const Maze& maze, Point from, Point to) {
    if (!maze.contains(to))
        return Cause{Mistake::OffEdge, fmt::format("The path goes off the edge of the maze, from "
                                                   "{} to {}.",
                                                   toString(from), toString(to))};
    if (maze.isWall(to))
        return Cause{Mistake::ThroughWall,
                     fmt::format("The path goes through a wall at {}.", toString(to))};
    if (areOneMoveApart(maze, from, to))
        return std::nullopt;
    return Cause{Mistake::BrokenPath, fmt::format("The path is broken: it {} from {} to {}.",
                                                  !areNeighbours(from, to) ? "jumps"
                                                  : maze.hasDiagonals()    ? "cuts a corner"
                                                                        : "takes a diagonal step",
                                                  toString(from), toString(to))};
}

Route routeAlong(const Maze& maze, const SquareList& list) {
    Route route{.squares = {maze.start()}, .harmless = list.harmless};
    const Point first = list.squares.front();
    const Point last = list.squares.back();
    const auto fitsEnds = [&](Point from, Point to) {
        return int{isNearStart(maze, from)} + int{from == maze.start()} +
               int{goalNear(maze, to).has_value()} + int{maze.isGoal(to)};
    };
    const bool isBackwards = fitsEnds(last, first) > fitsEnds(first, last);
    if (isBackwards)
        route.harmless.emplace_back("runs from the goal to the start");
    if ((isBackwards ? last : first) != maze.start())
        route.harmless.emplace_back("leaves out the start");

    SquareSet walked = setOf(maze, route.squares);
    const std::size_t size = list.squares.size();
    for (std::size_t i = 0; i < size && !route.fault; ++i) {
        const Point next = list.squares[isBackwards ? size - 1 - i : i];
        if (next == route.squares.back() && !list.loop)
            continue;
        if (list.loop && holds(walked, next) && i > 0)
            route.fault = {Mistake::Endless,
                           fmt::format("The path never ends: at {}{} it starts to repeat.",
                                       toString(next),
                                       list.lineNote(isBackwards ? size - 1 - i : i))};
        else if (i > 0 || next != maze.start())
            route.fault = faultInMove(maze, route.squares.back(), next);
        if (route.fault) {
            route.faultAt = next;
        } else if (next != route.squares.back()) {
            route.crossesItself |= std::exchange(walked[next], 1) != 0;
            route.squares.push_back(next);
        }
    }
    const Point end = route.squares.back();
    if (route.fault || maze.isGoal(end))
        return route;
    if (const std::optional<Point> goal = goalNear(maze, end)) {
        route.squares.push_back(*goal);
        route.harmless.emplace_back("leaves out the goal");
        return route;
    }
    route.faultAt = end;
    route.fault =
        maze.isGoal(transposed(end))
            ? Cause{Mistake::Swapped, fmt::format("The path ends on {}, which is the goal "
                                                  "with its row and column swapped.",
                                                  toString(end))}
            : Cause{Mistake::BrokenPath,
                    fmt::format("The path ends on {}, which is no goal.", toString(end))};
    return route;
}

/// How many of `set` are one move from `square`.
static int countAround(const Maze& maze, const SquareSet& set, Point square) {
    return static_cast<int>(std::ranges::count_if(directionsIn(maze), [&](Direction way) {
        return set[square.neighbour(way)] != 0 &&
               areOneMoveApart(maze, square, square.neighbour(way));
    }));
}

// A depth-first path may wind along beside itself, so the way has to be searched for. It goes to
// the most hemmed-in square first, which seldom has to be taken back.
std::optional<Route> routeOver(const Maze& maze, const SquareSet& drawn) {
    SquareSet left(maze.rows(), maze.cols());
    std::size_t count = 0;
    bool isOnWall = false;
    forEachSquare(maze, [&](Point square) {
        left[square] = drawn[square] != 0 && !isEnd(maze, square) ? 1 : 0;
        count += left[square];
        isOnWall |= left[square] != 0 && maze.isWall(square);
    });
    const auto waysOn = [&](Point square) {
        return countAround(maze, left, square) + int{goalNear(maze, square).has_value()};
    };
    bool hasDeadEnd = false;
    forEachSquare(maze, [&](Point square) {
        hasDeadEnd |= left[square] != 0 && waysOn(square) + int{isNearStart(maze, square)} < 2;
    });
    if (isOnWall || hasDeadEnd)
        return std::nullopt;

    Route route{{maze.start()}};
    std::vector<unsigned> tried = {0};
    for (std::size_t moves = 0; moves < 200'000 + 8 * count && !tried.empty(); ++moves) {
        const Point here = route.squares.back();
        if (const std::optional<Point> goal = goalNear(maze, here); goal && tried.size() > count) {
            route.squares.push_back(*goal);
            return route;
        }
        std::optional<Direction> best;
        for (const Direction way : directionsIn(maze))
            if (left[here.neighbour(way)] != 0 &&
                areOneMoveApart(maze, here, here.neighbour(way)) &&
                (tried.back() & bitOf(way)) == 0 &&
                (!best || waysOn(here.neighbour(way)) < waysOn(here.neighbour(*best))))
                best = way;
        if (!best) {
            left[here] = 1;
            route.squares.pop_back();
            tried.pop_back();
            continue;
        }
        // A square with one way on must be entered now, or never.
        tried.back() |= waysOn(here.neighbour(*best)) <= 1 ? 255 : bitOf(*best);
        route.squares.push_back(here.neighbour(*best));
        left[route.squares.back()] = 0;
        tried.push_back(0);
    }
    return std::nullopt;
}

bool isThin(const Maze& maze, const Route& route) {
    const SquareSet onRoute = setOf(maze, route.squares);
    return std::ranges::all_of(
        route.squares, [&](Point square) { return countAround(maze, onRoute, square) <= 2; });
}

bool PathPromise::promisesBest() const {
    return m_method.search->promise != Promise::AnyPath && m_method.narration().caution.empty();
}

double PathPromise::lengthOf(const std::vector<Point>& path) const {
    Length length;
    for (std::size_t i = 1; i < path.size(); ++i)
        length = length +
                 (m_method.search->weighsCosts ? m_maze.costOf(path[i - 1], path[i]) : Length{1});
    return length.value();
}

Report PathPromise::judge(const Route& route) const {
    const Search& search = *m_method.search;
    const bool byCost = search.weighsCosts && (m_maze.hasCosts() || m_maze.hasDiagonals());
    const double length = lengthOf(route.squares);
    const std::string described = "legal path of " + counted(route.squares.size() - 1, "move") +
                                  (byCost ? " that costs " + spelled(length) : "");
    std::optional<Cause> fault = route.fault;
    if (!fault && promisesBest() && length > m_best)
        fault = {Mistake::LongPath,
                 fmt::format("It is a {}, but {} must find the {} {}.", described, search.label,
                             byCost ? "cheapest, which costs" : "shortest, which has",
                             spelled(m_best))};
    Report report{.verdict = Verdict::Path, .method = m_method, .path = route.squares};
    if (!fault) {
        report.explanation = fmt::format("It shows only a path. That is a {}{}.{}", described,
                                         !promisesBest() ? ""
                                         : byCost        ? ", and none is cheaper"
                                                         : ", and none is shorter",
                                         harmlessNote(route.harmless));
        return report;
    }
    report.verdict = Verdict::Wrong;
    report.mistake = fault->mistake;
    report.explanation = fault->words;
    if (route.faultAt)
        report.differences = {*route.faultAt};
    report.picture =
        pictureOf(m_maze, route.squares.back(), {{'O', route.squares}, {'!', report.differences}}) +
        "      O the path   ! where it breaks\n";
    return report;
}

} // namespace turtlemaze
