#pragma once

#include "app/state/modes/program_mode.hpp"

#include <memory>
#include <optional>

namespace turtlemaze {

/// Keeps one mode on, and ends it when it cannot go on with another maze, search or rule.
class ModeSwitch {
public:
    explicit ModeSwitch(const Workspace& space);

    const Mode& current() const { return *m_mode; }
    Mode& current() { return *m_mode; }

    /// Goes back to watching, and returns whether another mode was on.
    bool leave(Workspace& space);
    void startReview(Review review, Workspace& space);
    void startProgram(AgreedProgram agreed, Workspace& space);
    /// Searches the open maze anew, or plays the trace that was saved with it.
    void showOpenMaze(Workspace& space, const SharedRecording& saved = nullptr);

    bool isWatching() const { return !m_startedBy; }
    bool isOn(Command command) const { return m_startedBy == command; }
    void run(Command command, Workspace& space);
    void take(const Action& action, Workspace& space);

private:
    void toggle(Command command, Workspace& space);
    void prepareForNewSearch(Workspace& space);
    void chooseSearch(const Search& search, Workspace& space);
    void setRules(const Rules& rules, Workspace& space);

    std::unique_ptr<Mode> m_mode;
    std::optional<Command> m_startedBy; ///< empty while watching
};

} // namespace turtlemaze
