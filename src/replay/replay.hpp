#pragma once

#include "replay/recording.hpp"

namespace turtlemaze {

/// A square's turn to be explored, or the goal's to be reached.
struct Visit {
    Point square;
    std::size_t step;
};

/// A board that can go to any step of a recording. What it shows there does not depend on how it
/// got there.
class Replay {
public:
    explicit Replay(SharedRecording recording);

    /// Goes to `step`, or to the last step if there are fewer.
    void seek(std::size_t step);

    /// Goes on with another recording of the same trace: the one that withCheckpoints() has made.
    void adopt(SharedRecording recording);

    const Recording& recording() const { return *m_recording; }
    const SharedRecording& sharedRecording() const { return m_recording; }
    const Maze& maze() const { return m_recording->maze(); }
    const Narration& narration() const { return m_recording->narration(); }
    const FrontierShape& shape() const { return narration().shape; }

    const Board& board() const { return m_board; }
    std::size_t step() const { return m_board.position.step; }
    bool isAtEnd() const { return step() == m_recording->lastStep(); }

    /// The step that the board has just made.
    const Step& latest() const { return m_latest; }

    /// The words that the trace has during that step.
    std::span<const Remark> remarks() const;

    std::optional<Visit> nextVisit() const;

    /// The next step that leaves `levels` fewer calls open: 0 steps over a call and 1 steps out of
    /// the running one.
    std::size_t stepAfterCalls(int levels) const;

private:
    void playAndDescribe(std::size_t step);

    void describeEvents();

    void describeBoardBefore();

    void describeBoardAfter();

    void describeRanks();

    SharedRecording m_recording;
    Board m_board;
    Step m_latest;
};

} // namespace turtlemaze
