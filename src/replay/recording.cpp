#include "replay/recording.hpp"

#include <algorithm>
#include <stdexcept>

namespace turtlemaze {

namespace {

constexpr std::size_t sampleCount = 2048;

/// A seek copies one checkpoint and replays the rest, so more of them trade memory for speed.
std::size_t stepsBetweenCheckpoints(std::size_t steps, std::size_t area) {
    constexpr std::size_t mostCheckpoints = 12;
    constexpr std::size_t memoryForCheckpoints = std::size_t{1} << 30;
    const std::size_t count =
        std::clamp<std::size_t>(memoryForCheckpoints / area, 1, mostCheckpoints);
    // Replaying a step takes about as long as copying a hundred squares.
    return std::max({steps / count, area / 100, std::size_t{256}});
}

} // namespace

Recording::Recording(std::shared_ptr<const Maze> maze, Method method, Trace trace,
                     Progress& progress)
    : m_maze(std::move(maze)), m_method(method), m_trace(std::move(trace)),
      m_sampleEvery(lastStep() / sampleCount + 1) {
    m_trace.marks = {}; // boards keep their own
    const std::size_t checkpointEvery =
        stepsBetweenCheckpoints(lastStep(), m_maze->terrain().area());
    BoardState state(*m_maze, m_method);
    while (true) {
        if (state.explored > 0 &&
            !state.marks[m_trace.visits[state.explored - 1]].has(Mark::Explored))
            throw std::logic_error("This search cannot be replayed: it must try directions in the "
                                   "order of its rules, and take squares as its Structure does.");
        m_loads.push_back(state.load());
        m_explored.push_back(state.explored);
        if (m_checkpoints.empty() || state.step >= m_checkpoints.back().step + checkpointEvery)
            m_checkpoints.push_back(state);
        if (state.step == lastStep())
            break;
        progress.report(static_cast<double>(state.step) / static_cast<double>(lastStep()));
        state.advance(*m_maze, m_method, m_trace, std::min(lastStep(), state.step + m_sampleEvery));
    }
    m_peakLoad = state.peakLoad;
    m_peakFrontier = search().isRecursive() ? state.peakWaitingSquares : state.peakLoad;
}

const BoardState& Recording::checkpointBefore(std::size_t step) const {
    return *std::find_if(m_checkpoints.rbegin(), m_checkpoints.rend(),
                         [&](const BoardState& state) { return state.step <= step; });
}

std::size_t Recording::stepWhenExplored(std::size_t count) const {
    if (count <= m_explored.front())
        return 0;
    if (count > m_trace.expanded())
        return lastStep();
    const std::size_t sample =
        std::lower_bound(m_explored.begin(), m_explored.end(), count) - m_explored.begin() - 1;
    std::size_t step = sample * m_sampleEvery;
    for (std::size_t explored = m_explored[sample]; explored < count; ++step)
        explored += m_trace.steps[step].explores() ? 1 : 0;
    return step;
}

std::size_t Recording::loadNearVisit(std::size_t number) const {
    return m_loads[std::lower_bound(m_explored.begin(), m_explored.end() - 1, number) -
                   m_explored.begin()];
}

std::optional<std::size_t> Recording::visitNumberOf(Point square) const {
    if (m_trace.solved() && square == m_trace.path.back())
        return m_trace.expanded() + 1;
    for (std::size_t i = 0; i < m_trace.expanded(); ++i)
        if (m_trace.visits[i] == square)
            return i + 1;
    return std::nullopt;
}

std::size_t Recording::stepOfVisit(std::size_t number) const {
    // After its goal, the recursive search still has a return for each move of the path.
    const bool isGoalCall =
        number > m_trace.expanded() && m_trace.solved() && search().isRecursive();
    return stepWhenExplored(number) - (isGoalCall ? m_trace.moves() : 0);
}

std::size_t Recording::stepsBeforeWall() const {
    const Direction heading = m_method.rules.order.front();
    std::size_t steps = 0;
    for (Point ahead = m_maze->start().neighbour(heading); !m_maze->isWall(ahead);
         ahead = ahead.neighbour(heading))
        ++steps;
    return steps;
}

std::size_t Recording::stepAfterCalls(std::size_t step, int levels) const {
    std::int64_t deeper = 0;
    while (step < lastStep()) {
        const Step::Kind kind = m_trace.steps[step++].kind();
        deeper += kind == Step::DropBreadcrumb ? 1 : 0;
        deeper -= kind == Step::ReturnDeadEnd || kind == Step::ReturnPath ? 1 : 0;
        if (deeper <= -levels)
            break;
    }
    return step;
}

} // namespace turtlemaze
