#include "runner/workshop.hpp"

#include "disk/programs.hpp"

namespace turtlemaze {

namespace fs = std::filesystem;

Workshop::Workshop(const Program& program, const RunOptions& options)
    : m_isSandboxed(options.isSandboxed), m_project(program, options.confinedTo) {
    fs::create_directory(m_scratch.path() / "tmp");
}

Sandbox& Workshop::sandbox() {
    if (!m_sandbox) {
        m_project.takeData();
        m_sandbox.emplace(m_project, m_scratch.path());
    }
    return *m_sandbox;
}

std::optional<std::string> Workshop::tool(const std::string& name) {
    const fs::path found = findProgram(name);
    const fs::path path =
        m_isSandboxed && !m_project.holds(found) ? sandbox().showTool(name) : found;
    return path.empty() ? std::nullopt : std::optional(path.string());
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
    return !m_isSandboxed || m_project.holds(path) ? sourceIn(path) : "";
}

} // namespace turtlemaze
