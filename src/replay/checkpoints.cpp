#include "replay/checkpoints.hpp"

#include "support/limits.hpp"

namespace turtlemaze {

constexpr std::size_t sampleCount = 2048;
constexpr std::size_t mostSavedBoards = 18;

/// A seek restores one board and replays the rest, so more of them trade memory for speed.
static std::size_t stepsBetweenBoards(std::size_t steps, std::size_t area) {
    // Replaying a ranked step takes about as long as copying this many squares.
    constexpr std::size_t squaresPerStep = 250;
    constexpr std::size_t fewestSteps = 256;
    return std::max({steps / mostSavedBoards, area / squaresPerStep, fewestSteps});
}

Checkpoints::Checkpoints(const Maze& maze, const Trace& trace, Progress& progress)
    : m_sampleEvery(trace.steps / sampleCount + 1) {
    const std::size_t saveEvery = stepsBetweenBoards(trace.steps, maze.terrain().area());
    Board board(maze, trace);
    m_boards.push_back(board.save(nullptr));
    std::size_t bytes = 0;
    while (true) {
        const std::size_t step = board.position.step;
        const double played = static_cast<double>(step) / static_cast<double>(trace.steps + 1);
        m_samples.push_back({board.position, board.load(), board.explored});
        // The memory is shared out evenly, so that the end of a trace has its boards too.
        if (step >= m_boards.back().state.position.step + saveEvery &&
            static_cast<double>(bytes) <= static_cast<double>(limits().checkpointBytes) * played) {
            m_boards.push_back(board.save(&m_boards.back()));
            bytes += m_boards.back().bytes();
        }
        if (step == trace.steps)
            break;
        progress.report(played);
        board.playTo(step + m_sampleEvery);
    }
    m_peakLoad = std::max(board.peakLoad, board.deepestCall);
}

const SavedBoard* Checkpoints::boardBefore(std::size_t step) const {
    const auto found =
        std::find_if(m_boards.rbegin(), m_boards.rend(),
                     [&](const SavedBoard& board) { return board.state.position.step <= step; });
    return found == m_boards.rend() ? nullptr : &*found;
}

std::vector<LoadSample>::const_iterator Checkpoints::sampleReaching(std::size_t explored) const {
    return std::ranges::lower_bound(m_samples.begin(), m_samples.end() - 1, explored, {},
                                    &LoadSample::explored);
}

LoadSample Checkpoints::sampleBefore(std::size_t explored) const {
    return empty() || sampleReaching(explored) == m_samples.begin() ? LoadSample()
                                                                    : sampleReaching(explored)[-1];
}

std::size_t Checkpoints::loadNear(std::size_t step) const {
    return empty() ? 0 : m_samples[(step + m_sampleEvery - 1) / m_sampleEvery].load;
}

std::size_t Checkpoints::loadNearVisit(std::size_t number) const {
    return empty() ? 0 : sampleReaching(number)->load;
}

} // namespace turtlemaze
