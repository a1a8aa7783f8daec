#include "replay/moment.hpp"

#include <bit>

namespace turtlemaze {

namespace {

/// The phase at which the newest step reaches the neighbour in `direction`.
float pushPhase(const Board& board, Direction direction) {
    if (!board.search().hasFrontier())
        return Moment::arrival;
    const Step step = board.change()->step;
    int earlier = 0;
    for (const Direction other : board.rules().order) {
        if (other == direction)
            break;
        earlier += step.includes(other) ? 1 : 0;
    }
    return Moment::firstPush + (1 - Moment::firstPush) * static_cast<float>(earlier) /
                                   static_cast<float>(std::popcount(step.directions()) + 1);
}

} // namespace

Mark Moment::markAt(Point square) const {
    const std::optional<Change>& change = board.change();
    // A turtle marks a dead end before it leaves; it marks anything else when it arrives.
    if (phase < 1 && change && change->step.kind() != Step::ReturnDeadEnd &&
        board.maze().contains(change->square)) {
        if (square == change->square && phase < arrival)
            return change->markBefore;
        if (manhattanDistance(square, change->square) == 1) {
            const Direction direction = directionTowards(change->square, square);
            if (phase < pushPhase(board, direction))
                return change->neighboursBefore[static_cast<int>(direction)];
        }
    }
    return board.state().marks[square];
}

std::vector<Point> Moment::unsettledSquares() const {
    if (phase >= 1 || !board.change())
        return {};
    const Point square = board.change()->square;
    std::vector<Point> squares = {square};
    for (const Direction direction : compassOrder)
        squares.push_back(square.neighbour(direction));
    std::erase_if(squares, [&](Point point) { return !board.maze().contains(point); });
    return squares;
}

} // namespace turtlemaze
