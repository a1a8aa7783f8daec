#pragma once

#include "app/state/modes/mode.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace turtlemaze {

/// A program that the user has agreed to run.
struct AgreedProgram {
    Program program;
    RunOptions options;
    bool mayInferSearch; ///< until the user chooses one
    bool startsPaused = false;
};

/// A student's program moves the turtle. It runs again whenever it is saved, or the maze changes.
class ProgramMode : public Mode {
public:
    ProgramMode(AgreedProgram agreed, Workspace& space);

    bool takeKey(KeyPress press, Workspace& space) override;
    bool take(const Action& action, Workspace& space) override;
    void receive(action::Reply& reply, Workspace& space) override;
    void followUp(Workspace& space) override;
    void restart(Workspace& space) override;
    void leave(Workspace& space) override;

    std::string titleState(const SearchPanes& panes) const override;
    std::vector<WatchedFile> filesToWatch() const override { return m_sources; }

    const Program& program() const { return m_agreed.program; }
    const Execution& execution() const { return *m_attempt->execution; } ///< if it has a run
    bool isRunning() const { return m_running.isRunning() || m_findingReference.isRunning(); }
    /// Null while it runs, or if it was stopped.
    const JudgedRun* run() const { return m_reference ? &m_attempt->run : nullptr; }
    /// Our own search, as far on as the student's. Null unless it is on show.
    const Replay* reference() const {
        return m_reference && m_showsReference ? &*m_reference : nullptr;
    }
    bool isAtWrongStep(const SearchPanes& panes) const;
    bool isTesting() const { return m_testing.isRunning(); }
    /// On many other mazes, once it has passed on this one.
    const std::optional<TestResult>& test() const { return m_test; }
    const std::optional<SourceScroll>& sourceScroll() const { return m_sourceScroll; }
    /// How many of the newest lines that it printed are scrolled out of view.
    std::size_t talkScroll() const { return m_talkScroll; }

private:
    /// Has an `earlier` execution judged anew, or with none has the program run first.
    void start(std::shared_ptr<const Execution> earlier, Workspace& space);
    void notice(const action::FileChanged& change, Workspace& space);
    void show(Replay reference, SearchPanes& panes);
    void startTest(Workspace& space);
    void syncReference(const SearchPanes& panes);

    AgreedProgram m_agreed;
    std::vector<WatchedFile> m_sources;
    std::shared_ptr<const Maze> m_maze; ///< that it was last started on

    // A run goes through these four in turn.
    Task<Attempt> m_running;
    std::optional<Attempt> m_attempt;
    Task<Replay> m_findingReference;
    std::optional<Replay> m_reference;

    Task<TestResult> m_testing;
    std::optional<TestResult> m_test;

    bool m_showsReference = false;
    std::optional<SourceScroll> m_sourceScroll;
    std::size_t m_talkScroll = 0;
};

} // namespace turtlemaze
