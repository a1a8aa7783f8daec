#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace turtlemaze {

/// What a sandbox shows of this computer, for reading: the system's programs and libraries, and
/// the folders of the tools that a program needs.
class Installations {
public:
    /// `project` is the program's folder, which is not shown, though it may lie under /usr.
    explicit Installations(std::filesystem::path project);

    /// Adds an interpreter or compiler with its own folders. It is never run for that.
    void addTool(const std::filesystem::path& tool);
    /// Adds the folders of the user's PYTHONPATH.
    void addPythonPath();

    /// Whether `path` is in or below what is shown.
    bool shows(const std::filesystem::path& path) const;
    /// Outer ones come first. A link among them is only a link, and shows nothing by itself.
    const std::set<std::filesystem::path>& paths() const { return m_paths; }
    /// NAME=VALUE, for finding the tools and their packages.
    std::vector<std::string> environment() const;

private:
    void add(const std::filesystem::path& path);
    void addPrefix(const std::filesystem::path& prefix);
    void addBaseOfEnvironment(const std::filesystem::path& prefix);
    void addUsersPackages();

    std::filesystem::path m_project;
    std::set<std::filesystem::path> m_paths;
    std::set<std::string> m_settings;
    std::string m_path = "/usr/local/bin:/usr/bin:/bin";
};

/// The Python that `found` starts, if that is a version manager's stand-in, which is run to ask it.
/// Any other program is itself.
std::filesystem::path behindShim(const std::filesystem::path& found);

} // namespace turtlemaze
