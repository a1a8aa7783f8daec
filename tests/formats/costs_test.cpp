#include "formats/writers.hpp"
#include "helpers/helpers.hpp"

#include <fmt/ranges.h>
#include <rapidcheck/gtest.h>

namespace turtlemaze {

namespace {

using Costs = std::vector<std::vector<int>>;

/// 0 for a wall.
Costs costsOf(const Maze& maze) {
    Costs costs(maze.rows());
    for (int row = 0; row < maze.rows(); ++row)
        for (int col = 0; col < maze.cols(); ++col)
            costs[row].push_back(
                maze.isWall(Point::at(row, col)) ? 0 : maze.costOf(Point::at(row, col)));
    return costs;
}

Costs costsRead(const std::string& text, const ReadOptions& options = {}) {
    Costs costs;
    EXPECT_EQ(errorFrom([&] { costs = costsOf(*readMaze(text, options).maze); }), "") << text;
    return costs;
}

RC_GTEST_PROP(Costs, ATableIsReadWithEveryNumberInAnyLayout, (unsigned seed)) {
    std::mt19937 random(seed);
    const unsigned highest = std::array{9U, 30U, 999U, 65'535U}[random() % 4];
    Costs costs(4 + random() % 12, std::vector<int>(7 + random() % 9));
    const std::string wall = std::array{"-1", "inf", "#", "X", "-99"}[random() % 5];
    const std::string separator = std::array{",", ", ", ";", "\t", " ", "   "}[random() % 6];
    const bool isLiteral = separator.starts_with(',') && wall != "#" && random() % 2 == 0;
    std::string text = isLiteral ? "grid = [\n" : "";
    for (std::vector<int>& row : costs) {
        Rows cells;
        for (int& cost : row) {
            cost = cells.size() == 3 && &row != &costs[1]
                       ? 0
                       : static_cast<int>(1 + random() % highest);
            cells.push_back(cost == 0 ? wall : std::to_string(cost));
        }
        text += fmt::format(fmt::runtime(isLiteral ? "  [{}],\n" : "{}\n"),
                            fmt::join(cells, separator));
    }
    text += isLiteral ? "]\n" : "";
    RC_LOG() << text;
    RC_ASSERT(costsOf(*readMaze(text).maze) == costs);
    RC_ASSERT(costsOf(*readMaze(text, {.format = Format::Costs}).maze) == costs);
}

TEST(Costs, InATableZeroNegativeInfAndAWallsSymbolAreWall) {
    EXPECT_EQ(costsRead("5,0,12,-3\n7,inf,#,40\n1,2,X,65535\n", {.format = Format::Costs}),
              Costs({{5, 0, 12, 0}, {7, 0, 0, 40}, {1, 2, 0, 65535}}));
    EXPECT_EQ(costsRead("S 15 0 7 3\n2 20 0 1 1\n9 11 4 6 G\n"),
              Costs({{1, 15, 0, 7, 3}, {2, 20, 0, 1, 1}, {9, 11, 4, 6, 1}}));
}

TEST(Costs, AFirstRowOfCostsIsNoHeading) {
    EXPECT_EQ(costsRead("1,2,3,4\n8,5,6,2\n7,9,1,3\n"),
              Costs({{1, 2, 3, 4}, {8, 5, 6, 2}, {7, 9, 1, 3}}));
    EXPECT_EQ(costsRead("31,12,53,14,25,96\n8,5,6,2,1,1\n7,9,1,3,2,2\n").size(), 3U);
    EXPECT_EQ(costsRead(",0,1,2\n0,15,4,7\n1,8,50,2\n2,3,3,9\n"),
              Costs({{15, 4, 7}, {8, 50, 2}, {3, 3, 9}}));
    EXPECT_EQ(costsRead("1163\n1381\n2136\n3694\n").size(), 4U);
}

TEST(Costs, OneThatNoMazeCanHaveIsRefusedWithItsPlace) {
    for (const auto& [text, place] : std::vector<std::pair<std::string, std::string>>{
             {"S,3,4,2\n5,2.5,6,1\n7,8,9,G\n", "line 2, column 2"},
             {"S,3,4,2\n5,2,6,1\n7,65536,9,G\n", "line 3, column 2"},
             {"S;3;4;2\n5;2;6;0,5\n7;8;9;G\n", "line 2, column 4"},
             {"S,3,4,2\n5,2,\"1,000\",1\n7,8,9,G\n", "line 2, column 3"},
             {"1.5 2.5 1.5 3.5\n2.5 1.5 4.5 2.5\n1.5 1.5 2.5 1.5\n", "line 1, column 1"},
             {"S,13,4,2,8\n5,21,,1,9\n7,8,19,3,G\n", "line 2, column 3"},
             {"S,13,4,2,8\n5,21,NaN,1,9\n7,8,19,3,G\n", "line 2, column 3"},
             {"S,13,4,2,8\n5,21,#DIV/0!,1,9\n7,8,19,3,G\n", "line 2, column 3"},
             {"g = 2\nw = 1/2\n#######\n#SggwG#\n#######\n", "line 2, column 5"},
             {"; cost w 0\n+++++\n+SwG+\n+++++\n", "line 1, column 10"},
             {"; cost w 70000\n+++++\n+SwG+\n+++++\n", "line 1, column 10"},
             {"g = 2\nw = 1.5\n#######\n#SggwG#\n#######\n", "line 2, column 5"},
             {"; costs ~ 12 1.5\n++++++\n+S~~G+\n++++++\n", "line 1, column 14"}})
        EXPECT_THAT(errorFrom([&, &text = text] { readMaze(text); }),
                    AllOf(HasSubstr(place), HasSubstr("whole number from 1 to 65,535")))
            << text;
    for (const std::string value : {"g=0", "g=65536", "g=1.5", "g=-2", "g"})
        EXPECT_EQ(run({"info", "garden", "--cost", value}).status, 2) << value;
}

TEST(Costs, AFilesOwnLegendCountsHoweverItIsWritten) {
    const std::string grid = "#########\n#Sgg.wwg#\n#.w#g#.w#\n#ggw.ggG#\n#########\n";
    const Costs expected = costsRead(grid, {.costs = {{"g", 3}, {"w", 20}}});
    ASSERT_EQ(expected[1], std::vector({0, 1, 3, 3, 1, 20, 20, 3, 0}));
    for (const std::string legend :
         {"g = 3\nw = 20\n", "g=3, w=20\n", "g: 3\nw: 20\n", "g 3\nw 20\n", "Costs: g=3 w=20\n",
          "# g = 3 (grass)\n# w = 20 (water)\n",
          "Legend:\n# - wall\ng - grass, cost 3\nw - water, cost 20\nS - start\n",
          "Grass (g): 3\nWater (w): 20\nLava (l): 99\n", "// 'g' costs 3\n// 'w' costs 20\n",
          "; cost g 3\n; cost w 20\n", "Code;Name;Cost\ng;Grass;3\nw;Water;20\n"}) {
        EXPECT_EQ(costsRead(legend + grid), expected);
        EXPECT_EQ(costsRead(grid + '\n' + legend), expected);
    }
    EXPECT_EQ(costsRead("g = 3\nw = 20\n" + grid, {.costs = {{"w", 7}}})[1][5], 7);
}

TEST(Costs, ATitleOrACommentIsNoLegend) {
    for (const std::string grid : {"1,1,1,1,1\n1,S,0,G,1\n1,1,1,1,1\n", "#####\n#S G#\n#####\n"})
        for (const std::string line :
             {"Maze 1: no path\n", "Exercise 1: find the exit\n", "Problem 1: 10 points\n",
              "// Example 1: start in the corner\n", "# of steps: 18\n", "1: find the exit\n"})
            EXPECT_EQ(costsRead(line + grid), costsRead(grid)) << line;
}

TEST(Costs, ARowWithAnEndAndADigitIsNoLegend) {
    for (const std::string top : {"G 3   \n", "G 3\n"}) {
        const Costs costs = costsRead(top + "335 53\n++ 55\n553 83\n83385S\n");
        ASSERT_EQ(costs.size(), 5U);
        EXPECT_EQ(costs[0], std::vector({1, 1, 3, 1, 1, 1}));
    }
}

TEST(Costs, AStatedCostBeatsTheWordsAroundIt) {
    for (const std::string legend :
         {"w = open water (cost=5)", "w = swamp near the exit, cost 5", "w - water, cost: 5",
          "w = breakable wall, cost 5", "w = 5\nS = 0"})
        EXPECT_EQ(costsRead(legend + "\n#######\n#SwwwG#\n#######\n")[1],
                  std::vector({0, 1, 5, 5, 5, 1, 0}))
            << legend;
    for (const std::string legend : {"; cost - 5", "- = 5"})
        EXPECT_EQ(costsRead(legend + "\n+++++++\n+S---G+\n+++++++\n")[1][2], 5) << legend;
}

TEST(Costs, EachOfSeveralMazesHasItsOwnLegend) {
    const std::string grid = "+++++++\n+SwwwG+\n+++++++\n";
    const std::string text =
        "; cost w 20\n" + grid +
        "\n; cost w 90\n+++++++\n+Gww S+\n+++++++\n\n+++++++\n+Gw  S+\n+++++++\n";
    EXPECT_EQ(costsRead(text, {.pick = 1})[1][2], 20);
    EXPECT_EQ(costsRead(text, {.pick = 2})[1][2], 90);
    EXPECT_EQ(costsRead(text, {.pick = 3})[1][2], 20);
    EXPECT_THAT(errorFrom([&] { readMaze("; cost w 20\n; cost w 90\n" + grid); }),
                HasSubstr("already costs 20"));
}

TEST(Costs, AFewOfThemOrOfTheWallsAreEnough) {
    EXPECT_EQ(costsRead("1 1 1 1\n1 -1 -1 1\n1 -1 1 1\n1 1 1 1\n")[1], std::vector({1, 0, 0, 1}));
    const ReadOptions ends{Point::at(0, 0), {Point::at(2, 0)}};
    EXPECT_EQ(costsRead("1,1,1,1\n#,#,50,#\n1,1,1,1\n", ends)[1], std::vector({0, 0, 50, 0}));
    EXPECT_EQ(costsRead("S 3 4 2 5\n2 X 7 1 3\n4 9 8 X 6\n1 5 2 3 G\n")[1],
              std::vector({2, 0, 7, 1, 3}));
    EXPECT_EQ(costsRead("0 5 10 3\n2 9 7 1\n4 12 30 2\n", ends)[2], std::vector({4, 12, 30, 2}));
    EXPECT_EQ(costsRead("[[1, float('inf'), 3, 4], [12, 5, 6, 7], [8, 9, 1, 2]]", ends)[0],
              std::vector({1, 0, 3, 4}));
}

TEST(Costs, ASizeIsNoLegend) {
    EXPECT_FALSE(readMaze("w = 7\nh = 3\nwwwwwww\nwS...Gw\nwwwwwww\n").maze->hasCosts());
}

TEST(Costs, TerrainMaySpellWordsAndUseTheLettersOfEnds) {
    const ReadOptions options{.costs = {{"f", 10}, {"e", 2}, {"g", 5}, {"s", 7}, {"r", 1}}};
    const MazeFile file = readMaze("Afergs\nsgrefr\nfersgB\n", options);
    EXPECT_EQ(costsOf(*file.maze),
              Costs({{1, 10, 2, 1, 5, 7}, {7, 5, 1, 2, 10, 1}, {10, 2, 1, 7, 5, 1}}));
    EXPECT_THAT(file.maze->goals(), ElementsAre(Point::at(2, 5)));
    EXPECT_EQ(costsRead("S = 4\nG = 6\nw = 9\n######\n#SwwG#\n######\n")[1],
              std::vector({0, 4, 9, 9, 6, 0}));
}

RC_GTEST_PROP(Costs, TheTurtleFormatAndATraceHoldThemAll, (unsigned seed)) {
    std::mt19937 random(seed);
    Grid<Terrain> terrain(1 + static_cast<int>(random() % 9), 1 + static_cast<int>(random() % 12));
    Grid<SquareCost> costs(terrain.rows(), terrain.cols(), 1);
    std::vector<unsigned> kinds(1 + random() % (random() % 2 == 0 ? 4 : 60));
    for (unsigned& kind : kinds)
        kind = 1 + random() % (random() % 3 == 0 ? 9 : maxCost);
    std::vector<Point> open;
    for (std::size_t i = 0, count = 3 + random() % (3 * terrain.area()); i < count; ++i) {
        open.push_back(Point::at(static_cast<int>(random() % terrain.rows()),
                                 static_cast<int>(random() % terrain.cols())));
        terrain[open.back()] = Terrain::Floor;
        costs[open.back()] =
            static_cast<SquareCost>(random() % 4 == 0 ? 1 : kinds[random() % kinds.size()]);
    }
    const Maze maze(terrain, open.back(),
                    {open.begin(), open.begin() + static_cast<int>(random() % 3)}, {}, costs);
    const std::string text = writeTurtle(maze);
    RC_LOG() << text;
    const MazeFile file = readMaze(text);
    RC_ASSERT((*file.maze == maze));
    RC_ASSERT(file.comments + writeTurtle(*file.maze) == text);

    const ScratchFolder folder;
    run({"export", folder.write("maze.txt", text), "-a", "dijkstra", "-o", folder / "a.trace"});
    RC_ASSERT((*readMaze(contentsOf(folder / "a.trace")).maze == maze));
}

TEST(Costs, SavingKeepsAFilesLettersAndItsOtherComments) {
    const ScratchFolder folder;
    const std::string text = "; The marsh\n; cost w 12\n; cost m 300\n+++++++\n+Swm4G+\n+++++++\n";
    const std::string file = folder.write("marsh.txt", text);
    EXPECT_EQ(run({"convert", file, "-o", file}).status, 0);
    EXPECT_EQ(contentsOf(file), text);
    EXPECT_EQ(run({"solve", file, "-a", "dijkstra", "--json"}).json()["cost"], 12 + 300 + 4 + 1);
}

} // namespace

} // namespace turtlemaze
