#include "maze/point.hpp"

namespace turtlemaze {

bool areInLine(Point a, Point b) {
    return a.towards(a.directionTo(b), movesApart(a, b)) == b;
}

Direction directionTowards(Point from, Point to) {
    if (areNeighbours(from, to))
        return from.directionTo(to);
    if (std::abs(to.x() - from.x()) > std::abs(to.y() - from.y()))
        return to.x() < from.x() ? Direction::West : Direction::East;
    return to.y() > from.y() ? Direction::South : Direction::North;
}

std::string toString(Point point) {
    return '(' + std::to_string(point.row()) + ", " + std::to_string(point.col()) + ')';
}

std::string listSquares(std::span<const Point> squares, std::size_t most) {
    std::vector<std::string> names;
    for (const Point square : squares.first(std::min(most, squares.size())))
        names.push_back(toString(square));
    if (squares.size() > most)
        names.push_back(grouped(squares.size() - most) + " more");
    return listed(names);
}

} // namespace turtlemaze
