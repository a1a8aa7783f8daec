#include "app/state/playing/pane.hpp"

#include "search/running.hpp"

#include <utility>

namespace turtlemaze {

void Pane::search(const std::shared_ptr<const Maze>& maze, Effects& effects) {
    if (replay || searching.isRunning())
        return;
    failure.reset();
    searching.compute(effects, [maze, chosen = method](Progress& progress) {
        return Replay(playableRecordingOf(maze, traceOf(*maze, chosen, progress)));
    });
}

void Pane::findValues(Effects& effects) {
    if (replay && !std::exchange(hasAskedForValues, true))
        findingValues.compute(effects, [recording = replay->sharedRecording()](Progress& progress) {
            return std::make_shared<const SquareValues>(*recording, progress);
        });
}

bool Pane::receive(action::Reply& reply, Effects& effects) {
    if (const std::optional<SharedRecording> recording = checkpointing.take(reply))
        replay->adopt(*recording);
    if (auto found = findingValues.take(reply))
        values = std::move(*found);
    try {
        std::optional<Replay> found = searching.take(reply);
        if (!found)
            return false;
        replay = std::move(found);
    } catch (const Error& error) {
        failure = error.diagnostic();
        return false;
    }
    if (!replay->recording().hasCheckpoints()) {
        constexpr bool inBackground = true;
        checkpointing.compute(
            effects,
            [recording = replay->sharedRecording()](Progress& progress) {
                return withCheckpoints(*recording, progress);
            },
            inBackground);
    }
    return true;
}

} // namespace turtlemaze
