#include "formats/maze_text.hpp"

namespace turtlemaze {

CostSymbols::CostSymbols(const Maze& maze) {
    // Those that look like no wall, mark or end of the two course formats.
    std::string spare = "abcdehijkmnpqrtuvwyz";
    const std::vector<SquareCost>& all = maze.costsInUse();
    const std::span costs(std::ranges::upper_bound(all, maxDigitCost), all.end());
    if (costs.size() > spare.size())
        return;
    for (const auto& [cost, letter] : maze.style().costLetters) {
        if (std::ranges::binary_search(costs, cost) &&
            std::string_view("SGOX").find(letter) == std::string_view::npos) {
            m_letters[cost] = letter;
            std::erase(spare, letter);
        }
    }
    std::size_t taken = 0;
    for (const SquareCost cost : costs)
        if (!m_letters.contains(cost))
            m_letters[cost] = spare[taken++];
}

char CostSymbols::operator[](int cost) const {
    if (cost <= maxDigitCost)
        return cost == 1 ? ' ' : static_cast<char>('0' + cost);
    return m_letters.empty() ? listed : m_letters.at(static_cast<SquareCost>(cost));
}

std::string rowText(const Maze& maze, int row, Letters letters, bool showsGoals) {
    const std::span squares = maze.terrain().row(row);
    std::string text(squares.size(), ' ');
    std::transform(squares.begin(), squares.end(), text.begin(),
                   [&](Terrain square) { return square == Terrain::Wall ? letters.wall : ' '; });
    if (maze.hasCosts()) {
        const CostSymbols symbols(maze);
        std::ranges::transform(
            maze.costs().row(row), text, text.begin(),
            [&](SquareCost cost, char plain) { return cost > 1 ? symbols[cost] : plain; });
    }
    if (showsGoals) {
        const std::vector<Point>& goals = maze.goals();
        auto goal = std::ranges::lower_bound(goals, row, {}, &Point::row);
        for (; goal != goals.end() && goal->row() == row; ++goal)
            text[goal->col()] = letters.goal;
    }
    if (maze.start().row() == row)
        text[maze.start().col()] = letters.start;
    return text;
}

} // namespace turtlemaze
