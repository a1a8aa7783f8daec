#pragma once

#include "replay/recording.hpp"

#include <array>

namespace turtlemaze {

/// What the newest step did, and how things stood before it.
struct Change {
    Step step;
    Point square;        ///< the square that was called on, returned from, popped or moved to
    WaitingEntry popped; ///< for a pop
    Point turtleBefore;
    Direction headingBefore;
    Mark markBefore;
    std::array<Mark, 4> neighboursBefore; ///< by Direction
};

/// A cursor on a recording. What it shows at a step does not depend on how it got there.
class Board {
public:
    explicit Board(std::shared_ptr<const Recording> recording);

    /// Goes to `step`, or to the last step if there are fewer.
    void seek(std::size_t step);

    const Recording& recording() const { return *m_recording; }
    const std::shared_ptr<const Recording>& sharedRecording() const { return m_recording; }
    const Maze& maze() const { return m_recording->maze(); }
    const Search& search() const { return m_recording->search(); }
    const Rules& rules() const { return m_recording->method().rules; }
    const BoardState& state() const { return m_state; }
    std::size_t step() const { return m_state.step; }
    bool isAtEnd() const { return step() == m_recording->lastStep(); }

    /// Whether the wall follower has its hand on a wall yet.
    bool hasMetWall() const { return step() > m_recording->stepsBeforeWall(); }

    /// Whether the newest step is a call that met a base case, and so came and went within it.
    bool hasPassingCall() const {
        return m_change &&
               (m_change->step.isFailedCall() || m_change->step.kind() == Step::CallGoal);
    }

    /// Empty at step 0.
    const std::optional<Change>& change() const { return m_change; }

    /// Whether `entry` will be skipped, because its square is marked before it leaves.
    bool isDuplicate(const WaitingEntry& entry) const;

    /// Up to `count` waiting squares, in the order in which they would leave if nothing were added.
    std::vector<Point> nextOut(std::size_t count) const;

    /// How many directions the open call at `level` has tried, the running one included.
    /// The first call is at level 0.
    int triedAt(std::size_t level) const;

private:
    void advanceTo(std::size_t step);
    Change nextChange() const;

    std::shared_ptr<const Recording> m_recording;
    BoardState m_state;
    std::optional<Change> m_change;
};

} // namespace turtlemaze
