#include "maze/generate.hpp"

#include "maze/carvers.hpp"
#include "maze/region.hpp"

namespace turtlemaze {

namespace {

struct GeneratorStyle {
    std::string_view name;
    void (*carve)(Grid<Terrain>&, Dice&, Progress&); ///< null for scatter, which has no cells
};

constexpr std::array<GeneratorStyle, 5> styles = {{{"backtracker", carveByBacktracking},
                                                   {"prim", carveByPrim},
                                                   {"wilson", carveByWilson},
                                                   {"rooms", carveRooms},
                                                   {"scatter", nullptr}}};

void knockThrough(Grid<Terrain>& terrain, double fraction, Dice& dice) {
    for (int row = 1; row < terrain.rows() - 1 && fraction > 0; ++row)
        for (int col = 1 + row % 2; col < terrain.cols() - 1; col += 2)
            if (terrain[Point::at(row, col)] == Terrain::Wall && dice.chance(fraction))
                terrain[Point::at(row, col)] = Terrain::Floor;
}

/// Cells need an odd size. An even one is reached by doubling a line of walls near the middle,
/// which lengthens the passages through it and changes nothing else.
Grid<Terrain> stretchedTo(Grid<Terrain> odd, int rows, int cols) {
    if (odd.rows() == rows && odd.cols() == cols)
        return odd;
    const auto sourceOf = [](int index, int oddSize, int size) {
        return oddSize < size && index > oddSize / 4 * 2 ? index - 1 : index;
    };
    Grid<Terrain> terrain(rows, cols);
    for (int row = 0; row < rows; ++row)
        for (int col = 0; col < cols; ++col)
            terrain[Point::at(row, col)] =
                odd[Point::at(sourceOf(row, odd.rows(), rows), sourceOf(col, odd.cols(), cols))];
    return terrain;
}

/// Walls on a quarter of the squares, less `loops` of those, with a way cleared if they leave none.
Grid<Terrain> scatterWalls(const Recipe& recipe, Point start, Point goal, Dice& dice,
                           Progress& progress) {
    Grid<Terrain> terrain(recipe.rows, recipe.cols);
    for (int row = 1; row < recipe.rows - 1; ++row) {
        progress.report(static_cast<double>(row) / recipe.rows);
        for (int col = 1; col < recipe.cols - 1; ++col)
            terrain[Point::at(row, col)] =
                dice.chance(0.25 * (1 - recipe.loops)) ? Terrain::Wall : Terrain::Floor;
    }
    terrain[start] = terrain[goal] = Terrain::Floor;
    Flood flood(terrain);
    flood.pourFrom(goal);
    for (Point square = start; terrain[square] == Terrain::Wall || flood.isDry(square);) {
        terrain[square] = Terrain::Floor;
        square =
            square.neighbour(dice.below(manhattanDistance(square, goal)) < goal.row() - square.row()
                                 ? Direction::South
                                 : Direction::East);
    }
    return terrain;
}

/// Gives `fraction` of the floor a cost from 2 to 9.
Grid<SquareCost> scatterCosts(const Grid<Terrain>& terrain, double fraction, Dice& dice) {
    Grid<SquareCost> costs(terrain.rows(), terrain.cols(), 1);
    for (int row = 0; row < terrain.rows(); ++row)
        for (int col = 0; col < terrain.cols(); ++col)
            if (terrain[Point::at(row, col)] != Terrain::Wall && dice.chance(fraction))
                costs[Point::at(row, col)] =
                    static_cast<SquareCost>(2 + dice.below(maxDigitCost - 1));
    return costs;
}

} // namespace

std::vector<std::string> generatorStyles() {
    return namesOf(styles);
}

Maze generateMaze(const Recipe& recipe, Progress& progress) {
    checkSize(recipe.rows, recipe.cols);
    const auto* style = std::ranges::find_if(
        styles, [&](const GeneratorStyle& other) { return other.name == recipe.style; });
    if (style == styles.end())
        throw Error("There is no style called '{}'.", recipe.style);
    Dice dice(recipe.seed);
    const bool hasRoomForWalls =
        std::min(recipe.rows, recipe.cols) >= 3 && std::max(recipe.rows, recipe.cols) >= 5;
    const int inset = hasRoomForWalls ? 1 : 0;
    Point start = Point::at(inset, inset);
    const Point goal = Point::at(recipe.rows - 1 - inset, recipe.cols - 1 - inset);

    Grid<Terrain> terrain;
    if (!hasRoomForWalls) {
        terrain = Grid<Terrain>(recipe.rows, recipe.cols);
        for (int row = 0; row < recipe.rows; ++row)
            std::fill_n(terrain.row(row).begin(), recipe.cols, Terrain::Floor);
    } else if (style->carve == nullptr) {
        terrain = scatterWalls(recipe, start, goal, dice, progress);
    } else {
        terrain = Grid<Terrain>((recipe.rows - 1) | 1, (recipe.cols - 1) | 1);
        style->carve(terrain, dice, progress);
        knockThrough(terrain, recipe.loops, dice);
        terrain = stretchedTo(std::move(terrain), recipe.rows, recipe.cols);
        start = Point::at(recipe.rows == 4 ? 2 : 1,
                          recipe.cols == 4 ? 2 : 1); // there the outer wall is doubled
    }

    Grid<SquareCost> costs;
    if (recipe.costs > 0) {
        costs = scatterCosts(terrain, recipe.costs, dice);
        costs[start] = costs[goal] = 1;
    }
    terrain[start] = terrain[goal] = Terrain::Floor;
    return {std::move(terrain), start, {goal}, {}, std::move(costs)};
}

Maze generateMaze(const Recipe& recipe) {
    Progress unwatched;
    return generateMaze(recipe, unwatched);
}

} // namespace turtlemaze
