#include "helpers/helpers.hpp"

#include <fmt/ranges.h>
#include <rapidcheck/gtest.h>

#include <numbers>

namespace turtlemaze {

namespace {

/// The least cost from the top left to the bottom right, by relaxing every square until none
/// improves.
double relaxedCost(const std::vector<std::vector<int>>& costs, bool withDiagonals) {
    const int rows = static_cast<int>(costs.size());
    const int cols = static_cast<int>(costs[0].size());
    const auto isOpen = [&](int row, int col) {
        return row >= 0 && col >= 0 && row < rows && col < cols && costs[row][col] > 0;
    };
    std::vector best(rows, std::vector(cols, HUGE_VAL));
    best[0][0] = 0;
    for (bool hasChanged = true; std::exchange(hasChanged, false);) {
        for (int square = 0; square < rows * cols; ++square) {
            for (int move = 0; move < 9; ++move) {
                const int row = square / cols;
                const int col = square % cols;
                const int toRow = row + move / 3 - 1;
                const int toCol = col + move % 3 - 1;
                const bool isDiagonal = toRow != row && toCol != col;
                if (!isOpen(toRow, toCol) || !isOpen(row, toCol) || !isOpen(toRow, col) ||
                    (isDiagonal && !withDiagonals))
                    continue;
                const double way =
                    best[row][col] + costs[toRow][toCol] * (isDiagonal ? std::numbers::sqrt2 : 1);
                hasChanged |= way < best[toRow][toCol] - 1e-7;
                best[toRow][toCol] = std::min(best[toRow][toCol], way);
            }
        }
    }
    return best[rows - 1][cols - 1];
}

RC_GTEST_PROP(HighCosts, DijkstraAndAStarFindTheCheapestWay, (unsigned seed)) {
    std::mt19937 random(seed);
    // On both sides of the cost at which the searches change how they reckon.
    const unsigned highest = std::array{12U, 120U, 121U, 130U, 300U, 65'535U}[random() % 6];
    std::vector costs(2 + random() % 9, std::vector<int>(2 + random() % 9));
    for (std::vector<int>& row : costs)
        for (int& cost : row)
            cost = static_cast<int>(std::array<std::size_t, 5>{
                0, 1, highest, 1 + random() % highest, 1 + random() % 3}[random() % 5]);
    costs.front().front() = costs.back().back() = static_cast<int>(highest);
    std::string table;
    for (const std::vector<int>& row : costs)
        table += fmt::format("{}\n", fmt::join(row, ","));
    RC_LOG() << table;
    const ReadOptions options{.start = Point::at(0, 0),
                              .goals = {Point::at(static_cast<int>(costs.size()) - 1,
                                                  static_cast<int>(costs[0].size()) - 1)},
                              .format = Format::Costs};
    const MazeFile file = readMaze(table, options);
    for (const bool diagonals : {false, true}) {
        for (const char* name : {"dijkstra", "astar"}) {
            const Trace trace = traceOf(*file.maze, {&searchNamed(name), {.diagonals = diagonals}});
            const double expected = relaxedCost(costs, diagonals);
            RC_ASSERT(trace.solved() == std::isfinite(expected));
            RC_ASSERT(!trace.solved() || std::abs(trace.cost - expected) < 1e-6);
        }
    }
}

// Two corridors of 70,000 squares at 65,535 each: past 32 bits, and one dearer by just 1.
TEST(HighCosts, SumsBeyond32BitsStillTellTheCheaperWay) {
    constexpr int side = 541;
    constexpr int half = side / 2;
    Grid<Terrain> terrain(side, side);
    for (int row = 0; row < side; ++row)
        for (int col = 0; col < side; ++col)
            if (const int fromEdge = std::min(col, side - 1 - col);
                row % 2 == 0 ? col != half || row == 0 || row == side - 1
                             : fromEdge == (row % 4 == 1 ? 0 : half - 1))
                terrain[Point::at(row, col)] = Terrain::Floor;
    for (const int cheapCol : {5, side - 6}) {
        Grid<SquareCost> costs(side, side, maxCost);
        costs[Point::at(side - 3, cheapCol)] = maxCost - 1;
        const Maze maze(terrain, Point::at(0, half), {Point::at(side - 1, half)}, {}, costs);
        const std::size_t moves = traceOf(maze, {&searchNamed("bfs")}).moves();
        ASSERT_GT(moves * maxCost, std::size_t{UINT32_MAX});
        for (const char* name : {"dijkstra", "astar"})
            EXPECT_EQ(traceOf(maze, {&searchNamed(name)}).cost,
                      static_cast<double>(moves * maxCost - 1));
    }
}

TEST(HighCosts, AMazeWithoutThemKeepsNoGridOfThem) {
    EXPECT_EQ(mazeOf({"S 1G"})->costs().area(), 0U);
    EXPECT_EQ(mazeOf({"S 2G"})->costs().area(), 4U);
}

} // namespace

} // namespace turtlemaze
