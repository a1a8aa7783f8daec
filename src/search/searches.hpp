#pragma once

#include "search/watching/marked_maze.hpp"

namespace turtlemaze {

/// What can be relied on in the path that a search finds.
enum class Promise { AnyPath, FewestMoves, CheapestPath };

/// One row of the table in searches.cpp.
struct Search {
    std::string_view name;       ///< as users type it
    std::string_view label;      ///< for the title
    std::string_view shortLabel; ///< for its button
    std::string_view motto;      ///< its rule in a few words
    FrontierShape shape;
    void (*run)(MarkedMaze&);
    void (*narrate)(Narration&); ///< puts its own words in place of the plain ones
    Promise promise = Promise::AnyPath;
    std::string_view improvesOn; ///< the name of the search to compare it with first, if any
    bool usesMarking = false;
    bool usesBreadcrumbs = false;
    bool weighsCosts = false;
    bool usesHeuristic = false;
    bool hasFixedRules = false; ///< diagonals are on, and ties go to the last push

    bool usesWeight() const { return weighsCosts && usesHeuristic; }
    bool usesDiagonals() const { return shape.holdsEntries() && !hasFixedRules; }
    bool usesTies() const { return shape.isRanked && !hasFixedRules; }
};

/// Every search, in the order of their hotkeys. The first is the default.
std::span<const Search> allSearches();

/// The search that users or its button call `name`, or null.
const Search* findSearch(std::string_view name);
/// The same, but throws Error if there is none.
const Search& searchNamed(std::string_view name);

/// The searches to set beside `search` on `maze`, the most telling first.
std::vector<const Search*> contrastsFor(const Search& search, const Maze& maze);

/// A search together with the rules that it runs by.
struct Method {
    const Search* search = allSearches().data();
    Rules rules = {};

    /// Its rules without those that are not for this search.
    Rules followed() const;
    Narration narration() const;
    bool operator==(const Method&) const = default;
};

/// The rules that matter to `method`, such as "NSWE, mark on pop".
std::string describeRules(const Method& method, bool withUsual = true);

} // namespace turtlemaze
