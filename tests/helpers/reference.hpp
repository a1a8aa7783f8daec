#pragma once

#include "helpers/helpers.hpp"

#include <optional>
#include <utility>

/// The searches as the handouts word them, on strings, sharing no code with the product.
namespace turtlemaze::reference {

using Square = std::pair<int, int>;

struct Solution {
    std::vector<Square> visits; ///< without the goal
    std::vector<Square> path;
    Rows marks;
    std::size_t calls = 0;
    std::vector<std::vector<Square>> frontiers; ///< after each pop, in leaving order
};

Solution recursive(const Rows& maze, const std::string& order);

/// `search` is dfs, bfs, dijkstra, astar or greedy.
Solution frontier(const Rows& maze, const std::string& search, const std::string& order,
                  bool markOnPush, bool tiesFirst);

/// The least cost, or number of moves, to any goal, by relaxing every square until none improves.
std::optional<int> cheapest(const Rows& maze, bool countMoves);

Square find(const Rows& maze, char letter);
Square step(Square from, char direction);

/// '+' outside the maze.
char at(const Rows& maze, Square square);

} // namespace turtlemaze::reference
