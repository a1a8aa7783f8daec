#pragma once

#include "disk/project.hpp"
#include "platform/process.hpp"
#include "runner/installations.hpp"

#include <filesystem>
#include <string_view>

namespace turtlemaze {

/// Has bubblewrap keep a process from all but the installations that it is shown, and a copy of
/// its project that is thrown away.
class Sandbox {
public:
    /// `scratch` will be there for reading. Throws Error if bubblewrap is not installed, or the
    /// project cannot be copied.
    Sandbox(const Project& project, const Installations& shown, std::filesystem::path scratch);

    /// `request`, to be done inside. It can change nothing that lasts but `writable`.
    ProcessRequest enclose(ProcessRequest request,
                           const std::filesystem::path& writable = {}) const;

    /// Throws Error, with the cause from `output` and the way out, if no sandbox could be made.
    static void requireMade(const ProcessEnd& end, std::string_view output);

private:
    std::filesystem::path m_bubblewrap;
    const Installations& m_shown;
    std::filesystem::path m_scratch;
    std::filesystem::path m_folder;
};

} // namespace turtlemaze
