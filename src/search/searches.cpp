#include "search/searches.hpp"

#include "support/error.hpp"
#include "support/words.hpp"

#include <array>

namespace turtlemaze {

std::span<const Search> allSearches() {
    static constexpr std::array searches = {
        Search{"recursive", "Recursive", "Recursive", "depth first: each call tries its neighbours",
               searchRecursively, Structure::CallStack},
        Search{"dfs", "Stack (DFS)", "Stack", "depth first: last in, first out", searchWithStack,
               Structure::Stack},
        Search{"bfs", "Queue (BFS)", "Queue", "breadth first: first in, first out", searchWithQueue,
               Structure::Queue},
        Search{"dijkstra",
               "Dijkstra",
               "Dijkstra",
               "lowest cost so far first",
               searchDijkstra,
               Structure::PriorityQueue,
               {.usesG = true}},
        Search{"astar",
               "A*",
               "A*",
               "lowest cost plus distance to go first",
               searchAStar,
               Structure::PriorityQueue,
               {.usesG = true, .usesH = true}},
        Search{"greedy",
               "Greedy",
               "Greedy",
               "lowest distance to go first",
               searchGreedily,
               Structure::PriorityQueue,
               {.usesH = true}},
        Search{"wall", "Wall follower", "Wall", "left hand on the wall", followWall,
               Structure::None},
    };
    return searches;
}

const Search& searchNamed(std::string_view name) {
    for (const Search& search : allSearches())
        if (isOneOf(lowercase(name), {search.name, lowercase(search.shortLabel)}))
            return search;
    throw Error("There is no search called '{}'. Choose {}.", name,
                listed(namesOf(allSearches()), "or"));
}

std::string describeRules(const Method& method) {
    std::string order = lettersOf(method.rules.order);
    if (method.search->usesMarking())
        return fmt::format("{}, mark on {}", order, nameOf(method.rules.marking));
    if (method.search->usesTies())
        return fmt::format("{}, ties {}", order, nameOf(method.rules.ties));
    return order;
}

} // namespace turtlemaze
