#pragma once

#include "runner/workshop.hpp"

#include <filesystem>
#include <optional>
#include <vector>

namespace turtlemaze {

/// The place in "FILE:LINE" or "FILE:LINE:COLUMN: words".
Fault placeIn(std::string_view line);

/// Builds a student's C++ program with the files beside it that it needs.
class CppBuild {
public:
    /// The workshop's temporary folder has the kit's header and the watcher.
    CppBuild(const std::filesystem::path& main, Workshop& workshop);

    std::vector<std::string> sources() const { return {m_sources.begin(), m_sources.end()}; }
    std::filesystem::path executable() const { return m_scratch / "built" / "solver"; }

    /// The compiler's first error, if it has one.
    std::optional<Fault> build(const Progress& progress) const;

    /// Puts `fault` at the innermost of the student's lines among `frames`, as the watcher prints
    /// them. Of an endless recursion, one further out: the call that went on and on.
    void locate(std::string_view frames, Fault& fault, const Progress& progress) const;

private:
    void follow(const std::filesystem::path& file, bool isCompiled);
    std::optional<std::filesystem::path> find(const std::filesystem::path& name) const;
    bool isStudents(const std::filesystem::path& file) const;

    Workshop& m_workshop;
    std::filesystem::path m_scratch;
    std::vector<std::filesystem::path> m_folders; ///< where its other files may be
    std::vector<std::filesystem::path> m_sources;
    std::vector<std::filesystem::path> m_compiled;
};

} // namespace turtlemaze
