#pragma once

#include "replay/board.hpp"
#include "support/progress.hpp"

namespace turtlemaze {

/// How much a board holds at one place in its trace.
struct LoadSample {
    Position position;
    std::size_t load = 0;
    std::size_t explored = 0;
};

/// What playing a trace through once leaves behind: boards to seek from, and samples of its course.
class Checkpoints {
public:
    /// With none, every question is answered from the trace's beginning.
    Checkpoints() = default;
    /// `maze` and `trace` must outlive it. Throws Cancelled if `progress` asks for that.
    Checkpoints(const Maze& maze, const Trace& trace, Progress& progress);

    bool empty() const { return m_boards.empty(); }

    /// The latest saved board at or before `step`, or null.
    const SavedBoard* boardBefore(std::size_t step) const;
    /// The latest sample at which fewer than `explored` squares are explored.
    LoadSample sampleBefore(std::size_t explored) const;

    /// Board::load() at about `step`, or at about the visit of that `number`; and its true maximum.
    std::size_t loadNear(std::size_t step) const;
    std::size_t loadNearVisit(std::size_t number) const;
    std::size_t peakLoad() const { return m_peakLoad; }

private:
    /// The first with `explored` squares or more, or else the last.
    std::vector<LoadSample>::const_iterator sampleReaching(std::size_t explored) const;

    std::vector<SavedBoard> m_boards;
    std::size_t m_sampleEvery = 1;
    std::vector<LoadSample> m_samples;
    std::size_t m_peakLoad = 0;
};

} // namespace turtlemaze
