#pragma once

#include "students/verdict/report.hpp"

namespace turtlemaze {

class Examiner;

/// `maze`, told whether `method` moves diagonally. Outputs are read and judged against that.
std::shared_ptr<const Maze> walkedBy(const Method& method, std::shared_ptr<const Maze> maze);

/// Judges whole outputs against one search on one maze. What it works out about that search is
/// shared by all the outputs.
class Checker {
public:
    /// Throws Error if the maze is too large to keep every variant of, as the constructor does.
    static void requireCheckable(const Maze& maze);

    Checker(std::shared_ptr<const Maze> maze, const Method& method, Progress& progress);
    Checker(const Checker&) = delete;
    Checker& operator=(const Checker&) = delete;
    ~Checker();

    Report check(const StudentOutput& output);

    /// A sentence if this maze cannot tell a stack from a queue.
    std::optional<std::string> warning();

private:
    /// The report against the textbook's rule, by which any gap in the border is a way out.
    std::optional<Report> checkForExits(const StudentOutput& output);
    /// The report on it as a search from the goal to the start, if that explains its `fault`.
    std::optional<Report> checkFromGoal(const StudentOutput& output, const Report& fault);

    std::shared_ptr<const Maze> m_maze;
    Method m_method;
    Progress& m_progress;
    std::unique_ptr<Examiner> m_examiner;
    std::unique_ptr<Checker> m_forExits;
    std::unique_ptr<Checker> m_fromGoal;
};

} // namespace turtlemaze
