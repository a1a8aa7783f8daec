#pragma once

#include "app/host/effect.hpp"
#include "web/host/script.hpp"

#include <map>
#include <string>

namespace turtlemaze {

/// The files in the page's editor, by name, as they were when Run was pressed.
using EditorFiles = std::map<std::string, std::string>;

Program programInEditor(const std::string& name);

/// Has the page's Python run a program for one task. That takes turns of the event loop, so a run
/// that has not been made yet is asked for, and throws MustWait.
class PythonRunner {
public:
    PythonRunner(TaskId task, Program program, EditorFiles files)
        : m_task(task), m_program(std::move(program)), m_files(std::move(files)) {}

    Attempt perform(const effect::RunProgram& run, Progress& progress);
    TestResult perform(const effect::TestProgram& test, Progress& progress);
    /// What came of the run that was asked for last.
    void receive(const Script& ran);

private:
    struct Asked {
        std::string key;
        Maze maze;
        Handout handout;
    };

    Execute executor(const RunOptions& options);
    Execution execute(const Maze& maze, const Handout& handout);
    void ask(const std::string& job) const;
    void addSources(Execution& execution) const;

    TaskId m_task;
    Program m_program;
    EditorFiles m_files;
    RunOptions m_options;
    std::optional<Asked> m_asked;
    std::map<std::string, Execution> m_done; ///< by all that the program was given
    TestJournal m_journal;
};

} // namespace turtlemaze
