#include "replay/prediction.hpp"

namespace turtlemaze {

std::vector<Point> candidatesAt(const Replay& replay) {
    const Board& board = replay.board();
    std::vector<Point> squares;
    const auto addNeighbours = [&](Point square) {
        for (const Direction direction : compassOrder)
            if (const Point next = square.neighbour(direction);
                !replay.maze().isWall(next) && !board.marks[next].has(Mark::Explored))
                squares.push_back(next);
    };
    if (board.shape().holdsWay())
        addNeighbours(board.turtle);
    else
        for (const OpenCall& call : board.trail)
            addNeighbours(call.square);
    for (const WaitingEntry& entry : board.frontier.entries(0, board.frontier.size()))
        if (!board.isDuplicate(entry))
            squares.push_back(entry.square);
    std::sort(squares.begin(), squares.end(), readsBefore);
    squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
    return squares;
}

bool hasChoice(const Replay& replay) {
    return (replay.shape().holdsWay() ? candidatesAt(replay).size()
                                      : replay.board().waitingSquares) > 1;
}

WaitingEntry entryFor(const Board& board, Point square) {
    return {.square = square, .rank = board.frontier.rankOf(square)};
}

Choice choiceAt(const Replay& replay) {
    const Board& board = replay.board();
    return {replay.maze(),   replay.step(), board.turtle,
            board.heading(), board.trail,   entryFor(board, replay.nextVisit().value().square)};
}

std::string whyNext(const Replay& replay) {
    return replay.narration().whyNext(choiceAt(replay));
}

std::string whyNotNext(const Replay& replay, Point square) {
    const Board& board = replay.board();
    return replay.narration().whyNot(choiceAt(replay), entryFor(board, square),
                                     board.marks[square].has(Mark::Waiting));
}

} // namespace turtlemaze
