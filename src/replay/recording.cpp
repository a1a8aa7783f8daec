#include "replay/recording.hpp"

namespace turtlemaze {

Recording::Recording(std::shared_ptr<const Maze> maze, std::shared_ptr<const Trace> trace,
                     Checkpoints checkpoints)
    : m_maze(std::move(maze)), m_trace(std::move(trace)), m_checkpoints(std::move(checkpoints)),
      m_variables(*m_trace) {}

bool Recording::gaveUp() const {
    return !trace().solved() && (narration().mayGiveUp || trace().cutOff != CutOff::No);
}

std::size_t Recording::stepWhenExplored(std::size_t count) const {
    if (count > trace().expanded)
        return lastStep();
    LoadSample reached = m_checkpoints.sampleBefore(count);
    const auto isStillShort = [&](Event event, std::size_t) {
        const std::size_t before = reached.explored;
        reached.explored += event.kind() == Event::Mark ? 1 : 0;
        return before < count;
    };
    return trace().forEachFrom(reached.position, isStillShort).step;
}

std::optional<std::size_t> Recording::visitNumberOf(Point square) const {
    if (trace().solved() && square == trace().path.back())
        return trace().expanded + 1;
    std::size_t number = 1;
    trace().forEachFrom({}, [&](Event event, std::size_t) {
        if (event == Event(Event::Mark, square))
            return false;
        number += event.kind() == Event::Mark ? 1 : 0;
        return true;
    });
    return number <= trace().expanded ? std::optional(number) : std::nullopt;
}

std::size_t Recording::stepOfVisit(std::size_t number) const {
    if (number <= trace().expanded || !trace().solved())
        return stepWhenExplored(number);
    // The path is begun at the goal, which a recursion leaves again before its last step.
    std::size_t found = lastStep();
    trace().forEachFrom(m_checkpoints.sampleBefore(trace().expanded).position,
                        [&](Event event, std::size_t step) {
                            found = step;
                            return event.kind() != Event::Path;
                        });
    return found;
}

SharedRecording withCheckpoints(const Recording& recording, Progress& progress) {
    return std::make_shared<const Recording>(
        recording.sharedMaze(), recording.sharedTrace(),
        Checkpoints(recording.maze(), recording.trace(), progress));
}

SharedRecording recordingOf(std::shared_ptr<const Maze> maze, Trace trace, Progress& progress) {
    progress.beginStage(0.5, 1); // getting the trace was the other half
    return withCheckpoints({std::move(maze), std::make_shared<const Trace>(std::move(trace))},
                           progress);
}

SharedRecording playableRecordingOf(std::shared_ptr<const Maze> maze, Trace trace) {
    constexpr std::size_t workOfAFrame = 500'000; // in events and squares
    Progress unwatched;
    if (trace.events.size() + maze->terrain().area() <= workOfAFrame)
        return recordingOf(std::move(maze), std::move(trace), unwatched);
    return std::make_shared<const Recording>(std::move(maze),
                                             std::make_shared<const Trace>(std::move(trace)));
}

} // namespace turtlemaze
