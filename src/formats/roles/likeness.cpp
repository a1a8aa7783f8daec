#include "formats/roles/contest.hpp"
#include "maze/region.hpp"

namespace turtlemaze {

/// Points for what a reading has in common with its file's word, and with mazes.
namespace points {
constexpr double givenEndsAreOpen = 10; // the user's word outweighs all the rest together
constexpr double declaredSize = 4;      // won if it agrees, and lost if not
constexpr double hasPath = 3;           // few people save a maze that cannot be solved
constexpr double hasWalls = 3;          // or costs; a table of zeros is some other array
constexpr double allConnected = 2.5;    // floor hangs together, but so may walls
constexpr double walledIn = 2;          // less, since many matrices have no border
constexpr double carved = 3;            // within that wall, odd rows and columns meet on floor
constexpr double cornerToCorner = 1.5;  // the custom where there is no border and no end is marked
constexpr double nearlyAllWall = -1.5;  // then walls and floor are likely the other way round
constexpr double straySymbol = -0.5;    // for each that has no evident role
constexpr double allStrays = -10;       // by the share of the squares that those cover
} // namespace points

/// Whether odd rows and columns meet on floor, and even ones mostly on walls.
static bool isCarved(const Grid<Terrain>& terrain) {
    std::size_t posts = 0;
    std::size_t standing = 0;
    for (int row = 2; row < terrain.rows() - 1; row += 2)
        for (int col = 2; col < terrain.cols() - 1; col += 2, ++posts)
            standing += terrain[Point::at(row, col)] == Terrain::Wall ? 1 : 0;
    for (int row = 1; row < terrain.rows(); row += 2)
        for (int col = 1; col < terrain.cols(); col += 2)
            if (terrain[Point::at(row, col)] == Terrain::Wall)
                return false;
    return standing * 2 >= posts;
}

double likenessOf(const Reading& reading, const ReadOptions& options) {
    const Grid<Terrain>& terrain = reading.terrain;
    std::size_t open = 0;
    for (int row = 0; row < terrain.rows(); ++row)
        open += terrain.cols() - std::ranges::count(terrain.row(row), Terrain::Wall);
    const double connected =
        static_cast<double>(largestRegion(terrain).size) / static_cast<double>(open + 1);
    double score = points::allConnected * connected +
                   points::straySymbol * static_cast<double>(reading.strays()) +
                   points::allStrays * static_cast<double>(reading.straySquares()) /
                       static_cast<double>(terrain.area()) +
                   (open < terrain.area() || reading.costs.area() > 0 ? points::hasWalls : 0);
    if (reading.sizeIsRight)
        score += *reading.sizeIsRight ? points::declaredSize : -points::declaredSize;
    // A fifth of the border leaves room for gaps, even in a small maze.
    const double openShare = static_cast<double>(openBorderSquares(terrain).size()) /
                             (2 * (terrain.rows() + terrain.cols()));
    if (openShare < 0.2) // specks of floor are walled in too, but make no maze
        score += points::walledIn * std::min(1.0, 4 * connected) +
                 (isCarved(terrain) ? points::carved : 0);
    else if (open * 4 < terrain.area())
        score += points::nearlyAllWall;

    std::optional<Point> start = options.start;
    if (!start && !reading.starts.empty())
        start = reading.starts.front().square;
    const std::vector<Point>& goals = options.goals.empty() ? reading.goals : options.goals;
    Flood flood(terrain);
    const auto isDry = [&](Point square) {
        return terrain.contains(square) && flood.isDry(square);
    };
    if ((start && !isDry(*start)) || !std::ranges::all_of(goals, isDry))
        return score - points::givenEndsAreOpen;
    const Point near = Point::at(0, 0);
    const Point far = Point::at(terrain.rows() - 1, terrain.cols() - 1);
    // With more of it open, the border is likelier an outer wall, read the wrong way round.
    if (!start && goals.empty() && openShare < 0.7 && isDry(near) && isDry(far)) {
        flood.pourFrom(near);
        score += isDry(far) ? 0 : points::cornerToCorner;
    }
    if (start)
        flood.pourFrom(*start);
    return score + (std::ranges::all_of(goals, isDry) ? 0 : points::hasPath);
}

} // namespace turtlemaze
