#include "formats/samples.hpp"
#include "formats/writers.hpp"
#include "helpers/helpers.hpp"
#include "maze/generate.hpp"

namespace turtlemaze {

namespace {

Rows rowsRead(const std::string& text, const ReadOptions& options = {}) {
    return rowsOf(*readMaze(text, options).maze);
}

TEST(Judging, WhateverIsWrittenReadsBackTheSame) {
    std::mt19937 random(11);
    for (const std::string& style : generatorStyles()) {
        for (int round = 0; round < 60; ++round) {
            const int most = round % 3 == 0 ? 6 : 40;
            const Recipe recipe{1 + static_cast<int>(random() % most),
                                2 + static_cast<int>(random() % most), style, random(),
                                round % 4 == 0 ? 1.0 : round % 4 * 0.1};
            Maze maze = generateMaze(recipe);
            if (round % 5 == 0) { // cut in two
                Grid<Terrain> terrain = maze.terrain();
                for (int row = 0; row < maze.rows(); ++row)
                    if (const Point square = Point::at(row, maze.cols() / 2);
                        square != maze.start() && !maze.isGoal(square))
                        terrain[square] = Terrain::Wall;
                maze = {terrain, maze.start(), maze.goals()};
            }
            for (const std::string& name : writableFormatNames()) {
                const ReadOptions ends{maze.start(), maze.goals()};
                const auto [bytes, losses] = writeMaze(maze, writableFormatNamed(name));
                if (name == "csv" && !losses.empty() &&
                    openBorderSquares(maze.terrain()).size() > 2)
                    continue; // too small for an outer wall
                Rows read;
                const std::string error = errorFrom([&, &bytes = bytes] {
                    read = rowsRead(bytes, name == "png" ? ends : ReadOptions());
                });
                EXPECT_EQ(read, rowsOf(maze)) << name << ' ' << style << ' ' << error;
            }
        }
    }
}

TEST(Judging, ACsvThatCouldBeReadEitherWayRoundSaysSo) {
    for (unsigned seed = 0; seed < 200; ++seed) {
        const auto maze = mazeOf(randomRows(seed));
        const WrittenMaze written = writeMaze(*maze, Format::Csv);
        if (maze->openSquares() == maze->terrain().area())
            continue;
        const MazeFile file = readMazeOrDoubt(written.bytes);
        EXPECT_EQ(written.losses.empty(), !file.doubt && rowsOf(*file.maze) == rowsOf(*maze))
            << written.bytes;
    }
}

TEST(Judging, AFunctionsArgumentsAreNoRows) {
    const std::string program =
        "class Rat {\n"
        "  int[][] maze = {{1, 1, 0, 0}, {1, 1, 0, 1}, {1, 1, 0, 0}, {0, 1, 1, 1}};\n"
        "  int[][] steps = {{7, 8, 9}, {9, 8, 7}, {8, 8, 8}};\n"
        "  int count(int x, int y, int endx, int endy) { return 0; }\n"
        "  void find(int x, int y, int endx, int endy) {}\n}\n";
    const Rows expected = {"S ++", "  + ", "  ++", "+  G"};
    const ReadOptions ends{Point::at(0, 0), {Point::at(3, 3)}};
    EXPECT_EQ(rowsRead(program, ends), expected);
    EXPECT_EQ(rowsRead(program, {ends.start, ends.goals, "0"}), expected);
    // With nothing else to go by, the way from corner to corner tells which value is floor.
    EXPECT_EQ(readMazeOrDoubt(program).maze->terrain(), mazeOf(expected)->terrain());
    EXPECT_THAT(errorFrom([&] { readMaze(program, {.wall = "5"}); }), HasSubstr("no '5'"));
}

TEST(Judging, CountedListsAndLegendsAboveAGridAreSkipped) {
    const std::string grid = "xxxxx\nxS  x\nx x  \nxxxxx\n";
    for (const std::string above : {"0\n", "2\n1 2 -18\n2 1 -5\n", "1\n1 2 2 1\n", "4x5x o12\n"})
        EXPECT_EQ(rowsRead(above + grid), rowsRead(grid)) << above;
}

TEST(Judging, AGapMayGoRoundACorner) {
    const auto maze =
        readMaze("  #######\n        #\n# ##### #\n#   #   #\n# #   #  \n#######  \n").maze;
    EXPECT_EQ(maze->start(), Point::at(0, 0));
    EXPECT_THAT(maze->goals(),
                testing::UnorderedElementsAre(Point::at(4, 8), Point::at(5, 7), Point::at(5, 8)));
}

TEST(Judging, DotsOrALetterMayBeTheWall) {
    EXPECT_EQ(rowsRead("s   .\n... .\n.   .\n. ...\n.  e.\n"),
              Rows({"S   +", "+++ +", "+   +", "+ +++", "+  G+"}));
    EXPECT_EQ(rowsRead("S _ B _\n_ _ B _\n_ B _ _\n_ _ _ F\n"),
              Rows({"S + ", "  + ", " +  ", "   G"}));
    EXPECT_EQ(rowsRead("S . . .\n. . . .\n. . . G\n"), Rows({"S   ", "    ", "   G"}));
}

TEST(Judging, ATableOfCostsNeedsNoWall) {
    EXPECT_EQ(rowsRead("1 3 1 5\n1 8 1 1\n3 1 1 5\n", {Point::at(0, 0), {Point::at(2, 2)}}),
              Rows({"S3 5", " 8  ", "3 G5"}));
}

TEST(Judging, EndsFollowTheCustomOfTheirMarks) {
    EXPECT_EQ(rowsRead("#####\n#i s#\n#####\n"), Rows({"+++++", "+S G+", "+++++"}));
    const std::string inFarCorner = "1,1,1,1,1\n1,0,0,0,1\n1,1,1,2,1\n1,1,1,1,1\n";
    EXPECT_EQ(rowsRead(inFarCorner), Rows({"+++++", "+G  +", "+++S+", "+++++"}));
    EXPECT_EQ(warningsOf(readMaze(inFarCorner)).size(), 1U);
    EXPECT_EQ(rowsRead(inFarCorner, {.roles = {{"2", Role::Goal}}}),
              Rows({"+++++", "+S  +", "+++G+", "+++++"}));
    EXPECT_EQ(rowsRead("1,1,1,1,1\n1,2,0,0,1\n1,1,1,0,1\n1,1,1,1,1\n"),
              Rows({"+++++", "+S  +", "+++G+", "+++++"}));
}

TEST(Judging, AGuessedStartIsNoGoal) {
    const auto maze = readMaze("#####\n#G G#\n#####\n").maze;
    EXPECT_FALSE(maze->isGoal(maze->start()));
}

TEST(Judging, TheDeclaredSizeDecidesBetweenReadings) {
    const std::string grid = "########\n##    ##\n########\n";
    EXPECT_EQ(readMaze(grid).maze->cols(), 4);
    EXPECT_EQ(readMaze("3 4\n" + grid).maze->cols(), 4);
    EXPECT_EQ(readMaze("3 8\n" + grid).maze->cols(), 8);
    const std::string drawing = "+--+--+\n|S   G|\n+--+--+\n";
    EXPECT_EQ(readMaze("1 2\n" + drawing).maze->cols(), 5);
    EXPECT_EQ(readMaze("3 7\n" + drawing).maze->cols(), 7);
    EXPECT_THAT(rowsRead("4 2\nff\n*s\n *\nff\n"), ElementsAre("GG", "+S", " +", "GG"));
}

TEST(Judging, DataAndProgramsAreRefusedWithTheCause) {
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"0 1 5\n1 2 7\n2 0 3\n2 3 9\n3 1 4\n", "list of numbers, 3 to an entry"},
             {"int main() {\n    if (solve()) {\n        while (true) {\n            step();\n     "
              "   }\n    }\n}\n",
              "a program"},
             {"dirs = [[0, 1, 0, -1], [1, 0, -1, 0]]\nfor each in dirs:\n    "
              "print(each)\nprint(done)\nreturn\nreturn\n",
              "a program"},
             {R"({"walls": [[0, 0], [1, 0], [4, 2], [3, 3], [5, 1]]})",
              "list of numbers, 2 to an entry"},
             {"version 1\n0\tmaps/den.map\t9\t9\t1\t1\t4\t4\t4.24\n",
              "scenario: a list of starts and goals for the map maps/den.map"},
             {"#####\n# # #\n#####\n", "walled in"},
             {"#####\n#S# #\n#####\n", "walled in"}})
        EXPECT_THAT(errorFrom([&, &text = text] { readMaze(text); }), HasSubstr(cause)) << text;
}

TEST(Judging, RolesCorrectAGuessAndChangeNothingElse) {
    const std::string text = "7,7,7,7,7\n7,a,0,q,7\n7,0,z,0,7\n7,7,7,7,7\n";
    EXPECT_THAT(rowsRead(text), ElementsAre("+++++", "+S  +", "+ G +", "+++++"));
    EXPECT_THAT(
        rowsRead(text, {.roles = {{"q", Role::Start}, {"z", Role::Wall}, {"a", Role::Goal}}}),
        ElementsAre("+++++", "+G S+", "+ + +", "+++++"));
    EXPECT_THAT(
        shell("printf '#S ?G#' | \"$PROGRAM\" convert - -o - --role '?=wall' --role space=goal")
            .out,
        EndsWith("+SG+G+\n"));
    EXPECT_THAT(run({"info", "garden", "--role", "x"}).err, HasSubstr("such as X=wall"));
    EXPECT_THAT(errorFrom([&] {
                    readMaze(text, {.roles = {{"k", Role::Wall}}});
                }),
                HasSubstr("no 'k'"));
}

TEST(Judging, WhatStandsAroundAMazeDoesNotChangeIt) {
    const Rows expected = {"++++++", "+G  S+", "+ ++ +", "++++++"};
    const std::string json = R"({"start": [1.0, 4.0], "goal": [1.0, 1.0], "maze":
        [[1, 1, 1, 1, 1, 1], [1, 0, 0, 0, 0, 1], [1, 0, 1, 1, 0, 1], [1, 1, 1, 1, 1, 1]]})";
    EXPECT_EQ(rowsRead(json), expected);
    EXPECT_EQ(rowsRead(json + "\nSaved on Monday\n"), expected);
    EXPECT_EQ(rowsRead("4\n  ######\n  #G  S#\n  # ## #\n  ######\n"), expected);

    std::string preface;
    for (int line = 0; line < 40; ++line)
        preface += "These are the terms of use.\n";
    for (const std::string text : {"type octile\nheight 2\nwidth 3\nmap\n..T\n@..\n",
                                   "  cell  ,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0\n"})
        EXPECT_EQ(rowsRead(preface + text), rowsRead(text));
}

TEST(Judging, OldCodePagesKeepTheirSymbolsApart) {
    EXPECT_THAT(rowsRead("Labyrinthe "
                         "carr\xE9\n\xDB\xDB\xDB\xDB\xDB\xDB\n\xDBS\xFA\xFAG\xDB\n\xDB\xFA\xDB\xFA"
                         "\xFA\xDB\n\xDB\xDB\xDB\xDB\xDB\xDB\n"),
                ElementsAre("++++++", "+S  G+", "+ +  +", "++++++"));
}

} // namespace

} // namespace turtlemaze
