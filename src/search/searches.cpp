#include "search/searches.hpp"

#include <fmt/ranges.h>

namespace turtlemaze {

// Each search is a function in a file of this folder, and its words are one in narration/.
using Run = void(MarkedMaze&);
Run searchRecursively, searchWithStack, searchWithQueue, searchAsDijkstra, searchAsAStar,
    searchGreedily, followWall, searchDeeperAndDeeper, searchFromBothEnds, searchByJumps;
using Narrate = void(Narration&);
Narrate narrateRecursion, narrateStack, narrateQueue, narrateRanking, narrateWallFollower,
    narrateDeepening, narrateBothEnds, narrateJumps;

constexpr auto searchTable = std::to_array<Search>({
    {.name = "recursive",
     .label = "Recursive",
     .shortLabel = "Recursive",
     .motto = "depth first: each call tries its neighbours",
     .shape = callStackShape,
     .run = searchRecursively,
     .narrate = narrateRecursion,
     .usesBreadcrumbs = true},
    {.name = "dfs",
     .label = "Stack (DFS)",
     .shortLabel = "Stack",
     .motto = "depth first: last in, first out",
     .shape = stackShape,
     .run = searchWithStack,
     .narrate = narrateStack,
     .usesMarking = true},
    {.name = "bfs",
     .label = "Queue (BFS)",
     .shortLabel = "Queue",
     .motto = "breadth first: first in, first out",
     .shape = queueShape,
     .run = searchWithQueue,
     .narrate = narrateQueue,
     .promise = Promise::FewestMoves,
     .usesMarking = true},
    {.name = "dijkstra",
     .label = "Dijkstra",
     .shortLabel = "Dijkstra",
     .motto = "lowest cost so far first",
     .shape = rankedShape,
     .run = searchAsDijkstra,
     .narrate = narrateRanking,
     .promise = Promise::CheapestPath,
     .weighsCosts = true},
    {.name = "astar",
     .label = "A*",
     .shortLabel = "A*",
     .motto = "lowest cost plus distance to go first",
     .shape = rankedShape,
     .run = searchAsAStar,
     .narrate = narrateRanking,
     .promise = Promise::CheapestPath,
     .weighsCosts = true,
     .usesHeuristic = true},
    {.name = "greedy",
     .label = "Greedy",
     .shortLabel = "Greedy",
     .motto = "lowest distance to go first",
     .shape = rankedShape,
     .run = searchGreedily,
     .narrate = narrateRanking,
     .usesHeuristic = true},
    {.name = "wall",
     .label = "Wall follower",
     .shortLabel = "Wall",
     .motto = "left hand on the wall",
     .shape = wayShape,
     .run = followWall,
     .narrate = narrateWallFollower},
    {.name = "deepening",
     .label = "Iterative deepening",
     .shortLabel = "Deepen",
     .motto = "depth first, a move deeper each round",
     .shape = roundsShape,
     .run = searchDeeperAndDeeper,
     .narrate = narrateDeepening,
     .promise = Promise::FewestMoves,
     .improvesOn = "bfs"},
    {.name = "bidirectional",
     .label = "Both ends",
     .shortLabel = "Both",
     .motto = "two queues, until they meet",
     .shape = twoQueuesShape,
     .run = searchFromBothEnds,
     .narrate = narrateBothEnds,
     .promise = Promise::FewestMoves,
     .improvesOn = "bfs"},
    {.name = "jump",
     .label = "Jump points",
     .shortLabel = "Jump",
     .motto = "A* that queues only where a way can turn",
     .shape = scanningShape,
     .run = searchByJumps,
     .narrate = narrateJumps,
     .promise = Promise::CheapestPath,
     .improvesOn = "astar",
     .hasFixedRules = true},
});

std::span<const Search> allSearches() {
    return searchTable;
}

const Search* findSearch(std::string_view name) {
    for (const Search& search : allSearches())
        if (isOneOf(lowercase(name), {search.name, lowercase(search.shortLabel)}))
            return &search;
    return nullptr;
}

const Search& searchNamed(std::string_view name) {
    if (const Search* search = findSearch(name))
        return *search;
    throw Error("There is no search called '{}'. Choose {}.", name,
                listed(namesOf(allSearches()), "or"));
}

// Where squares have costs, the most telling contrast is with a search that weighs them.
std::vector<const Search*> contrastsFor(const Search& search, const Maze& maze) {
    const bool weighs = maze.hasCosts() && search.improvesOn.empty();
    std::vector<const Search*> contrasts;
    if (!search.improvesOn.empty())
        contrasts.push_back(&searchNamed(search.improvesOn));
    for (const std::string_view name :
         {weighs ? "dijkstra" : "bfs", weighs ? "bfs" : "dfs", "astar", "greedy"})
        contrasts.push_back(&searchNamed(name));
    return contrasts;
}

Rules Method::followed() const {
    Rules own = rules;
    own.breadcrumbs = search->usesBreadcrumbs ? rules.breadcrumbs : Breadcrumbs::Keep;
    own.diagonals = search->hasFixedRules || (search->usesDiagonals() && rules.diagonals);
    own.ties = search->hasFixedRules ? Ties::Last : rules.ties;
    own.heuristic = search->usesHeuristic ? rules.heuristic : std::nullopt;
    own.weight = search->usesWeight() ? rules.weight : 1;
    return own;
}

Narration Method::narration() const {
    Narration words(search->shape, followed());
    words.name = search->name;
    words.label = search->label;
    words.shortLabel = search->shortLabel;
    words.motto = search->motto;
    words.isOwn = true;
    words.ranksByG = search->weighsCosts;
    words.ranksByH = search->usesHeuristic;
    words.rulesSummary = describeRules(*this);
    words.unusualRules = describeRules(*this, false);
    words.withoutPath = "Every square that the turtle can reach is explored, and none is a goal.";
    words.mayGiveUp = false;
    search->narrate(words);
    return words;
}

std::string describeRules(const Method& method, bool withUsual) {
    const Rules rules = method.followed();
    const Rules usual;
    std::vector<std::string> parts;
    if (withUsual || rules.order != usual.order)
        parts.push_back(lettersOf(rules.order) + (rules.diagonals ? " and diagonals" : ""));
    else if (rules.diagonals)
        parts.emplace_back("diagonals");
    if (method.search->usesMarking && (withUsual || rules.marking != usual.marking))
        parts.push_back(fmt::format("mark on {}", nameOf(rules.marking)));
    if (method.search->usesTies() && (withUsual || rules.ties != usual.ties))
        parts.push_back(fmt::format("ties {}", nameOf(rules.ties)));
    if (rules.breadcrumbs != usual.breadcrumbs)
        parts.push_back(fmt::format("breadcrumbs {}", nameOf(rules.breadcrumbs)));
    if (rules.heuristic)
        parts.emplace_back(nameOf(*rules.heuristic));
    if (rules.weight != usual.weight)
        parts.push_back(fmt::format("weight {}", rules.weight));
    return fmt::format("{}", fmt::join(parts, ", "));
}

} // namespace turtlemaze
