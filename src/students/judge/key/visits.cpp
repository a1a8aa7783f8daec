#include "students/judge/key/visits.hpp"

#include <algorithm>

namespace turtlemaze {

Visits::Visits(const Maze& maze, const SquareList& printed) : list(printed) {
    Grid<std::uint32_t> times(maze.rows(), maze.cols());
    Grid<std::uint8_t> pushes(maze.rows(), maze.cols()); // before its first visit
    SquareSet seen = setOf(maze, std::array{maze.start()});
    const std::vector<Point>& squares = list.squares;
    // Entries beyond this cannot all be first visits, so the fault is among those before.
    for (std::size_t i = 0; i < squares.size() && firsts.size() <= maze.terrain().area(); ++i) {
        const Point square = squares[i];
        const bool isWall = maze.isWall(square);
        const std::uint32_t before = isWall ? 0 : times[square]++;
        mostTimes = std::max<std::size_t>(mostTimes, before + 1);
        if (isWall ? !touches(maze, seen, square) : before == 0) {
            firsts.push_back(square);
            entryOf.push_back(i);
            if (isWall)
                continue;
            seen[square] = 1;
            for (const Direction way : directionsIn(maze))
                pushes[square] += holds(seen, square.neighbour(way)) ? 1 : 0;
        } else if (square == maze.start() && before <= 2) {
            continue; // many forget to mark the start, which costs a second look and no more
        } else if (!maze.isGoal(square) || square != squares[i - 1]) {
            ++(isWall ? walls : repeats);
            isWalk = isWalk && i > 0 && !isWall && manhattanDistance(square, squares[i - 1]) <= 2;
            werePushedAgain = werePushedAgain && !isWall && before < pushes[square];
        }
    }
}

bool Visits::hasHarmlessExtras(const Search& search) const {
    constexpr std::size_t habit = 3;
    if (list.loop || (walls > 0 && walls < habit))
        return false;
    if (werePushedAgain)
        return true;
    if (search.shape.holdsCalls() || search.shape == stackShape || search.shape.holdsWay())
        return walls + repeats >= habit || isWalk;
    // A square can be pushed from each of its sides, and no oftener.
    return mostTimes <= 5 && (repeats == 0 || walls + repeats >= habit || search.usesTies());
}

std::vector<std::string> Visits::describeExtras() const {
    std::vector<std::string> extras;
    if (walls > 0)
        extras.emplace_back("prints the walls that it tries");
    if (repeats > 0)
        extras.emplace_back("repeats squares that it comes back to");
    return extras;
}

} // namespace turtlemaze
