#pragma once

#include "search/searches.hpp"

namespace turtlemaze {

/// One correct way to write a search, and what it would print.
struct Variant {
    Method method;
    bool testsGoalEarly = false; ///< on pushing it, or before calling on it
    bool showsPushes = false;    ///< it prints or dots a square when it is pushed, not when popped
    bool showsCutOff = false;    ///< it prints or dots the squares at a round's limit too
    bool beginsAtGoal = false;   ///< of two sides, the goal's has the first turn
    bool hasKnownMarks = true;   ///< false if only its first visits and its path were worked out
    int changes = 0;             ///< how many options differ from those asked for

    std::vector<Point> visits;      ///< without the goal that ends the search
    std::vector<Point> withRepeats; ///< every pop, call or move, without the goal
    std::vector<Point> lastRound;   ///< its visits, where there are rounds
    std::optional<Point> goal;
    std::vector<Point> path;

    /// The squares that have a mark at the end.
    const std::vector<Point>& marked() const { return lastRound.empty() ? visits : lastRound; }
    const Rules& rules() const { return method.rules; }

    /// Whether it differs from `other` in nothing but the order of its directions.
    bool isReorderingOf(const Variant& other) const;
    /// How it differs from `asked`, in words. Of its order it tells what all of `orders` share.
    std::string describe(const Rules& asked, std::span<const Order> orders = {}) const;
};

/// All the correct variants of one search on one maze. Each is worked out once, when first needed.
class Variants {
public:
    /// With `missing`, they are instead those of a search that never goes that way.
    Variants(const Maze& maze, const Method& asked, std::optional<Direction> missing,
             Progress& progress);

    const Variant& reference() const { return m_variants.front(); }

    /// Fewest changes first.
    const std::vector<Variant>& all();

    /// Whether the reference itself ends in `too long`.
    bool isTooLong();

private:
    void add(Rules rules);
    void addRounds(const Rules& rules);
    void addFromGoal(const Rules& rules, int changes);

    const Maze& m_maze;
    Method m_asked;
    std::optional<Direction> m_missing;
    Progress& m_progress;
    std::vector<Variant> m_variants;
    bool m_isComplete = false;
    std::optional<bool> m_isTooLong;
    std::size_t m_callsInRounds = 0; ///< of all the variants so far
};

} // namespace turtlemaze
