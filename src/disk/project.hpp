#pragma once

#include "students/run/program.hpp"

#include <filesystem>
#include <functional>
#include <set>
#include <string>
#include <vector>

namespace turtlemaze {

/// The files that belong to a program. It may lie among a class's or in Downloads, so these are
/// only what it imports, includes or names.
class Project {
public:
    /// With `confinedTo`, that folder is the project, and nothing outside it is. Throws Error if
    /// the program itself is outside, or is a link that leads there.
    Project(const Program& program, const std::string& confinedTo);

    /// Adds a file that one of its sources asks for, unless that cannot be the program's own.
    /// Returns whether it is in.
    bool take(const std::filesystem::path& file);
    /// Adds the data that its sources name in quotes. Call it once they are all in.
    void takeData();

    bool holds(const std::filesystem::path& file) const;
    const std::vector<std::filesystem::path>& files() const { return m_files; }
    bool isConfined() const { return !m_confinedTo.empty(); }
    /// Whether it is in the folder that the project is confined to, wherever it may lead from
    /// there.
    bool isInConfinement(const std::filesystem::path& file) const;
    /// To run it in.
    const std::filesystem::path& folder() const { return m_folder; }

    /// Each file that `isWanted` goes under `root` with the whole of its path. Throws Error, as it
    /// does if the project is too large.
    void copyTo(const std::filesystem::path& root,
                const std::function<bool(const std::filesystem::path&)>& isWanted) const;

private:
    bool isTooLarge() const;
    bool mayBeOwn(const std::filesystem::path& real) const;
    void add(const std::filesystem::path& file);
    void addNamedByUser(const std::filesystem::path& file);
    void addCommand(const std::vector<std::string>& words);
    void takeClasses(const std::filesystem::path& place, const std::set<std::string>& names);
    void followImports(const std::filesystem::path& file);
    void takeModule(const std::filesystem::path& root, const std::string& dotted);
    void takeNamedSources(const std::filesystem::path& file);

    std::filesystem::path m_folder;
    std::filesystem::path m_confinedTo;
    std::set<std::filesystem::path> m_homes;       ///< folders whose files may be its own
    std::set<std::filesystem::path> m_importRoots; ///< as Python's sys.path
    std::vector<std::filesystem::path> m_files;
    std::filesystem::path m_link; ///< by which the user named the first file, if by one
    std::uintmax_t m_bytes = 0;
};

} // namespace turtlemaze
