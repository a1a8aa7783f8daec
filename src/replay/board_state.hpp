#pragma once

#include "replay/tiled_marks.hpp"
#include "replay/waiting_line.hpp"

namespace turtlemaze {

/// Everything about a search after some number of steps. It only moves forwards; going back means
/// copying an earlier state.
struct BoardState {
    /// The state at step 0.
    BoardState(const Maze& maze, const Method& method);

    /// Applies the steps of `trace` up to step `target`.
    void advance(const Maze& maze, const Method& method, const Trace& trace, std::size_t target);

    /// The number of open calls, of waiting entries, or of squares on the wall follower's way.
    std::size_t load() const { return trail.size() + waiting.size(); }

    std::size_t step = 0;
    TiledMarks marks;
    WaitingLine waiting;
    std::vector<Point> trail; ///< the open calls, or the wall follower's walk without its loops
    int tried = 0;            ///< how many directions the newest open call has tried
    Point turtle;
    Direction heading;
    std::size_t explored = 0;
    std::size_t deadEnds = 0;
    std::size_t waitingSquares = 0; ///< in the frontier, each counted once
    std::size_t peakLoad = 0;
    std::size_t peakWaitingSquares = 0;
    bool foundGoal = false;
};

} // namespace turtlemaze
