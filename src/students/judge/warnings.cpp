#include "students/judge/examiner.hpp"

#include <algorithm>
#include <cstdlib>

namespace turtlemaze {

// The part of Examiner that says what a pass leaves unproved.

template <typename Evidence>
void Examiner::warnOfLookalikes(const Evidence& evidence, std::vector<std::string>& warnings) {
    const Search& search = m_key.search();
    if (!search.shape.holdsWay() && m_lookalikes.opposite().accept(evidence))
        warnings.emplace_back(
            search.usesTies() ? "On this maze a plain queue gives this output too, so the "
                                "priority queue is unproved."
            : search.shape.shows(Event::Round) || search.shape.uses(Channel::FromGoal)
                ? "A plain queue gives this output too."
                : "On this maze a stack and a queue can both give this output.");
    if (search.usesWeight() && m_lookalikes.greedy().accept(evidence))
        warnings.emplace_back(
            "On this maze a greedy search gives this output too, so the cost so far is unproved.");
    if (const std::optional<Direction> missing = m_lookalikes.missingDirection(evidence))
        warnings.push_back(fmt::format("On this maze a search that cannot go {} prints the same.",
                                       nameOf(*missing)));
}

std::vector<std::string> Examiner::warningsFor(const Finding& finding) {
    const Report& report = *finding.report;
    std::vector<std::string> warnings;
    if (finding.shows == Finding::Path) {
        warnings.push_back(
            fmt::format("A path alone does not show how it was found, so it does not "
                        "prove that the search is {}.",
                        m_key.search().label));
        if (finding.list != nullptr && routeAlong(m_maze, *finding.list).crossesItself)
            warnings.emplace_back("The path comes to some squares more than once.");
        return warnings;
    }
    const SquareSet explored = setOf(m_maze, report.agreed);
    if (coversAllInReach(m_maze, explored, true))
        warnings.emplace_back("On this maze a search that never stops at the goal prints the same, "
                              "since no square is left to explore. Use a maze with squares beyond "
                              "the goal.");
    if (isSolvable() && !m_key.search().shape.uses(Channel::FromGoal) &&
        std::ranges::none_of(report.agreed,
                             [&](Point square) { return goalNear(m_maze, square).has_value(); }) &&
        !goalNear(m_maze, m_maze.start()))
        warnings.emplace_back("It ends two moves from the goal, as a search does that looks round "
                              "before it marks a square. Nothing shows that it came there.");
    if (finding.list == nullptr) {
        Shading shading{explored, 1};
        shading.count = std::ranges::count_if(report.agreed,
                                              [&](Point square) { return !isEnd(m_maze, square); });
        warnOfLookalikes(shading, warnings);
        if (const std::optional<Route> route = routeOver(m_maze, explored);
            route && isThin(m_maze, *route) && m_promise.judge(*route).passes())
            warnings.emplace_back(
                "Its marks are also just a path, which another search may have found.");
        return warnings;
    }
    const Visits visits(m_maze, *finding.list);
    warnOfLookalikes(visits, warnings);
    if (visits.mostTimes > mostTimesOnAWalk && m_key.search().shape != queueShape &&
        !m_key.method().narration().entersAgain)
        warnings.push_back(
            fmt::format("It comes to one square {}, as a search does that picks its "
                        "breadcrumbs up again. That can take very long on a larger maze.",
                        counted(visits.mostTimes, "time")));
    else if (m_key.search().usesTies() && visits.walls == 0 && !visits.werePushedAgain)
        warnings.emplace_back("It comes back to squares that were pushed only once. Without a test "
                              "for those that it has explored, it may not end on another maze.");
    if (m_key.search().shape.shows(Event::Round) && visits.repeats > 0 &&
        std::ranges::none_of(m_key.variants().all(), [&](const Variant& variant) {
            const std::size_t all = std::max(variant.withRepeats.size(), variant.visits.size());
            return std::abs(static_cast<std::ptrdiff_t>(all) - std::ssize(finding.list->squares)) <=
                   2;
        }))
        warnings.emplace_back("Only the first visit to each square was judged, so its rounds, and "
                              "the length of its path, are unproved.");
    if (finding.badPath)
        warnings.emplace_back(
            "It calls these squares the path, but they are all that it explored.");
    return warnings;
}

std::optional<std::string> Examiner::mazeWarning() {
    if (!m_key.search().usesMarking)
        return std::nullopt;
    const std::vector<Point>& ours = m_key.variants().reference().visits;
    const std::vector<Point>& theirs = m_lookalikes.opposite().variants().reference().visits;
    if (setOf(m_maze, ours) != setOf(m_maze, theirs))
        return std::nullopt;
    return fmt::format("This maze is too simple to tell a stack from a queue{}: both mark the same "
                       "squares. Use one with forks and loops.",
                       ours == theirs ? "" : " by a marked maze");
}

} // namespace turtlemaze
