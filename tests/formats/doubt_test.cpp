#include "formats/samples.hpp"
#include "formats/writers.hpp"
#include "helpers/helpers.hpp"
#include "maze/generate.hpp"

#include <rapidcheck/gtest.h>

namespace turtlemaze {

namespace {

/// The mazes that the answers to a file's question give, each of which must settle it.
std::vector<Rows> answersFor(const std::string& text) {
    std::vector<Rows> mazes;
    const std::optional<Doubt> doubt = readMazeOrDoubt(text).doubt;
    EXPECT_TRUE(doubt) << text;
    for (const Candidate& candidate : doubt ? doubt->candidates : std::vector<Candidate>())
        EXPECT_EQ(
            errorFrom([&] { mazes.push_back(rowsOf(*readMaze(text, candidate.options).maze)); }),
            "")
            << text << flagsLine(candidate.options);
    return mazes;
}

// Each row names a file, what must become of it, and the flags, size and least cost that are right.
TEST(Doubt, EveryRowOfTheExpectedTableHolds) {
    const std::filesystem::path folder = PROJECT_FOLDER "/tests/formats/doubtful";
    const Rows table = split(contentsOf(folder / "expected.tsv"));
    ASSERT_GT(table.size(), 10U);
    for (const std::string& line : std::span(table).subspan(1)) {
        const Rows fields = split(line, '\t');
        SCOPED_TRACE(fields[0]);
        const auto solve = [&](const std::string& flags) {
            Rows words = split("-a dijkstra --json" + flags, ' ');
            words.insert(words.begin(), {"solve", folder / fields[0]});
            return run(words);
        };
        const auto expectRight = [&](const Outcome& outcome, bool hasItsEnds) {
            ASSERT_EQ(outcome.status, 0) << outcome.err;
            EXPECT_EQ(outcome.json()["rows"].dump(), fields[3]);
            EXPECT_EQ(outcome.json()["cols"].dump(), fields[4]);
            if (hasItsEnds && fields[5] != "-") {
                EXPECT_EQ(outcome.json()["cost"].dump(), fields[5]);
            }
        };
        const Outcome plain = solve("");
        if (fields[1] == "refuse" || (fields[1] == "ask" && plain.status == 2)) {
            EXPECT_EQ(plain.status, 2);
            EXPECT_EQ(plain.out, "");
            EXPECT_THAT(plain.err, HasSubstr(fields[1] == "ask" ? "\n    --" : "line 2, column 3"));
        } else {
            expectRight(plain, fields[1] != "hint");
            EXPECT_THAT(fields[2], Not(HasSubstr("--pick")));
        }
        if (!fields[2].empty())
            expectRight(solve(' ' + fields[2]), true);
    }
}

TEST(Doubt, SymbolsWithNoRoleAreAskedAboutUnlessTheyAreASquareOrTwo) {
    EXPECT_THAT(answersFor("#######\n#S~~ G#\n# ~ ~ #\n#######\n"),
                ElementsAre(Rows{"+++++++", "+S   G+", "+     +", "+++++++"},
                            Rows{"+++++++", "+S++ G+", "+ + + +", "+++++++"},
                            Rows{"+++++++", "+S22 G+", "+ 2 2 +", "+++++++"}));
    EXPECT_THAT(withFlags(warningsOf(readMaze("#######\n#S~  G#\n#   ~ #\n#######\n"))),
                ElementsAre(HasSubstr("'~' (line 2, column 3) was taken as floor")));
}

TEST(Doubt, TerrainIsNeverTakenForWallsOrGoals) {
    for (const std::string text :
         {"#########\n#A ww  m#\n# wmm w #\n#  m w B#\n#########\n",
          "#########\n#S.gg..g#\n#.g#g#.g#\n#g...g..#\n#########\n",
          "#########\n#S.GG..G#\n#.G#G#.G#\n#G...G.E#\n#########\n",
          "#########\n#SwwwwwG#\n#.#####.#\n#.......#\n#########\n",
          "#########\n#SwwwggG#\n#.#####.#\n#.......#\n#########\n",
          "ggmmwwgg\ngmmwwggg\nggmwgggm\nmggwwgmm\n",
          "1 1 1 1 1 1\n1 0 2 2 0 1\n1 0 1 0 2 1\n1 3 0 3 0 1\n1 1 1 1 1 1\n"})
        EXPECT_GE(answersFor(text).size(), 3U);
}

TEST(Doubt, ReadingsThatAreAboutAsPlausibleAreBothOffered) {
    EXPECT_THAT(answersFor("S 1 1 1\n0 1 1 1\n0 0 0 1\n0 0 0 G\n"),
                testing::UnorderedElementsAre(Rows{"S+++", " +++", "   +", "   G"},
                                              Rows{"S   ", "+   ", "+++ ", "+++G"}));
    EXPECT_THAT(answersFor("ooooooo\n@###ooo\nooo#o#o\nooo###%\nooooooo\n"), testing::SizeIs(2));
    EXPECT_THAT(answersFor("S,4,999,7,2\n3,1,999,2,8\n5,2,6,1,3\n2,999,4,4,G\n"),
                Contains(Rows{"S4+72", "3 +28", "526 3", "2+44G"}));
}

TEST(Doubt, InkThatWallsNothingInMayBeTheWay) {
    EXPECT_THAT(answersFor("S####    \n  # #    \n  # ###  \n  #   #  \n      ##G\n"),
                Contains(Rows{"S    ++++", "++ + ++++", "++ +   ++", "++ +++ ++", "++++++  G"}));
    // A straight wall is no track, and nor is one that the ends stand apart from.
    EXPECT_FALSE(readMazeOrDoubt("   #   \n   #   \n  S#G  \n   #   \n   #   \n").doubt);
    EXPECT_FALSE(readMazeOrDoubt("S   #    \n    #    \n    ###  \n         \n        G\n").doubt);
}

TEST(Doubt, UnderscoresBetweenBarsMayBeWall) {
    EXPECT_THAT(
        answersFor(
            "_ _________\n|  ||     |\n|_  |  || |\n||     |_ |\n|| |||    |\n|__||___| |\n"),
        testing::SizeIs(testing::Ge(2U)));
}

TEST(Doubt, AGIsAGhostOnlyWhereThereIsADotToEat) {
    EXPECT_THAT(readMaze("%%%%%%\n%PG  %\n%%%%%%\n").maze->goals(), ElementsAre(Point::at(1, 2)));
    EXPECT_THAT(readMaze("%%%%%%\n%PG .%\n%%%%%%\n").maze->goals(), ElementsAre(Point::at(1, 4)));
}

TEST(Doubt, ARowOfDigitsAndBlanksDoesNotPartTwoMazes) {
    const MazeFile file =
        readMaze("G5558585\n3 3533 3\n+  5 35\n  338 58\n53383885\n38 583 8\n8 88 58\n35  555S\n");
    EXPECT_EQ(file.maze->rows(), 8);
    EXPECT_EQ(file.maze->cols(), 8);
}

TEST(Doubt, LoneNumbersAndADashPartMazesEvenIfTheyAreTheSame) {
    const std::string one = "3\n2, 0, 1, 1\n1, 1, 1, 1\n0, 0, 1, 0\n0\n3\n-\n";
    EXPECT_THAT(errorFrom([&] { readMaze(one + one); }), HasSubstr("2 mazes"));
}

TEST(Doubt, ARowOfFloorDoesNotPartAMazeWithOneStartOrOneSize) {
    EXPECT_EQ(readMaze("S  + \n +   \n+++ +\n\n+ +++\n   + \n +  G\n").maze->rows(), 7);
    EXPECT_EQ(readMaze("7 5\ns  * \n *   \n*** *\n\n* ***\n   * \n *  f\n").maze->rows(), 7);
}

TEST(Doubt, ARowThatLooksLikeWordsDoesNotPartTwoMazes) {
    EXPECT_EQ(
        readMaze("8 5\n* ff \nf** s\n*  * \nff f \n**   \n *   \nffff \nf ff \n").maze->rows(), 8);
}

TEST(Doubt, ANumberThatMayBeNoWallIsAskedAbout) {
    EXPECT_THAT(answersFor("S 0 -1 4 7\n3 0 -1 0 2\n5 6 0 8 3\n-1 2 9 0 G\n"),
                Contains(Rows{"S +47", "3 + 2", "56 83", "+29 G"}));
    EXPECT_THAT(
        answersFor("-1 -1 -1 -1 -1\n-1 -2 4 -3 -1\n-1 3 -1 2 -1\n-1 5 6 -3 -1\n-1 -1 -1 -1 -1\n"),
        testing::SizeIs(3));
}

TEST(Doubt, EveryAnswerCanBePastedIntoAShell) {
    const ScratchFolder folder;
    const std::string file =
        folder.write("odd.txt", "########\n#S'-- G#\n# $' $-#\n# ' $  #\n########\n");
    const Rows lines = split(run({"solve", file}).err);
    ASSERT_EQ(lines.size(), 4U);
    EXPECT_THAT(lines[0], AllOf(HasSubstr("odd.txt"), HasSubstr("'$' (3 squares)")));
    for (const std::string& flags : std::span(lines).subspan(1))
        EXPECT_EQ(shell("\"$PROGRAM\" info " + file + flags + '\n').status, 0) << flags;
}

TEST(Doubt, NoCommandWorksOnADoubtfulFile) {
    const ScratchFolder folder;
    const std::string file = folder.write("odd.txt", "#######\n#S~~ G#\n# ~ ~ #\n#######\n");
    for (const Rows& words : std::vector<Rows>{{"solve", file},
                                               {"info", file},
                                               {"menu", file},
                                               {"convert", file, "-o", folder / "a.txt"},
                                               {"export", file, "-o", folder / "a.png"},
                                               {"worksheet", file, "-o", folder / "a.pdf"},
                                               {"check", file, file},
                                               {"run", file, folder.write("a.py", "print(1)\n")}}) {
        const Outcome outcome = run(words);
        EXPECT_EQ(outcome.status, 2) << words[0];
        EXPECT_THAT(outcome.err, HasSubstr("--role '~=wall'")) << words[0];
    }
}

RC_GTEST_PROP(Doubt, EachOfSeveralMazesCanBePicked, (unsigned seed)) {
    std::mt19937 random(seed);
    const unsigned between = random() % 8;
    const unsigned drawn = random() % 3;
    std::vector<Rows> mazes(2 + random() % 3);
    std::string text = between == 2 ? fmt::format("{}\n", mazes.size()) : "";
    for (Rows& rows : mazes) {
        rows = rowsOf(generateMaze({7 + 2 * static_cast<int>(random() % 3),
                                    9 + 2 * static_cast<int>(random() % 3), "wilson", random()}));
        const std::array<std::string, 8> headings = {
            "\n",
            fmt::format("Maze {}\n", &rows - mazes.data() + 1),
            fmt::format("{} {}\n", rows.size(), rows[0].size()),
            "\n\n# another\n",
            "-----\n",
            "\nThe next:\n```\n",
            "%%\n",
            fmt::format("{}:\n", &rows - mazes.data() + 1)};
        text += headings[between];
        for (const std::string& row : rows) {
            for (const char square : row)
                text += drawn == 0   ? std::string{square}
                        : drawn == 1 ? std::string{square == '+'   ? '#'
                                                   : square == ' ' ? '.'
                                                                   : square}
                                     : std::string{square == '+'   ? '1'
                                                   : square == ' ' ? '0'
                                                                   : square,
                                                   ' '};
            text += '\n';
        }
        text += between == 5 ? "```\n" : "";
    }
    RC_LOG() << text;
    RC_ASSERT(errorFrom([&] {
                  readMaze(text);
              }).ends_with(fmt::format("It holds {} mazes.", mazes.size())));
    for (std::size_t pick = 1; pick <= mazes.size(); ++pick) {
        const MazeFile file = readMaze(text, {.pick = pick});
        RC_ASSERT(rowsOf(*file.maze) == mazes[pick - 1]);
        RC_ASSERT(warningsOf(file).empty());
    }
}

TEST(Doubt, AProgramsSeveralArraysArePickedAmongToo) {
    EXPECT_THAT(
        answersFor("easy = ['#####', '#S G#', '#####']\nsteps = [[0, 1], [1, 0]]\nhard = ['#####', "
                   "'#G#S#', '#   #', '#####']\n"),
        ElementsAre(Rows{"+++++", "+S G+", "+++++"}, Rows{"+++++", "+G+S+", "+   +", "+++++"}));
}

TEST(Doubt, AMazeWithItsSolutionOrABlankRowIsOneMaze) {
    EXPECT_EQ(readMaze("#####\n#S  #\n###G#\n\nSolved:\n#####\n#S**#\n###G#\n").mazesInFile, 1U);
    EXPECT_EQ(readMaze("#######\n#S#   #\n# # # #\n\n# # # #\n#   #G#\n#######\n").maze->rows(), 7);
}

TEST(Doubt, APickMustBeThereAndMustNotReplaceTheOthers) {
    const ScratchFolder folder;
    const std::string text = "#####\n#S G#\n#####\n\n#####\n#S S#\n#####\n";
    const std::string file = folder.write("two.txt", text);
    EXPECT_THAT(run({"solve", file, "--pick", "3"}).err, HasSubstr("from 1 to 2"));
    EXPECT_THAT(run({"solve", file, "--pick", "2"}).err, HasSubstr("line 6, column 4"));
    EXPECT_THAT(run({"solve", "garden", "--pick", "2"}).err, HasSubstr("only one maze"));
    EXPECT_EQ(run({"solve", "garden", "--pick", "1"}).status, 0);
    EXPECT_EQ(run({"convert", file, "--pick", "1", "-o", file}).status, 2);
    EXPECT_EQ(contentsOf(file), text);
}

RC_GTEST_PROP(Doubt, CodesForACellsWallsAreReadUnderAnyConvention, (unsigned seed)) {
    std::mt19937 random(seed);
    const Maze maze = generateMaze({11, 15, "wilson", random()});
    std::array bits = {1, 2, 4, 8};
    std::ranges::shuffle(bits, random);
    const bool bitIsWall = random() % 2 == 0;
    std::string text;
    for (int row = 1; row < maze.rows(); row += 2) {
        for (int col = 1; col < maze.cols(); col += 2) {
            int code = 0;
            for (const Direction side : compassOrder)
                code += maze.isWall(Point::at(row, col).neighbour(side)) == bitIsWall
                            ? bits[static_cast<int>(side)]
                            : 0;
            text += std::to_string(code) + (col + 2 < maze.cols() ? ' ' : '\n');
        }
    }
    RC_LOG() << text;
    RC_ASSERT((readMaze(text).maze->terrain() == maze.terrain()));
}

TEST(Notes, ATerminalGetsOneQuietLineAndAWarningForWhatToCheck) {
    const ScratchFolder folder;
    const std::string rows = "1,1,1,1,1\n1,S,0,G,1\n1,1,1,1,1\n";
    const Outcome quiet = run({"solve", folder.write("a.csv", "My maze\n" + rows), "--json"});
    EXPECT_EQ(quiet.json()["notes"].size(), 2U);
    EXPECT_THAT(split(quiet.err),
                ElementsAre(AllOf(StartsWith("note: "), HasSubstr("read as csv, 3 by 5: wall '1'")),
                            StartsWith("Recursive")));
    EXPECT_THAT(split(run({"solve", folder.write("b.csv", "4,4\n" + rows)}).err),
                Contains(AllOf(StartsWith("warning: "), HasSubstr("says 4 by 4"))));
    EXPECT_THAT(run({"solve", "garden"}).err, StartsWith("Recursive"));
}

} // namespace

} // namespace turtlemaze
