#pragma once

#include "students/judge/key/fit.hpp"
#include "students/judge/key/heuristics.hpp"

#include <set>
#include <unordered_map>

namespace turtlemaze {

/// Follows a student through a search, to see whether each square that left had the least rank.
/// Every correct form keeps to that, and unlike the search itself it has no opinion on ties. A
/// queue ranks by moves, and a depth-first search by how lately a square was reached. Each follows
/// one output.
class RankRule {
public:
    /// `marking` matters only depth first: on pop, a square that is reached again goes to the top.
    RankRule(const Maze& maze, const Search& search, const Heuristic& heuristic,
             Marking marking = Marking::OnPop);

    // In these two, `visits` has each square once.
    ListFit followList(std::span<const Point> visits);
    /// Whether some run pushes just these squares, in this order.
    bool followPushes(std::span<const Point> visits);

    /// Whether some run marks just these squares, when they are popped or else `onPush`.
    bool followMarks(const Shading& shading, bool onPush);

    /// After a list has gone wrong at `square`: why `square` cannot be next.
    std::string whyNot(Point square) const;

private:
    struct Reached {
        Length g;
        double rank;
        bool isExplored = false;
    };
    struct Entry {
        double rank;
        Point square;

        bool operator<(const Entry& other) const {
            return rank < other.rank || (rank == other.rank && readsBefore(square, other.square));
        }
    };

    const Reached* find(Point square) const;
    double rankOf(Point square, Length g) const;
    Length stepCost(Point from, Point to) const;
    bool mayLeave(Point square) const;
    /// Whether falling ranks lead from `entry` to a goal, so that none of its equals can follow it.
    bool runsDownToGoal(Point entry) const;
    /// The first entry that may leave and passes `test`.
    template <typename Test>
    std::optional<Point> nextThat(Test test) const;
    /// The squares but for goals that exploring `square` would push for the first time.
    std::vector<Point> newAround(Point square) const;
    /// Whether a goal lies beside a square of the rank that was explored last.
    bool hasJustSeenGoal() const;
    /// Whether the search may end now: it has come to a goal, or sees one, or nothing waits.
    bool mayEnd() const;
    void reach(Point square, Length g);
    void explore(Point square);

    const Maze& m_maze;
    const Search& m_search;
    const Heuristic& m_heuristic;
    bool m_isDepthFirst;
    Marking m_marking;
    std::unordered_map<std::size_t, Reached> m_reached; // most runs go wrong within a few squares
    std::set<Entry> m_waiting;
    std::size_t m_explored = 0;
    double m_lastRank = 0;
    std::optional<double> m_rankBesideGoal;
    std::optional<double> m_rankOfGoal; ///< once it has left; only its equals may follow it
    bool m_isBesideStart = false;       ///< whether the square that was explored last is
};

/// Whether it takes the newest square first, by a stack or by calling itself.
bool isDepthFirst(const Search& search);

} // namespace turtlemaze
