#pragma once

#include "disk/project.hpp"
#include "platform/process.hpp"

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

/// Has bubblewrap keep a process from all but the system's programs, the tools that it is shown,
/// and a copy of its project that is thrown away.
class Sandbox {
public:
    /// `scratch` will be there for reading. Throws Error if bubblewrap is not installed.
    Sandbox(const Project& project, std::filesystem::path scratch);

    /// Shows it the interpreter or compiler that `name` means, with that one's own folders, and
    /// returns its path. That is empty if there is none.
    std::filesystem::path showTool(const std::string& name);

    /// `request`, to be done inside. It can change nothing that lasts but `writable`.
    ProcessRequest enclose(ProcessRequest request,
                           const std::filesystem::path& writable = {}) const;

    /// Throws Error, with the way out, if `output` shows that no sandbox could be made.
    static void requireMade(const ProcessEnd& end, std::string_view output);

private:
    void showInstallation(const std::filesystem::path& prefix);

    std::filesystem::path m_bubblewrap;
    std::filesystem::path m_scratch;
    std::filesystem::path m_folder;
    std::vector<std::filesystem::path> m_shown;
    std::vector<std::string> m_environment;
    std::string m_path = "/usr/local/bin:/usr/bin:/bin";
};

} // namespace turtlemaze
