#include "students/judge/key/rank_rule.hpp"

#include <algorithm>
#include <cmath>

namespace turtlemaze {

/// Allows for the rounding of square roots, which grows with the sum.
static bool isAtMost(double rank, double other) {
    return rank <= other + 1e-6 + std::abs(other) * 1e-14;
}

bool isDepthFirst(const Search& search) {
    return search.shape == stackShape || search.shape == callStackShape;
}

RankRule::RankRule(const Maze& maze, const Search& search, const Heuristic& heuristic,
                   Marking marking)
    : m_maze(maze), m_search(search), m_heuristic(heuristic), m_isDepthFirst(isDepthFirst(search)),
      m_marking(marking) {
    reach(maze.start(), {});
}

const RankRule::Reached* RankRule::find(Point square) const {
    const auto found =
        m_maze.contains(square) ? m_reached.find(square.indexIn(maxSide + 2)) : m_reached.end();
    return found == m_reached.end() ? nullptr : &found->second;
}

double RankRule::rankOf(Point square, Length g) const {
    return (m_search.weighsCosts || !m_search.usesHeuristic ? g.value() : 0) +
           m_heuristic(m_maze, square);
}

Length RankRule::stepCost(Point from, Point to) const {
    return m_search.weighsCosts ? m_maze.costOf(from, to) : Length{1};
}

void RankRule::reach(Point square, Length g) {
    if (const Reached* known = find(square)) {
        const bool isBetter =
            m_isDepthFirst ? m_marking == Marking::OnPop : !isAtMost(known->g.value(), g.value());
        if (known->isExplored || !isBetter)
            return;
        m_waiting.erase({known->rank, square});
    }
    const double rank = m_isDepthFirst ? -static_cast<double>(m_explored) : rankOf(square, g);
    m_reached[square.indexIn(maxSide + 2)] = {g, rank};
    m_waiting.insert({rank, square});
}

void RankRule::explore(Point square) {
    Reached& reached = m_reached.at(square.indexIn(maxSide + 2));
    reached.isExplored = true;
    m_waiting.erase({reached.rank, square});
    ++m_explored;
    m_lastRank = reached.rank;
    m_isBesideStart = square != m_maze.start() && isNearStart(m_maze, square);
    if (m_maze.isGoal(square))
        m_rankOfGoal = m_rankOfGoal.value_or(reached.rank);
    else if (goalNear(m_maze, square))
        m_rankBesideGoal = reached.rank;
    for (const Point next : movesFrom(m_maze, square))
        reach(next, reached.g + stepCost(square, next));
}

bool RankRule::mayLeave(Point square) const {
    const Reached* reached = find(square);
    return reached != nullptr && !reached->isExplored &&
           isAtMost(reached->rank, m_waiting.begin()->rank) &&
           (!m_rankOfGoal || (!m_isDepthFirst && isAtMost(reached->rank, *m_rankOfGoal)));
}

bool RankRule::runsDownToGoal(Point entry) const {
    const Reached& top = *find(entry);
    std::set<Point, decltype(&readsBefore)> seen(readsBefore);
    for (std::vector<std::pair<Point, Length>> edge = {{entry, top.g}}; !edge.empty();) {
        const auto [here, g] = edge.back();
        edge.pop_back();
        for (const Point next : movesFrom(m_maze, here)) {
            const Length onward = g + stepCost(here, next);
            if (find(next) || isAtMost(top.rank, rankOf(next, onward)) || !seen.insert(next).second)
                continue;
            if (m_maze.isGoal(next))
                return true;
            edge.emplace_back(next, onward);
        }
    }
    return false;
}

template <typename Test>
std::optional<Point> RankRule::nextThat(Test test) const {
    for (auto entry = m_waiting.begin(); entry != m_waiting.end() && mayLeave(entry->square);
         ++entry)
        if (test(entry->square))
            return entry->square;
    return std::nullopt;
}

std::vector<Point> RankRule::newAround(Point square) const {
    std::vector<Point> squares = movesFrom(m_maze, square);
    std::erase_if(squares, [&](Point next) { return find(next) || m_maze.isGoal(next); });
    return squares;
}

bool RankRule::hasJustSeenGoal() const {
    return m_rankBesideGoal && isAtMost(m_lastRank, *m_rankBesideGoal) &&
           isAtMost(*m_rankBesideGoal, m_lastRank);
}

// Some look round for the goal before they mark or print the square that they stand on.
bool RankRule::mayEnd() const {
    return m_waiting.empty() || m_rankOfGoal || hasJustSeenGoal() ||
           nextThat([&](Point square) { return goalNear(m_maze, square).has_value(); });
}

ListFit RankRule::followList(std::span<const Point> visits) {
    ListFit fit{.leavesOutStart = visits.empty() || visits.front() != m_maze.start()};
    if (fit.leavesOutStart) {
        explore(m_maze.start());
        fit.harmless.emplace_back("leaves out the start");
    }
    for (; fit.agreed < visits.size(); ++fit.agreed) {
        const Point square = visits[fit.agreed];
        // A start that keeps its letter in place of a mark is searched from once more.
        if (m_isDepthFirst && m_isBesideStart && !mayLeave(square) && isNearStart(m_maze, square))
            explore(m_maze.start());
        if (mayLeave(square)) {
            explore(square);
        } else {
            const bool isSeenGoal = m_maze.isGoal(square) && find(square) && hasJustSeenGoal();
            fit.agreed += isSeenGoal && !m_rankOfGoal ? 1 : 0;
            m_rankOfGoal = isSeenGoal ? std::optional(-HUGE_VAL) : m_rankOfGoal;
            break;
        }
    }
    fit.isWhole = fit.agreed == visits.size() && mayEnd();
    if (fit.isWhole && !m_rankOfGoal && !m_waiting.empty())
        fit.harmless.emplace_back("leaves out the goal");
    if (!m_rankOfGoal && !m_waiting.empty())
        fit.expected = m_waiting.begin()->square;
    return fit;
}

bool RankRule::followPushes(std::span<const Point> visits) {
    std::vector<Point> pushed(visits.begin(), visits.end());
    std::erase_if(pushed, [&](Point square) { return isEnd(m_maze, square); });
    std::span<const Point> left = pushed;
    const auto pushesWhatComesNext = [&](Point square) {
        const std::vector<Point> fresh = newAround(square);
        // It may stop in the middle of its pushes, when it sees the goal.
        const std::size_t shown = std::min(fresh.size(), left.size());
        return (shown == fresh.size() || goalNear(m_maze, square)) &&
               std::ranges::all_of(left.first(shown),
                                   [&](Point next) { return std::ranges::count(fresh, next) > 0; });
    };
    while (!left.empty() || !mayEnd()) {
        std::optional<Point> next;
        for (const Point parent : left.empty() || m_maze.isWall(left.front())
                                      ? std::vector<Point>()
                                      : movesFrom(m_maze, left.front()))
            if (mayLeave(parent) && pushesWhatComesNext(parent) && !newAround(parent).empty())
                next = parent;
        if (!next)
            next = nextThat([&](Point square) { return newAround(square).empty(); });
        if (!next)
            return false;
        left = left.subspan(std::min(newAround(*next).size(), left.size()));
        explore(*next);
    }
    return true;
}

bool RankRule::followMarks(const Shading& shading, bool onPush) {
    const auto isMarked = [&](Point square) {
        return shading.marks[square] != 0 || isEnd(m_maze, square);
    };
    const auto isAllowed = [&](Point square) {
        if (!onPush)
            return isMarked(square) && !m_maze.isGoal(square);
        return isMarked(square) &&
               (goalNear(m_maze, square) || std::ranges::all_of(newAround(square), isMarked));
    };
    // Of the entries that may leave, any that the marks allow will do, but one that ends the search
    // must come last.
    for (std::size_t shown = 0; shown < shading.count || !mayEnd();) {
        std::optional<Point> square = nextThat(isAllowed);
        if (!square)
            return false;
        const auto isRival = [&](Point one) { return one != square && isAllowed(one); };
        if (m_search.usesHeuristic && nextThat(isRival) && runsDownToGoal(*square))
            square = nextThat([&](Point one) {
                         return isRival(one) && !runsDownToGoal(one);
                     }).value_or(*square);
        shown += onPush ? std::ranges::count_if(newAround(*square), isMarked)
                        : int{*square != m_maze.start()};
        explore(*square);
    }
    return true;
}

std::string RankRule::whyNot(Point square) const {
    const Reached* reached = find(square);
    if (reached == nullptr || reached->isExplored || mayLeave(square) || m_rankOfGoal)
        return {};
    const Entry& least = *m_waiting.begin();
    if (m_isDepthFirst)
        return fmt::format("No depth-first search takes it while {}, which it reached later, "
                           "still waits.",
                           toString(least.square));
    if (!m_search.usesTies())
        return fmt::format("It is {} moves from the start, while {} waits at {}.",
                           spelled(reached->rank), toString(least.square), spelled(least.rank));
    const std::string_view rank = !m_search.usesHeuristic ? "g"
                                  : m_search.weighsCosts  ? "g + h"
                                                          : "h";
    return fmt::format("It has {} = {}, while {} waits with {}{}.", rank, spelled(reached->rank, 3),
                       toString(least.square), spelled(least.rank, 3),
                       m_search.usesHeuristic ? "; h is " + m_heuristic.name + ", which fits best"
                                              : "");
}

} // namespace turtlemaze
