#include "app/state/modes/asking.hpp"

#include <algorithm>
#include <array>

namespace turtlemaze {

void AskingMode::followUp(Workspace& space) {
    if (!space.panes.isStopped())
        space.panes.awaitRecording(space.panes.selected().method.narration());
}

bool AskingMode::allows(Command command) const {
    using enum Command;
    constexpr std::array needAMaze = {Restart,    Drive,  Compare, Predict, Edit,
                                      Export,     Save,   SaveAs,  Present, OpenProgram,
                                      OpenOutput, Values, Tree};
    return !movesPlayHead(command) && std::ranges::count(needAMaze, command) == 0;
}

} // namespace turtlemaze
