#pragma once

#include "students/assignment.hpp"
#include "students/judge/checker.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace turtlemaze {

/// One student's place in a folder of outputs.
struct Submission {
    std::string path;
    std::optional<Diagnostic> problem; ///< why there is nothing to read there, if that is so
    std::string bytes;                 ///< once a host has read them
    bool isEmptyFolder = false;
};

struct Marked {
    std::string file;
    Report report;
};

/// Checks outputs one after another. No fault in one of them stops the rest.
class ClassChecker {
public:
    using Wording = std::string (*)(const Diagnostic&);

    /// If the search `mayBeNamedByTrace`, a saved trace is held against its own.
    ClassChecker(Assignment assignment, bool mayBeNamedByTrace, Wording wording,
                 Progress& progress);

    /// Throws only Cancelled.
    Marked mark(Submission submission);
    std::optional<std::string> mazeWarning() { return checkerFor(m_assignment.method).warning(); }

private:
    Checker& checkerFor(const Method& method);

    Assignment m_assignment;
    bool m_mayBeNamedByTrace;
    Wording m_wording;
    Progress& m_progress;
    std::map<std::pair<const Search*, std::string>, Checker> m_checkers;
};

/// The students with one mistake, or with one verdict other than wrong.
struct Group {
    Verdict verdict;
    std::string_view name;
    std::vector<std::size_t> members; ///< their indices in the class
};

/// The mistakes first, the commonest at the top; then the unreadable, and then those that pass.
std::vector<Group> groupByMistake(const std::vector<Marked>& students);

/// "3 match, 1 variant, 2 wrong, 0 unreadable", and then the paths if there are any.
std::string countVerdicts(const std::vector<Marked>& students);

} // namespace turtlemaze
