#include "debugger/planting.hpp"
#include "debugger/testing/shrink.hpp"
#include "debugger/testing/test_mazes.hpp"
#include "debugger/testing/test_program.hpp"
#include "formats/writers.hpp"
#include "maze/generate.hpp"
#include "search/running.hpp"

namespace turtlemaze {

namespace {

using Testing = Planting;

bool isSolvable(const Maze& maze) {
    const ScratchFolder folder;
    return run({"solve", folder.write("maze.txt", writeTurtle(maze)), "-a", "bfs"}).status == 0;
}

TEST(Shrinking, KeepsTheFailureAndLeavesNoSquareToSpare) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        // As a search without East fails: wherever the goal lies that way.
        const auto fails = [](const Maze& maze) {
            return maze.goals().front().col() > maze.start().col() && isSolvable(maze);
        };
        const Maze smallest = shrink(generateMaze({.rows = 9, .cols = 11, .seed = seed}), fails);
        EXPECT_TRUE(fails(smallest));
        EXPECT_EQ(smallest.openSquares(), 2U) << writeTurtle(smallest);
    }
}

TEST(TestMazes, FollowTheSeedAndOneHasNoPath) {
    const auto textsOf = [](std::uint64_t seed) {
        Rows texts;
        for (const TestMaze& one : mazesToTest(Family(), 40, seed, false))
            texts.push_back(writeTurtle(one.maze));
        return texts;
    };
    EXPECT_EQ(textsOf(1).size(), 40U);
    EXPECT_EQ(textsOf(1), textsOf(1));
    EXPECT_NE(textsOf(1), textsOf(2));
    EXPECT_EQ(std::ranges::count_if(mazesToTest(Family(), 40, 1, false),
                                    [](const TestMaze& one) { return !isSolvable(one.maze); }),
              1);
}

TEST(TestJournals, ATestThatIsBrokenOffAtEveryRunMakesEachOnlyOnce) {
    int runs = 0;
    const Execute printsPath = [&](const Maze& maze, const Handout& handout) {
        ++runs;
        std::string visits;
        for (const Point square : traceOf(maze, {&searchNamed("bfs")}).visits(maze))
            visits += fmt::format("{} {}\n", square.row(), square.col());
        return Execution{.handout = handout, .printout = Printout(visits)};
    };
    const TestPlan plan{.method = {&searchNamed("bfs")}, .mayInferSearch = false, .mazes = 8};
    Progress progress;
    const TestResult whole = testProgram(printsPath, plan, progress);
    const int runsOfWhole = std::exchange(runs, 0);

    TestJournal journal;
    std::optional<TestResult> resumed;
    while (!resumed) {
        const int runsBefore = runs;
        try {
            resumed = testProgram(
                [&](const Maze& maze, const Handout& handout) {
                    return runs == runsBefore ? printsPath(maze, handout) : throw Cancelled();
                },
                plan, progress, &journal);
        } catch (const Cancelled&) {
            ASSERT_LE(runs, runsOfWhole);
        }
    }
    EXPECT_EQ(runs, runsOfWhole);
    EXPECT_EQ(resumed->explanation, "It passes all 8 mazes as Queue (BFS).");
    EXPECT_EQ(resumed->explanation, whole.explanation);
}

TEST_F(Testing, ACorrectProgramPassesAndItsSearchIsFound) {
    for (const auto& [name, search] :
         {std::pair("or_chain.py", "recursive"), std::pair("look_first.py", "recursive"),
          std::pair("queue_loop.py", "bfs"), std::pair("stack_loop.cpp", "dfs")}) {
        const nlohmann::json result = tested(plant(name));
        EXPECT_EQ(result["verdict"], "passed") << result;
        EXPECT_EQ(result["algorithm"], search);
        EXPECT_EQ(result["passed"], 40);
        EXPECT_FALSE(result.contains("maze"));
    }
}

TEST_F(Testing, WithNoSearchNamedALoopIsWhatItsContainerOrItsNameSays) {
    const auto marking = [&](const std::string& name, const std::string& pop) {
        plant("or_chain.py");
        return tested(folder.write("loop.py", fmt::format(R"(from turtle_maze import *
def {0}(maze):
    waiting = [maze.start]
    while waiting:
        r, c = waiting.{1}
        if maze.found_goal(r, c):
            return maze.update_position(r, c, PART_OF_PATH)
        if maze[r][c] not in (OBSTACLE, TRIED):
            maze.update_position(r, c, TRIED)
            waiting += [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
{0}(TurtleMaze("maze.txt"))
)",
                                                          name, pop)) +
                      " --mazes 13");
    };
    EXPECT_EQ(marking("search", "pop(0)")["explanation"], "It passes all 13 mazes as Queue (BFS).");
    EXPECT_EQ(marking("search", "pop()")["explanation"], "It passes all 13 mazes as Stack (DFS).");
    EXPECT_EQ(marking("bfs", "pop()")["mistake"], "a stack for a queue");
}

TEST_F(Testing, TheSavedMazeIsSmallAndBreaksItInTheSameWay) {
    const std::string file = plant("or_chain.py", "row, col + 1)", "row, col - 1)");
    const std::string saved = folder / "smallest.txt";
    const nlohmann::json result = tested(file + " -o " + saved);
    EXPECT_EQ(result["maze"], contentsOf(saved));
    EXPECT_LE(mazeOf(split(contentsOf(saved)))->openSquares(), 3U);
    const Outcome again = ran("--json " + saved + ' ' + file);
    EXPECT_EQ(again.status, 1);
    EXPECT_EQ(again.json()["mistake"], result["mistake"]);
    EXPECT_EQ(again.json()["line"], changedLine);
}

TEST_F(Testing, OneThatIdlesAfterItsSearchIsStillTestedOnEveryMaze) {
    const auto idling = [&](const std::string& file) {
        folder.write("or_chain.py", contentsOf(file) + "while True:\n    pass\n");
        return tested(file + " --mazes 9 --timeout 1");
    };
    EXPECT_EQ(idling(plant("or_chain.py"))["passed"], 9);
    // This shows only on a maze of one row, which the first is not.
    const std::string picky = "== OBSTACLE or len(maze.squares) == 3";
    EXPECT_EQ(idling(plant("or_chain.py", "== OBSTACLE", picky))["verdict"], "wrong");
}

TEST_F(Testing, LeavingTheStartersMazeClassBehindChangesNoResult) {
    const std::string file = plant("or_chain.py", "row, col - 1)", "row + 1, col)");
    const nlohmann::json whole = tested(file + " --mazes 13");
    std::filesystem::remove(folder / "turtle_maze.py");
    EXPECT_EQ(tested(file + " --mazes 13"), whole);
}

TEST_F(Testing, ItSavesNoMazeOverTheProgram) {
    const std::string file = plant("or_chain.py", "return found", "return True");
    EXPECT_EQ(run({"test", file, "-o", file}).status, 2);
    EXPECT_THAT(contentsOf(file), HasSubstr("def search_from"));
}

TEST_F(Testing, ANotebookRunsAndItsMistakeHasACell) {
    const auto notebookOf = [&](const std::string& file) {
        const std::string source = contentsOf(file);
        const std::size_t main = source.find("maze = TurtleMaze");
        const auto cell = [](const char* type, const std::string& text) {
            return nlohmann::json{{"cell_type", type}, {"source", text}};
        };
        return folder.write(
            "lab.ipynb",
            nlohmann::json{
                {"cells",
                 {cell("markdown", "# My lab"), cell("code", "%matplotlib inline\n!pip install x"),
                  cell("code", source.substr(0, main)), cell("code", source.substr(main))}}}
                .dump());
    };
    EXPECT_EQ(tested(notebookOf(plant("or_chain.py")) + " --mazes 3")["verdict"], "passed");
    const std::string wrong = notebookOf(plant("or_chain.py", "return found", "return True"));
    EXPECT_THAT(shell("\"$PROGRAM\" test " + wrong).out,
                HasSubstr(fmt::format("line {} of cell 2", changedLine)));
}

TEST_F(Testing, AMenuGetsItsAnswersOnEveryMazeAndIsBuiltOnce) {
    const std::string file =
        plant("stack_loop.cpp", "int main() {",
              "int main() {\n    int choice = 0;\n    if (!(std::cin >> choice) || choice != 2)\n"
              "        return 3;");
    // The compiler can keep a count only outside the sandbox.
    const std::string compiler = folder.write(
        "counting-c++", fmt::format("#!/bin/sh\ncase \"$*\" in *stack_loop.cpp*) echo >>{};; esac\n"
                                    "exec c++ \"$@\"\n",
                                    folder / "builds"));
    std::filesystem::permissions(compiler, std::filesystem::perms::owner_all);
    EXPECT_EQ(tested(file + " --no-sandbox", "echo 2 | CXX=" + compiler)["passed"], 40);
    EXPECT_EQ(contentsOf(folder / "builds"), "\n");
}

TEST_F(Testing, RaisingThatThereIsNoPathIsNoCrashUnlessThereIsOne) {
    const std::string raising = "raise Exception('no solution')";
    EXPECT_EQ(tested(plant("queue_loop.py", "return False", raising))["passed"], 40);
    EXPECT_EQ(tested(plant("queue_loop.py", "continue", raising) + " -a bfs")["verdict"], "wrong");
}

TEST_F(Testing, AProgramMayReadItsMazeFromItsInput) {
    EXPECT_EQ(tested(plant("queue_loop.py", "open(sys.argv[1])", "sys.stdin"))["passed"], 40);
    const std::string cpp = plant("stack_loop.cpp", "std::ifstream file(\"maze.txt\")",
                                  "std::istream& file = std::cin");
    EXPECT_EQ(tested(cpp + " --mazes 3")["passed"], 3);
}

TEST_F(Testing, OneThatCountsOnTheLengthOfItsCoursesHeaderGetsSuchHeaders) {
    const std::string file =
        plant("stack_loop.cpp", "(\"maze.txt\");", "(\"maze1.txt\");\n file.ignore(4);");
    std::string source = contentsOf(file);
    for (const auto& [turtle, cecs] :
         {std::pair("'+'", "'*'"), std::pair("'S'", "'s'"), std::pair("'G'", "'f'")})
        for (std::size_t at = 0; (at = source.find(turtle)) != std::string::npos;)
            source.replace(at, 3, cecs);
    const std::string like = folder.write("maze1.txt", "3 5\n*****\n*s f*\n*****\n");
    const nlohmann::json result =
        tested(folder.write("stack_loop.cpp", source) + " --like " + like);
    EXPECT_EQ(result["passed"], 40) << result;
    EXPECT_THAT(result["warnings"].dump(), HasSubstr("numbers of digits"));
}

TEST_F(Testing, LikeGivesTheMazesAFormatOfTheStudentsOwn) {
    const std::string file = plant("queue_loop.py", "!= \"+\"", "!= \"#\"");
    const std::string like = folder.write("own.txt", "#######\n#S  # #\n# #  G#\n#######\n");
    EXPECT_EQ(tested(file + " -a bfs --like " + like)["passed"], 40);
}

} // namespace

} // namespace turtlemaze
