#include "debugger/testing/shrink.hpp"

#include <optional>
#include <vector>

namespace turtlemaze {

namespace {

/// `maze` without `count` rows, or columns, from `first` on. Nothing if an end would go.
std::optional<Maze> withoutLines(const Maze& maze, bool areRows, int first, int count) {
    const auto moved = [&](Point square) -> std::optional<Point> {
        const int index = areRows ? square.row() : square.col();
        if (index >= first && index < first + count)
            return std::nullopt;
        return square.towards(areRows ? Direction::North : Direction::West,
                              index < first ? 0 : count);
    };
    const std::optional<Point> start = moved(maze.start());
    const std::optional<Point> goal = moved(maze.goals().front());
    if (!start || !goal || first + count > (areRows ? maze.rows() : maze.cols()))
        return std::nullopt;
    Grid<Terrain> terrain(maze.rows() - (areRows ? count : 0), maze.cols() - (areRows ? 0 : count));
    Grid<SquareCost> costs(terrain.rows(), terrain.cols(), 1);
    for (int row = 0; row < maze.rows(); ++row) {
        for (int col = 0; col < maze.cols(); ++col) {
            if (const std::optional<Point> to = moved(Point::at(row, col))) {
                terrain[*to] = maze.terrain()[Point::at(row, col)];
                costs[*to] = static_cast<SquareCost>(maze.costOf(Point::at(row, col)));
            }
        }
    }
    return Maze(std::move(terrain), *start, {*goal}, maze.style(), std::move(costs));
}

/// With `square` a wall. An end that stood there moves to a neighbour.
std::vector<Maze> withWallOn(const Maze& maze, Point square) {
    std::vector<Maze> mazes;
    if (maze.isWall(square))
        return mazes;
    Grid<Terrain> terrain = maze.terrain();
    terrain[square] = Terrain::Wall;
    const Point goal = maze.goals().front();
    if (square != maze.start() && square != goal)
        mazes.emplace_back(terrain, maze.start(), maze.goals(), maze.style(), maze.costs());
    for (const Direction way :
         {Direction::North, Direction::South, Direction::West, Direction::East})
        if (const Point next = square.neighbour(way); !maze.isWall(next) &&
                                                      maze.costOf(next) == 1 &&
                                                      (square == maze.start() || square == goal))
            mazes.emplace_back(terrain, square == goal ? maze.start() : next,
                               std::vector{square == goal ? next : goal}, maze.style(),
                               maze.costs());
    return mazes;
}

} // namespace

Maze shrink(Maze maze, const std::function<bool(const Maze&)>& stillFails) {
    bool hasShrunk = true;
    const auto tryOut = [&](const std::optional<Maze>& smaller) {
        if (!smaller || !stillFails(*smaller))
            return false;
        maze = *smaller;
        return hasShrunk = true;
    };
    while (std::exchange(hasShrunk, false)) {
        // Two at a time keeps the cells of a maze in step.
        for (const int count : {2, 1})
            for (const bool areRows : {true, false})
                for (int first = 0; first < (areRows ? maze.rows() : maze.cols());)
                    first += tryOut(withoutLines(maze, areRows, first, count)) ? 0 : 1;
        for (int row = 0; row < maze.rows(); ++row)
            for (int col = 0; col < maze.cols(); ++col)
                for (const Maze& smaller : withWallOn(maze, Point::at(row, col)))
                    if (tryOut(smaller))
                        break;
    }
    return maze;
}

} // namespace turtlemaze
