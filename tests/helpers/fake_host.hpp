#pragma once

#include "app/interface.hpp"
#include "helpers/memory_files.hpp"

#include <deque>
#include <optional>
#include <string>
#include <vector>

namespace turtlemaze {

/// A host with no threads, files or clock. It does all that the app asks at once and in order.
class FakeHost {
public:
    explicit FakeHost(Launch launch, MemoryFiles startingFiles = {});

    /// Returns when the app has nothing more to ask.
    void send(Input input);
    const App& app() const { return m_interface.app(); }
    const WindowPicture& picture() { return m_interface.picture(); }

    /// From now on tasks wait, as on a slow computer.
    void holdTasks() { m_holdsTasks = true; }
    void reportProgress(double fraction);
    /// Does those that wait, even the cancelled ones, whose replies are then stale.
    void finishHeldTasks();
    /// The same, and holds no more.
    void releaseTasks();

    // What a test may set up and look at.
    MemoryFiles files;
    std::optional<std::string> settings;
    std::optional<std::string> recoveryCopy;
    std::string clipboard;
    std::vector<std::string> chosenFiles;  ///< in the dialog for opening
    std::optional<std::string> chosenName; ///< in the one for saving; else the suggestion is taken
    std::optional<std::string> whyNoWriting;
    std::string printout; ///< of any program that is run
    int runs = 0;
    TestResult testResult{
        .verdict = TestResult::Passed, .mazes = 40, .passed = 40}; ///< of any test
    std::vector<effect::Export> exports;
    std::vector<TaskId> cancelled;
    int pictures = 0;
    bool hasQuit = false;

private:
    void runUntilQuiet();
    void perform(const Effect& effect);
    void finish(const Effect& task);
    std::any resultOf(const Effect& task);
    Attempt run(const effect::RunProgram& run);
    void lookAtWatchedFiles();

    Interface m_interface;
    std::deque<Input> m_inputs;
    std::vector<WatchedFile> m_watched;
    bool m_holdsTasks = false;
    std::vector<Effect> m_held;
};

} // namespace turtlemaze
