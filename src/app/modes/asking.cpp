#include "app/modes/asking.hpp"

namespace turtlemaze {

bool AskingMode::allows(Command command) const {
    using enum Command;
    constexpr std::array needAMaze = {Restart,    Drive,  Compare, Predict, Edit,
                                      Export,     Save,   SaveAs,  Present, OpenProgram,
                                      OpenOutput, Values, Tree};
    return !movesPlayHead(command) && std::ranges::count(needAMaze, command) == 0;
}

bool AskingMode::collect(std::chrono::milliseconds /*patience*/) {
    if (!panes().isStopped())
        panes().awaitRecording(panes().selected().method.narration());
    return false;
}

Caption AskingMode::caption(const Palette& palette) const {
    return {"Is this the maze that you mean?", palette.text,
            "It is only the likeliest reading. The search begins once you have chosen."};
}

} // namespace turtlemaze
