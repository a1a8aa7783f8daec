#include "replay/counters.hpp"

namespace turtlemaze {

std::vector<Counter> countersAt(const Moment& moment) {
    const Replay& replay = moment.replay;
    const Board& board = replay.board();
    const Counter explored{"explored", board.explored};
    if (replay.recording().trace().rounds > 0)
        return {{"limit", replay.latest().round},
                {"this round", board.explored - board.exploredBeforeRound},
                {"all rounds", board.explored}};
    if (board.shape().holdsCalls())
        return {explored,
                replay.narration().entersAgain ? Counter{"deepest", board.deepestCall}
                                               : Counter{"dead ends", board.deadEnds},
                {"calls", board.calls}};
    if (board.shape().holdsEntries())
        return {explored,
                {"waiting", moment.load()},
                board.shape().shows(Event::Scan) ? Counter{"scanned", board.scanned}
                                                 : Counter{"pops", board.position.step}};
    return {explored, {"moves walked", board.position.step}};
}

} // namespace turtlemaze
