#pragma once

#include "app/modes/program_mode.hpp"

namespace turtlemaze {

/// Whether `command` switches a mode on or off.
bool switchesMode(Command command);

/// Keeps one mode on, and ends it when it cannot go on with another maze, search or rule.
class ModeSwitch : public Part {
public:
    explicit ModeSwitch(const ModeContext& context);

    const Mode& current() const { return *m_mode; }
    Mode& current() { return *m_mode; }

    /// Goes back to watching, and returns whether another mode was on.
    bool leave();
    void startReview(Review review);
    void startProgram(AgreedProgram agreed);
    /// Searches the open maze anew, or plays the trace that was saved with it.
    void showOpenMaze(const SharedRecording& saved = nullptr);

    bool allows(Command command) const override { return m_mode->allows(command); }
    bool isOn(Command command) const override {
        return m_startedBy == command || m_mode->isOn(command);
    }
    void run(Command command) override;
    bool take(const Action& action) override;

private:
    void prepareForNewSearch();
    void chooseSearch(std::size_t index);
    void setRules(const Rules& rules);

    ModeContext m_context;
    std::unique_ptr<Mode> m_mode;
    std::optional<Command> m_startedBy; ///< empty while watching
};

} // namespace turtlemaze
