#include "students/reading/squares.hpp"

namespace turtlemaze {

SquareSet setOf(const Maze& maze, std::span<const Point> squares) {
    SquareSet set(maze.rows(), maze.cols());
    for (const Point square : squares)
        if (maze.contains(square))
            set[square] = 1;
    return set;
}

bool holds(const SquareSet& set, Point square) {
    return set.contains(square) && set[square] != 0;
}

std::span<const Direction> directionsIn(const Maze& maze) {
    return std::span(allDirections).first(maze.hasDiagonals() ? 8 : 4);
}

bool areOneMoveApart(const Maze& maze, Point a, Point b) {
    return manhattanDistance(a, b) == 1 ||
           (maze.hasDiagonals() && areNeighbours(a, b) && !maze.isWall({a.x(), b.y()}) &&
            !maze.isWall({b.x(), a.y()}));
}

std::vector<Point> movesFrom(const Maze& maze, Point square) {
    std::vector<Point> squares;
    for (const Direction direction : directionsIn(maze))
        if (const Point next = square.neighbour(direction); maze.allowsMove(square, next, true))
            squares.push_back(next);
    return squares;
}

bool touches(const Maze& maze, const SquareSet& set, Point square) {
    return std::ranges::any_of(directionsIn(maze), [&](Direction direction) {
        return holds(set, square.neighbour(direction)) &&
               areOneMoveApart(maze, square, square.neighbour(direction));
    });
}

bool isEnd(const Maze& maze, Point square) {
    return square == maze.start() || maze.isGoal(square);
}

std::optional<Point> goalNear(const Maze& maze, Point square) {
    if (maze.isGoal(square))
        return square;
    for (const Direction direction : directionsIn(maze))
        if (const Point next = square.neighbour(direction);
            maze.isGoal(next) && areOneMoveApart(maze, square, next))
            return next;
    return std::nullopt;
}

bool isNearStart(const Maze& maze, Point square) {
    return square == maze.start() || areOneMoveApart(maze, square, maze.start());
}

SquareSet reachedOverMarks(const Maze& maze, const SquareSet& marks) {
    return reachedFromStart(
        maze, [&](Point square) { return marks[square] != 0 || maze.isGoal(square); });
}

} // namespace turtlemaze
