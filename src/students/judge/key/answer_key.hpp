#pragma once

#include "students/judge/key/rank_rule.hpp"
#include "students/verdict/report.hpp"

namespace turtlemaze {

/// All that a correct program could print for one search of one maze.
class AnswerKey {
public:
    /// With `missing`, it is the key to a search that never goes that way.
    AnswerKey(const Maze& maze, const Method& method, Progress& progress,
              std::optional<Direction> missing = {});

    const Maze& maze() const { return m_maze; }
    const Method& method() const { return m_method; }
    const Search& search() const { return *m_method.search; }
    Variants& variants() { return m_variants; }
    /// Those that the search may rank by; none if no rule of ranks holds for all its forms.
    const std::vector<Heuristic>& heuristics() const { return m_heuristics; }

    /// A match or a variant, or nothing if no correct program gives these visits or marks.
    std::optional<Report> accept(const Visits& visits);
    std::optional<Report> accept(const Shading& shading, std::vector<std::string> harmless = {});

    // The first of `heuristics` under which each square that left had the least rank, or null.
    const Heuristic* ranking(const Visits& visits, std::span<const Heuristic> heuristics) const;
    const Heuristic* ranking(const Shading& shading, std::span<const Heuristic> heuristics) const;

    /// Lets work that takes long be cancelled.
    Progress& progress() const { return m_progress; }

private:
    /// How `visits` keep to the rule, as pops or else as pushes, if they do.
    std::optional<ListFit> fitByRule(const Visits& visits, const Heuristic& heuristic) const;
    template <typename Test>
    std::vector<const Variant*> variantsThat(Test fits);
    Report reportOn(const std::vector<const Variant*>& fitting, const Heuristic* heuristic,
                    const std::vector<std::string>& harmless) const;

    const Maze& m_maze;
    Method m_method;
    Progress& m_progress;
    Variants m_variants;
    std::vector<Heuristic> m_heuristics;
};

/// The squares that have a mark, in reading order.
std::vector<Point> markedSquares(const Maze& maze, const Shading& shading);

/// " It does this and that, which is harmless.", or nothing.
std::string harmlessNote(const std::vector<std::string>& harmless);

} // namespace turtlemaze
