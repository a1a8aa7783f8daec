#pragma once

#include "trace/text_lines.hpp"

#include <map>

namespace turtlemaze {

/// The pushes and pops of the kit's stacks and queues. A program may have several, and use them in
/// several ways; this works out which are searches, and tells each as a trace would.
class Containers {
public:
    explicit Containers(const Maze& maze) : m_maze(maze) {}

    /// `place` is where it stands in the rest of the trace's text.
    void add(std::int64_t container, bool isStack, Event::Kind kind, TraceLine& square,
             std::size_t place);

    /// The container was changed, and the header could not see how.
    void loseSightOf(std::int64_t container);

    /// For each search, `rest` with its events put in. `notes` gets what had to be guessed.
    std::vector<std::string> weaveInto(std::string_view rest, bool restHasEvents,
                                       std::vector<std::string>& notes);

private:
    struct Use {
        Event::Kind kind;
        Point square;
        std::size_t place;
    };
    /// One container, from a push of the start until it is used for another search.
    struct Run {
        bool isStack;
        std::vector<Use> uses;
        std::size_t size = 0;
        bool wasNearGoal = false;
        bool isUnseen = false;
    };

    bool hasRowAsX(const Run& run) const;
    void dropClearing(Run& run) const;
    void markWhereItPeeks(Run& run) const;
    void popWhereItStops(Run& run) const;
    static void popBeforePushing(Run& run);

    const Maze& m_maze;
    std::vector<Run> m_runs;
    std::map<std::int64_t, std::size_t> m_latest; ///< each container's run
};

} // namespace turtlemaze
