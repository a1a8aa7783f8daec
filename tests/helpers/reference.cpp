#include "helpers/reference.hpp"

#include <map>

namespace turtlemaze::reference {

Square step(Square from, char direction) {
    return {from.first + (direction == 'S') - (direction == 'N'),
            from.second + (direction == 'E') - (direction == 'W')};
}

char at(const Rows& maze, Square square) {
    const auto [row, col] = square;
    return row < 0 || col < 0 || row >= std::ssize(maze) || col >= std::ssize(maze[row])
               ? '+'
               : maze[row][col];
}

Square find(const Rows& maze, char letter) {
    for (int row = 0; row < std::ssize(maze); ++row)
        if (const std::size_t col = maze[row].find(letter); col != std::string::npos)
            return {row, static_cast<int>(col)};
    return {-1, -1};
}

namespace {

int costAt(const Rows& maze, Square square) {
    return std::isdigit(at(maze, square)) != 0 ? at(maze, square) - '0' : 1;
}

int distanceToGoal(const Rows& maze, Square from) {
    int nearest = 1 << 20;
    for (int row = 0; row < std::ssize(maze); ++row)
        for (int col = 0; col < std::ssize(maze[row]); ++col)
            if (maze[row][col] == 'G')
                nearest =
                    std::min(nearest, std::abs(row - from.first) + std::abs(col - from.second));
    return nearest;
}

bool visit(Solution& solution, Square here, const std::string& order) {
    ++solution.calls;
    const char found = at(solution.marks, here);
    if (found == '+' || found == 'o' || found == '-')
        return false;
    bool succeeded = found == 'G';
    if (!succeeded) {
        solution.marks[here.first][here.second] = 'o';
        solution.visits.push_back(here);
    }
    for (const char direction : order)
        succeeded = succeeded || visit(solution, step(here, direction), order);
    solution.marks[here.first][here.second] = succeeded ? 'O' : '-';
    if (succeeded)
        solution.path.insert(solution.path.begin(), here);
    return succeeded;
}

} // namespace

Solution recursive(const Rows& maze, const std::string& order) {
    Solution solution{.marks = maze};
    visit(solution, find(maze, 'S'), order);
    return solution;
}

Solution frontier(const Rows& maze, const std::string& search, const std::string& order,
                  bool markOnPush, bool tiesFirst) {
    struct Entry {
        std::vector<Square> way;
        int g;
    };
    const bool byCost = search == "dijkstra" || search == "astar";
    const bool byDistance = search == "astar" || search == "greedy";
    const bool isRanked = byCost || byDistance;
    const bool oldestFirst = isRanked ? tiesFirst : search == "bfs";
    std::map<std::pair<int, int>, Entry> waiting; // by rank, then by time
    std::map<Square, int> pushed;
    int time = 0;
    const auto push = [&](const Entry& entry) {
        ++time;
        waiting[{(byCost ? entry.g : 0) + (byDistance ? distanceToGoal(maze, entry.way.back()) : 0),
                 oldestFirst ? time : -time}] = entry;
        pushed[entry.way.back()] = entry.g;
    };

    Solution solution{.marks = maze};
    push({{find(maze, 'S')}, 0});
    while (!waiting.empty() && solution.path.empty()) {
        const Entry entry = waiting.extract(waiting.begin()).mapped();
        const Square here = entry.way.back();
        if (at(maze, here) == 'G') {
            solution.path = entry.way;
        } else if (at(solution.marks, here) != 'o') {
            solution.marks[here.first][here.second] = 'o';
            solution.visits.push_back(here);
            for (const char direction : order) {
                const Square next = step(here, direction);
                Entry longer{entry.way, entry.g + costAt(maze, next)};
                longer.way.push_back(next);
                const bool mayRepeat = byCost ? pushed.contains(next) && longer.g < pushed[next]
                                              : !isRanked && !markOnPush;
                if (at(maze, next) != '+' && at(solution.marks, next) != 'o' &&
                    (!pushed.contains(next) || mayRepeat))
                    push(longer);
            }
        }
        solution.frontiers.emplace_back();
        for (const auto& [key, other] : waiting)
            solution.frontiers.back().push_back(other.way.back());
    }
    return solution;
}

std::optional<int> cheapest(const Rows& maze, bool countMoves) {
    std::map<Square, int> best = {{find(maze, 'S'), 0}};
    for (bool improved = true; std::exchange(improved, false);) {
        for (const auto& [square, cost] : best) {
            for (const char direction : {'N', 'S', 'W', 'E'}) {
                const Square next = step(square, direction);
                const int total = cost + (countMoves ? 1 : costAt(maze, next));
                if (at(maze, next) != '+' && (!best.contains(next) || total < best[next])) {
                    best[next] = total;
                    improved = true;
                }
            }
        }
    }
    std::optional<int> least;
    for (const auto& [square, cost] : best)
        if (at(maze, square) == 'G' && (!least || cost < *least))
            least = cost;
    return least;
}

} // namespace turtlemaze::reference
