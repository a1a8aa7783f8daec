#pragma once

#include "app/state/outbox/task.hpp"
#include "replay/replay.hpp"
#include "replay/square_values.hpp"
#include "search/searches.hpp"

#include <memory>
#include <optional>

namespace turtlemaze {

/// One search on show, and the work that gets it ready.
struct Pane {
    explicit Pane(const Method& chosen) : method(chosen), narration(chosen.narration()) {}

    Method method;
    Narration narration; ///< the method's, or that of a saved trace, which plays in its place
    std::optional<Replay> replay; ///< empty while the search runs, or if it was cancelled or failed
    std::optional<Diagnostic> failure; ///< of the search
    float phase = 1;
    std::shared_ptr<const SquareValues> values; ///< worked out only once a view needs them

    Task<Replay> searching;
    Task<SharedRecording> checkpointing; ///< makes seeking quick, while the search already plays
    Task<std::shared_ptr<const SquareValues>> findingValues;
    bool hasAskedForValues = false;

    bool shows(const Search& search) const { return narration.isOwn && method.search == &search; }

    /// Searches `maze`, unless that is done or under way.
    void search(const std::shared_ptr<const Maze>& maze, Effects& effects);
    /// Has the values worked out, once there is a replay.
    void findValues(Effects& effects);
    /// Returns whether the search has just ended well. Throws Error if other work failed.
    bool receive(action::Reply& reply, Effects& effects);
};

} // namespace turtlemaze
