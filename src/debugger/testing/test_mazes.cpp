#include "debugger/testing/test_mazes.hpp"

#include "maze/dice.hpp"
#include "maze/generate.hpp"

#include <algorithm>

namespace turtlemaze {

namespace {

using Drawing = std::vector<std::string_view>;

// No start has its row for its column, so that swapping the two shows.
const std::vector<Drawing>& drawnMazes() {
    // clang-format off
    static const std::vector<Drawing> drawings = {
        {"+++++++++++",  // dead ends, loops, and squares beyond the goal
         "+   +     +",
         "+ + + +++ +",
         "+ +  S  + +",
         "+ +++ + + +",
         "+   +   +G+",
         "+++ +++++ +",
         "+       + +",
         "+++++++++++"},
        {"+++++", "+ SG+", "+++++"},                            // a goal next to the start
        {"++++++", "+G  S+", "++++++"},                         // a goal in each direction
        {"+++++++", "+ S  G+", "+++++++"},
        {"+++", "+G+", "+ +", "+ +", "+S+", "+++"},
        {"+++", "+ +", "+S+", "+ +", "+ +", "+G+", "+++"},
        {"+++++++", "+++ +++", "+++ +++", "+  S  +", "+++ + +", "+++ +G+", "+++++++"}, // dead ends
        {"+++++++", "+   +++", "+ + +++", "+  S G+", "+ + +++", "+   +++", "+++++++"}, // loops
        {"++++++++", "+   + G+", "+ + +  +", "+  S++++", "++++++++"},                   // no path
        {"+++++++++++++++", "+ S   +   +   +", "+ +++   +   +G+", "+++++++++++++++"},   // wide
        {"+++++", "+  S+", "+ + +", "+ +++", "+   +", "+++ +", "+   +", "+ +++", "+  G+", "+++++"}, // tall
        {"+++++++++", "+  G    +", "+++ +++ +", "+   S   +", "+ +++++ +", "+       +", "+++++++++"}, // not last
        {"+++++++", "+   +++", "+  S+++", "+     +", "+++++G+", "+++++++"}};            // a room
    // clang-format on
    return drawings;
}

Maze mazeDrawnAs(const Drawing& rows) {
    Grid<Terrain> terrain(static_cast<int>(rows.size()), static_cast<int>(rows[0].size()));
    std::map<char, Point> places;
    for (int row = 0; row < terrain.rows(); ++row) {
        for (int col = 0; col < terrain.cols(); ++col) {
            terrain[Point::at(row, col)] = rows[row][col] == '+' ? Terrain::Wall : Terrain::Floor;
            places[rows[row][col]] = Point::at(row, col);
        }
    }
    return {std::move(terrain), places['S'], {places['G']}};
}

Maze seededMaze(Dice& dice, bool movesEnds, bool withCosts) {
    const Recipe recipe{.rows = 7 + 2 * dice.below(3),
                        .cols = 7 + 2 * dice.below(4),
                        .style = dice.chance(0.5) ? "prim" : "backtracker",
                        .seed = static_cast<std::uint64_t>(dice.below(1'000'000)),
                        .loops = dice.chance(0.7) ? 0.15 : 0,
                        .costs = withCosts ? 0.4 : 0};
    Maze maze = generateMaze(recipe);
    const auto anyCell = [&] {
        const int row = 1 + 2 * dice.below(recipe.rows / 2);
        return Point::at(row, 1 + 2 * dice.below(recipe.cols / 2));
    };
    const Point start = anyCell();
    const Point goal = anyCell();
    // A grid cannot show the cost of a square that has a letter.
    if (movesEnds && manhattanDistance(start, goal) >= 4 &&
        maze.costOf(start) + maze.costOf(goal) == 2)
        return maze.withEnds(start, {goal});
    return maze;
}

} // namespace

std::vector<TestMaze> mazesToTest(const Family& family, std::size_t count, std::uint64_t seed,
                                  bool withCosts) {
    std::vector<TestMaze> mazes;
    Dice dice(seed);
    const auto addSeeded = [&] {
        if (std::optional<Maze> maze =
                family.adopt(seededMaze(dice, !family.hasFixedEnds(), withCosts)))
            mazes.push_back({std::move(*maze), false});
    };
    for (const Drawing& drawing : drawnMazes()) {
        if (std::optional<Maze> maze = family.adopt(mazeDrawnAs(drawing));
            maze && mazes.size() < count)
            mazes.push_back({std::move(*maze), !mazes.empty()});
        while (mazes.empty()) // the first must be large enough to tell what the program is
            addSeeded();
    }
    while (mazes.size() < count)
        addSeeded();
    return mazes;
}

} // namespace turtlemaze
