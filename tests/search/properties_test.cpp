#include "helpers/reference.hpp"
#include "replay/replay.hpp"
#include "search/running.hpp"
#include "search/suited_maze.hpp"

#include <rapidcheck/gtest.h>

#include <set>

namespace turtlemaze {

namespace {

std::vector<reference::Square> asPairs(const std::vector<Point>& points) {
    std::vector<reference::Square> pairs;
    pairs.reserve(points.size());
    for (const Point point : points)
        pairs.emplace_back(point.row(), point.col());
    return pairs;
}

reference::Solution referenceFor(const Rows& rows, const Search& search, const Rules& rules) {
    if (search.shape.holdsCalls())
        return reference::recursive(rows, lettersOf(rules.order));
    return reference::frontier(rows, std::string(search.name), lettersOf(rules.order),
                               rules.marking == Marking::OnPush, rules.ties == Ties::First);
}

RC_GTEST_PROP(Searches, DoWhatTheHandoutsSay, (unsigned seed)) {
    const Rows rows = randomRows(seed, true);
    const Rules rules = randomRules(seed);
    for (const Search& search :
         searchesNamed({"recursive", "dfs", "bfs", "dijkstra", "astar", "greedy"})) {
        const Trace trace = traceOf(*mazeOf(rows), {&search, rules});
        const reference::Solution expected = referenceFor(rows, search, rules);
        std::vector<Point> visits = trace.visits(*mazeOf(rows));
        visits.resize(trace.expanded);
        RC_ASSERT(asPairs(visits) == expected.visits);
        RC_ASSERT(asPairs(trace.path) == expected.path);
        RC_ASSERT((search.shape.holdsCalls()
                       ? trace.calls == expected.calls
                       : recordSearch(mazeOf(rows), {&search, rules})->lastStep() ==
                             expected.frontiers.size()));
    }
}

RC_GTEST_PROP(Searches, FindTheSameWhicheverEventsAreKept, (unsigned seed)) {
    Progress unwatched;
    for (const Search& search : allSearches()) {
        const auto maze = randomMazeFor(search, seed);
        const Trace whole = traceOf(*maze, {&search, randomRules(seed)});
        const Trace marks =
            runSearch(*maze, {&search, randomRules(seed)}, {Event::Mark, Event::Path}, unwatched)
                .trace;
        RC_ASSERT(marks.events.size() == whole.expanded + whole.path.size());
        RC_ASSERT(asPairs(marks.visits(*maze)) == asPairs(whole.visits(*maze)));
        RC_ASSERT(asPairs(marks.path) == asPairs(whole.path));
        RC_ASSERT(marks.calls == whole.calls);
    }
}

RC_GTEST_PROP(Searches, BfsDijkstraAndAStarAreOptimal, (unsigned seed)) {
    const Rows rows = randomRows(seed, true);
    for (const std::string_view name : {"bfs", "dijkstra", "astar"}) {
        const Trace trace = traceOf(*mazeOf(rows), {&searchNamed(name), randomRules(seed)});
        const int found =
            !trace.solved() ? -1 : static_cast<int>(name == "bfs" ? trace.moves() : trace.cost);
        RC_ASSERT(found == reference::cheapest(rows, name == "bfs").value_or(-1));
    }
}

RC_GTEST_PROP(Searches, FindOnlyPathsThatCanBeWalked, (unsigned seed)) {
    const auto maze = mazeOf(randomRows(seed));
    for (const Search& search : allSearches()) {
        const std::vector<Point> path = traceOf(*maze, {&search, randomRules(seed)}).path;
        const auto squares = asPairs(path);
        RC_ASSERT(std::set(squares.begin(), squares.end()).size() == path.size());
        RC_ASSERT((path.empty() || (path.front() == maze->start() && maze->isGoal(path.back()))));
        for (std::size_t i = 1; i < path.size(); ++i)
            RC_ASSERT(maze->allowsMove(path[i - 1], path[i], search.name == "jump"));
    }
}

RC_GTEST_PROP(Boards, ShowTheFrontierInLeavingOrder, (unsigned seed)) {
    const Rows rows = randomRows(seed, true);
    for (const Search& search : searchesNamed({"dfs", "bfs", "dijkstra", "astar", "greedy"})) {
        Replay replay(recordSearch(mazeOf(rows), {&search, randomRules(seed)}));
        for (const auto& expected : referenceFor(rows, search, randomRules(seed)).frontiers) {
            replay.seek(replay.step() + 1);
            std::vector<Point> shown;
            for (const WaitingEntry& entry : replay.board().frontier.entries(0, 9999))
                shown.push_back(entry.square);
            RC_ASSERT(asPairs(shown) == expected);
        }
    }
}

} // namespace

} // namespace turtlemaze
