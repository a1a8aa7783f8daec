#include "runner/workshop.hpp"

#include "disk/programs.hpp"
#include "disk/whereabouts.hpp"

#include <sstream>

namespace turtlemaze {

namespace fs = std::filesystem;

Workshop::Workshop(const Program& program, const RunOptions& options)
    : m_isSandboxed(options.isSandboxed), m_project(program, options.confinedTo),
      m_installations(m_project.folder()) {
    fs::create_directory(m_scratch.path() / "tmp");
    if (options.confinedTo.empty())
        m_installations.addPythonPath();
}

Sandbox& Workshop::sandbox() {
    if (!m_sandbox) {
        m_project.takeData();
        m_sandbox.emplace(m_project, m_installations, m_scratch.path());
    }
    return *m_sandbox;
}

std::optional<std::string> Workshop::tool(const std::string& name) {
    const bool isPath = name.find('/') != std::string::npos;
    fs::path found =
        findProgram(isPath && m_project.isConfined() ? (m_project.folder() / name).string() : name);
    if (found.empty())
        return std::nullopt;
    if (!m_isSandboxed)
        return found;
    if (m_project.holds(found)) {
        showInterpreterOf(found);
    } else if (!m_project.isInConfinement(found)) {
        // Only what is on the user's PATH is trusted to run outside.
        found = isPath ? found : behindShim(found);
        m_installations.addTool(found);
    }
    return found;
}

// The student wrote that line, so it must not show any file that it likes.
void Workshop::showInterpreterOf(const fs::path& script) {
    std::istringstream words(firstLineOfScript(script));
    std::string name;
    words >> name;
    if (fs::path(name).filename() == "env") {
        while (words >> name && name.starts_with('-')) {
        }
        if (const fs::path found = findProgram(name);
            !found.empty() && name.find('/') == std::string::npos)
            m_installations.addTool(behindShim(found));
    } else if (const fs::path found = findProgram(name);
               name.starts_with('/') && isInstalled(found) &&
               (!m_project.isConfined() || found == findProgram(found.filename()))) {
        m_installations.addTool(found);
    }
}

ProcessRequest Workshop::prepared(ProcessRequest request, const fs::path& writable) {
    request.scratch = m_scratch.path();
    request.environment.push_back("TMPDIR=" + (m_scratch.path() / "tmp").string());
    return m_isSandboxed ? sandbox().enclose(std::move(request), writable) : request;
}

void Workshop::checkEnd(const ProcessEnd& end, std::string_view output) const {
    if (m_isSandboxed)
        Sandbox::requireMade(end, output);
}

std::pair<ProcessEnd, std::string> Workshop::useTool(std::vector<std::string> command,
                                                     const fs::path& writable,
                                                     const Progress& progress) {
    constexpr std::size_t mostKept = 1 << 20;
    std::string printed;
    ProcessEnd end =
        Process(prepared({.command = std::move(command),
                          .folder = m_scratch.path(),
                          .environment = {"LC_ALL=C"},
                          .seconds = 60},
                         writable))
            .run([&](std::string_view more) { return (printed += more).size() < mostKept; },
                 progress);
    checkEnd(end, printed);
    return {std::move(end), std::move(printed)};
}

std::string Workshop::sourceOf(const std::string& path) const {
    if (!m_isSandboxed)
        return sourceIn(path);
    // As the project took it. With a link before a "..", the path itself leads elsewhere.
    return m_project.holds(path) ? sourceIn(fs::path(path).lexically_normal()) : "";
}

} // namespace turtlemaze
