#pragma once

#include "platform/process.hpp"
#include "students/run/cpp_build.hpp"
#include "students/run/execution.hpp"

#include <optional>

namespace turtlemaze {

/// Builds a program once, and runs it as often as is asked, each time with the same input. Throws
/// Error if no program can be started here, and Cancelled.
class Runner {
public:
    Runner(Program program, const Maze& maze, const RunOptions& options, const Progress& progress);

    Execution execute(const Handout& handout);

private:
    ProcessRequest requestFor(const Handout& handout, const std::string& mazeFile,
                              const std::string& costsFile);

    Program m_program;
    const Maze& m_maze;
    double m_seconds;
    const Progress& m_progress;
    TemporaryFolder m_scratch;
    ProcessInput m_input;
    std::optional<CppBuild> m_cpp;
    std::optional<Fault> m_buildFault;
    int m_runs = 0;
};

} // namespace turtlemaze
