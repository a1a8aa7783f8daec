#include "search/ranking/costs.hpp"
#include "search/watching/watched.hpp"

namespace turtlemaze {

/// The frontier loop on a priority queue: the entry that `costs` ranks lowest is explored first.
template <typename Costs>
[[gnu::flatten]] static void searchBestFirst(MarkedMaze& maze, Costs costs) {
    Watched queue(maze, costs.emptyQueue(maze.rules().ties));
    queue.push({maze.start()}, costs.rankOf({maze.start()}));
    while (!queue.empty()) {
        const auto here = queue.top();
        queue.pop();
        if (maze.isMarked(here))
            continue;
        if (maze.isGoal(here)) {
            maze.markPathFrom(here);
            return;
        }
        maze.mark(here);
        for (const Neighbour next : maze.unmarkedNeighbours(here)) {
            const auto way = costs.extend(here, next);
            if (costs.improve(way, !maze.wasPushed(next)))
                queue.push(way, costs.rankOf(way), next);
        }
    }
}

/// Reckons in the narrowest numbers that the maze and the rules allow.
template <RankBy by>
static void searchRankedBy(MarkedMaze& maze) {
    const Maze& plain = maze.unmarked();
    if (WholeCosts<by>::suit(plain, maze.rules()))
        searchBestFirst(maze, WholeCosts<by>(plain));
    else if (sumsAreShort(plain))
        searchBestFirst(maze, AnyCosts<by, std::uint32_t>(plain, maze.rules()));
    else
        searchBestFirst(maze, AnyCosts<by, std::uint64_t>(plain, maze.rules()));
}

/// By g, the cost so far.
void searchAsDijkstra(MarkedMaze& maze) {
    searchRankedBy<RankBy::G>(maze);
}

/// By h, the distance to go.
void searchGreedily(MarkedMaze& maze) {
    searchRankedBy<RankBy::H>(maze);
}

/// By g + h.
void searchAsAStar(MarkedMaze& maze) {
    searchRankedBy<RankBy::Sum>(maze);
}

} // namespace turtlemaze
