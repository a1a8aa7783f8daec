#pragma once

#include "runner/sandbox.hpp"
#include "students/run/execution.hpp"

#include <optional>
#include <utility>

namespace turtlemaze {

/// Where one program is built and run: its files, a temporary folder and, unless the user has
/// said otherwise, a sandbox.
class Workshop {
public:
    Workshop(const Program& program, const RunOptions& options);

    /// Files and tools can be added until the first request is prepared.
    Project& project() { return m_project; }
    const TemporaryFolder& scratch() const { return m_scratch; }

    /// How a command here calls the tool `name`. Nothing if there is none.
    std::optional<std::string> tool(const std::string& name);
    /// `request`, as it is started here. Throws Error if there can be no sandbox.
    ProcessRequest prepared(ProcessRequest request, const std::filesystem::path& writable = {});
    /// Throws Error if it turns out that there could be no sandbox.
    void checkEnd(const ProcessEnd& end, std::string_view output) const;
    /// How a tool ended, and the beginning of what it printed.
    std::pair<ProcessEnd, std::string> useTool(std::vector<std::string> command,
                                               const std::filesystem::path& writable,
                                               const Progress& progress);

    /// The text of a file that a program names, if it is one that the program could read itself.
    std::string sourceOf(const std::string& path) const;

private:
    Sandbox& sandbox();
    void showInterpreterOf(const std::filesystem::path& script);

    bool m_isSandboxed;
    Project m_project;
    Installations m_installations;
    TemporaryFolder m_scratch;
    std::optional<Sandbox> m_sandbox;
};

} // namespace turtlemaze
