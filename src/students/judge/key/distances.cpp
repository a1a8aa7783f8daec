#include "students/judge/key/distances.hpp"

#include "students/reading/squares.hpp"

#include <cmath>
#include <queue>

namespace turtlemaze {

Grid<double> distancesFrom(const Maze& maze, std::span<const Point> sources, bool byCost,
                           const std::function<bool(Point)>& mayEnter) {
    struct Entry {
        Length length;
        Point square;

        bool operator<(const Entry& other) const { return length.value() > other.length.value(); }
    };
    Grid<double> distances(maze.rows(), maze.cols(), HUGE_VAL);
    std::priority_queue<Entry> waiting;
    for (const Point source : sources)
        waiting.push({{}, source});
    while (!waiting.empty()) {
        const Entry here = waiting.top();
        waiting.pop();
        if (std::isfinite(distances[here.square]))
            continue;
        distances[here.square] = here.length.value();
        for (const Point next : movesFrom(maze, here.square))
            if (!std::isfinite(distances[next]) && mayEnter(next))
                waiting.push(
                    {here.length + (byCost ? maze.costOf(here.square, next) : Length{1}), next});
    }
    return distances;
}

} // namespace turtlemaze
