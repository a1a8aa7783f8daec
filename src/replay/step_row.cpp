#include "replay/step_row.hpp"

namespace turtlemaze {

StepRow rowFor(const Replay& replay, std::size_t mostEntries) {
    const Board& board = replay.board();
    const Step& step = replay.latest();
    StepRow row{step.square, step.number == 0 ? "start" : replay.narration().action(step)};
    const auto add = [&](Point square) {
        row.contents +=
            fmt::format("{}({},{})", row.contents.empty() ? "" : " ", square.row(), square.col());
    };

    for (std::size_t i = 0; i < std::min(mostEntries, board.trail.size()); ++i)
        add(board.trail[board.trail.size() - 1 - i].square);
    for (const WaitingEntry& entry :
         board.frontier.entries(0, std::min(mostEntries, board.frontier.size()))) {
        add(entry.square);
        if (board.shape().isRanked)
            row.contents += ':' + spelled(entry.rank);
    }
    if (board.load() > mostEntries)
        row.contents += fmt::format(" and {} more", board.load() - mostEntries);
    return row;
}

} // namespace turtlemaze
