#pragma once

#include "app/state/opening/document.hpp"
#include "replay/replay.hpp"
#include "students/class_list.hpp"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace turtlemaze {

/// A folder of outputs, with the verdict on each.
struct ClassResults {
    std::string folder;
    std::vector<Submission> submissions;
    std::vector<Marked> students;
};

/// A student's output, or a class's, and what check() made of it.
struct Review {
    std::string name;
    Assignment assignment;
    std::shared_ptr<const StudentOutput> output; ///< null for a class
    bool couldBeMaze = false; ///< it holds a maze, and so is checked only if the user asks
    Report report;
    std::optional<ClassResults> results;
    std::optional<std::size_t> student; ///< of the class, whose report this is

    /// Fills in the report, or the class's.
    void check(const Files& files, Progress& progress);

    /// The step of the reference at which the two part ways, or the last.
    std::size_t stopOn(const Recording& reference) const;

    /// How many of the student's agreed squares show beside `reference`.
    std::size_t shownBeside(const Replay& reference) const;
};

/// The review of `source`, if it reads as a student's output for `assignment`. A list is checked at
/// once, and a marked copy only if the user asks for that. `asMaze` is what `source` gives when it
/// is read as a maze, or null if that fails. Throws Error for a damaged trace.
std::optional<Review> reviewIfOutput(const MazeSource& source, const Maze* asMaze,
                                     const Assignment& assignment, const Files& files,
                                     Progress& progress);

/// The review of a class, if more of what is in `paths` are outputs for `assignment` than mazes.
std::optional<Review> reviewIfClass(const std::vector<std::string>& paths,
                                    const Assignment& assignment, const Files& files,
                                    Progress& progress);

/// A review to offer, if the trace in `document` is not just what a built-in search does.
std::optional<Review> reviewOfSavedTrace(const Document& document, const Method& current);

} // namespace turtlemaze
