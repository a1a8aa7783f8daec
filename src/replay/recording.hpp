#pragma once

#include "replay/checkpoints.hpp"
#include "replay/variables.hpp"

namespace turtlemaze {

/// A trace ready to be played: with its maze and, to seek quickly, its checkpoints. It never
/// changes, so threads can share it.
class Recording {
public:
    Recording(std::shared_ptr<const Maze> maze, std::shared_ptr<const Trace> trace,
              Checkpoints checkpoints = {});

    const Maze& maze() const { return *m_maze; }
    const Trace& trace() const { return *m_trace; }
    const std::shared_ptr<const Maze>& sharedMaze() const { return m_maze; }
    const std::shared_ptr<const Trace>& sharedTrace() const { return m_trace; }
    const Narration& narration() const { return m_trace->narration; }
    std::size_t lastStep() const { return m_trace->steps; }

    const Variables& variables() const { return m_variables; }

    bool hasCheckpoints() const { return !m_checkpoints.empty(); }
    const Checkpoints& checkpoints() const { return m_checkpoints; }
    // For plotting. They are 0 until it has checkpoints.
    std::size_t loadNear(std::size_t step) const { return m_checkpoints.loadNear(step); }
    std::size_t loadNearVisit(std::size_t number) const {
        return m_checkpoints.loadNearVisit(number);
    }
    std::size_t peakLoad() const { return m_checkpoints.peakLoad(); }

    /// Whether it ended without a path although there may be one.
    bool gaveUp() const;

    /// The first step at which `count` squares are explored, or the last step if that never
    /// happens.
    std::size_t stepWhenExplored(std::size_t count) const;
    /// The place of `square` among the visits, from 1. The goal that was reached comes last.
    std::optional<std::size_t> visitNumberOf(Point square) const;
    /// The step in which that visit happens.
    std::size_t stepOfVisit(std::size_t number) const;

private:
    std::shared_ptr<const Maze> m_maze;
    std::shared_ptr<const Trace> m_trace;
    Checkpoints m_checkpoints;
    Variables m_variables;
};

using SharedRecording = std::shared_ptr<const Recording>;

/// With its checkpoints, for which it plays `trace` through once. Throws Cancelled.
SharedRecording recordingOf(std::shared_ptr<const Maze> maze, Trace trace, Progress& progress);

/// Returns at once, so a long trace gets no checkpoints. They can be made while it plays.
SharedRecording playableRecordingOf(std::shared_ptr<const Maze> maze, Trace trace);
/// The same trace with them. Throws Cancelled.
SharedRecording withCheckpoints(const Recording& recording, Progress& progress);

} // namespace turtlemaze
