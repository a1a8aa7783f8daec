#pragma once

#include "students/judge/diagnosis.hpp"
#include "students/judge/finding.hpp"
#include "students/judge/routes.hpp"

namespace turtlemaze {

/// Judges the pieces of an output one at a time, against one search on one maze.
class Examiner {
public:
    Examiner(const Maze& maze, const Method& method, Progress& progress);
    Examiner(const Examiner&) = delete; // its parts point at each other
    Examiner& operator=(const Examiner&) = delete;

    Finding examine(const SquareList& list);
    Finding examine(const MarkedGrid& grid);
    /// The path that is drawn among marks which do not pass, if one is.
    std::optional<Finding> pathIn(const MarkedGrid& grid);

    /// Its report, which is worked out if it has none yet.
    const Report& reportOn(Finding& finding);

    /// What a finding that passes leaves unproved.
    std::vector<std::string> warningsFor(const Finding& finding);

    bool isSolvable() { return m_key.variants().reference().goal.has_value(); }

    /// Whether `number` is the length of the best path: its cost, its moves or its squares.
    bool isLengthOfPath(double number);

    /// A sentence if this maze cannot tell a stack from a queue.
    std::optional<std::string> mazeWarning();

private:
    /// Whether only the search's rule lets `evidence` pass, and a known mistake gives just the
    /// same.
    template <typename Evidence>
    bool isAlsoAMistake(const Evidence& evidence, const Report& accepted);
    std::optional<Report> acceptDistances(const MarkedGrid& grid);
    bool takesFloorForMarks(const Shading& shading);
    /// Whether `report`, which takes a path for the visits, says less than the verdict `path`
    /// would.
    bool isOnlyByChance(const Report& report, const Route& route);
    std::optional<Report> pathAmong(const Shading& shading);
    template <typename Evidence>
    void warnOfLookalikes(const Evidence& evidence, std::vector<std::string>& warnings);

    const Maze& m_maze;
    AnswerKey m_key;
    Lookalikes m_lookalikes;
    PathPromise m_promise;
};

} // namespace turtlemaze
