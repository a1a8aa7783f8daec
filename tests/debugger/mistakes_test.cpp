// The line to light is known from where the mistake was planted.
#include "debugger/planting.hpp"

namespace turtlemaze {

namespace {

struct Planted {
    const char* name;
    const char* program;
    const char* from;
    const char* to;
    const char* mistake;
    std::vector<int> lines = {0}; ///< any that may be lit, from the first that was changed
    const char* search = "recursive";
};

void PrintTo(const Planted& planted, std::ostream* out) {
    *out << planted.name;
}

class Mistakes : public Planting, public testing::WithParamInterface<Planted> {};

TEST_P(Mistakes, IsNamedOnItsLineInTwoShortSentences) {
    const Planted& planted = GetParam();
    const std::string file = plant(planted.program, planted.from, planted.to);
    const nlohmann::json result = tested(file + " --mazes 13 -a " + planted.search);
    ASSERT_EQ(result["verdict"], "wrong") << result;
    EXPECT_EQ(result["mistake"], planted.mistake) << result;
    EXPECT_THAT(planted.lines, Contains(result.value("line", -100) - changedLine)) << result;
    EXPECT_EQ(result.value("source", ""), file);
    const std::string words = result["explanation"];
    EXPECT_LE(split(words, ' ').size(), 45U) << words;
    EXPECT_THAT(words, HasSubstr("handout"));
}

const std::vector<Planted> planted = {
    {"NoReturn", "or_chain.py", "    return found", "    found", "a result that is not returned"},
    {"BareReturn", "or_chain.py", "return True", "return", "a result that is not returned"},
    {"Ignored", "if_chain.py", "found = explore(maze, row + 1", "explore(maze, row + 1",
     "a result that is ignored"},
    {"Overwritten", "if_chain.py", "    if not found:\n    ", "", "a result that is overwritten"},
    {"AlwaysTrue", "or_chain.py", "return found", "return True", "success without the goal"},
    {"AlwaysFalse", "or_chain.py", "return found", "return False", "failure in spite of the goal"},
    {"NoWallTest", "or_chain.py", "== OBSTACLE", "== '#'", "walks through walls"},
    {"WrongGoalTest", "or_chain.py", "maze.found_goal(row, col)", "maze.found_goal(0, 0)",
     "a base case that is wrong"},
    {"GoalTestSwapped", "or_chain.py", "found_goal(row, col)", "found_goal(col, row)",
     "rows and columns swapped"},
    {"LaterOverwritten", "if_chain.py",
     "    if not found:\n        found = explore(maze, row, col - 1)",
     "    found = explore(maze, row, col - 1)", "a result that is overwritten"},
    {"HelperShunsGoal", "look_first.py", "in \" G\"", "in \" \"", "a missing direction"},
    {"Compared", "if_chain.py", "found = explore(maze, row + 1", "found == explore(maze, row + 1",
     "a result that is ignored"},
    {"Elif", "if_chain.py", "    if not found:\n        found = explore(maze, row, col - 1)",
     "    elif not found:\n        found = explore(maze, row, col - 1)", "a missing direction"},
    {"ReturnInLoop",
     "queue_loop.py",
     "    return False",
     "        return False",
     "stops early",
     {0},
     "bfs"},
    {"CppFailsAtGoal",
     "stack_loop.cpp",
     "return true;",
     "return false;",
     "failure in spite of the goal",
     {0},
     "dfs"},
    {"CppAlwaysTrue",
     "stack_loop.cpp",
     "return false;",
     "return true;",
     "success without the goal",
     {0},
     "dfs"},
    {"CrumbBeforeItsTest",
     "or_chain.py",
     "    if maze[row][col] in (TRIED",
     "    maze.update_position(row, col, TRIED)\n    if maze[row][col] in (TRIED",
     "a base case in the wrong place",
     {0, 1}},
    {"LateCrumb",
     "look_first.py",
     "        self.maze.update_position(row, col, TRIED)\n"
     "        for dr, dc in [(-1, 0), (1, 0), (0, -1), (0, 1)]:\n"
     "            if self.is_open(row + dr, col + dc):\n"
     "                if self.walk(row + dr, col + dc):\n"
     "                    self.maze.update_position(row, col, PART_OF_PATH)\n"
     "                    return True\n",
     "        for dr, dc in [(-1, 0), (1, 0), (0, -1), (0, 1)]:\n"
     "            if self.is_open(row + dr, col + dc):\n"
     "                if self.walk(row + dr, col + dc):\n"
     "                    self.maze.update_position(row, col, PART_OF_PATH)\n"
     "                    return True\n"
     "        self.maze.update_position(row, col, TRIED)\n",
     "a breadcrumb dropped too late",
     {5}},
    {"CrumbElsewhere", "or_chain.py", "(row, col, TRIED)", "(row + 1, col, TRIED)",
     "a mark on the wrong square"},
    {"CrumbUntested", "or_chain.py",
     "(TRIED, DEAD_END):", "(DEAD_END,):", "a breadcrumb that is not tested"},
    {"Diagonal", "or_chain.py", "row + 1, col)", "row + 1, col + 1)", "a wrong direction"},
    {"Repeated", "or_chain.py", "row, col + 1)", "row, col - 1)", "a repeated direction"},
    {"Swapped", "if_chain.py", "(maze, row + 1, col)", "(maze, col, row + 1)",
     "rows and columns swapped"},
    {"DeadAsPath", "if_chain.py", "col, DEAD_END)", "col, PART_OF_PATH)",
     "path and dead end swapped"},
    {"NoDeadEnds", "or_chain.py", "maze.update_position(row, col, DEAD_END)", "pass",
     "dead ends that are not marked"},
    {"NoPath",
     "if_chain.py",
     "    if found:\n        maze.updatePosition(row, col, PART_OF_PATH)",
     "    if found:\n        pass",
     "a path that is not marked",
     {1}},
    {"WrongEnd", "queue_loop.py", "popleft()", "pop()", "a stack for a queue", {0}, "bfs"},
    {"CppNoEast",
     "stack_loop.cpp",
     "isOpen(maze[y][x + 1])",
     "isOpen(maze[y][x - 1])",
     "a missing direction",
     {0},
     "dfs"},
    {"CppGoalFails", "recursion.cpp", "return true;", "return false;",
     "failure in spite of the goal"}};

INSTANTIATE_TEST_SUITE_P(Planted, Mistakes, testing::ValuesIn(planted),
                         [](const auto& test) { return test.param.name; });

using Debugger = Planting;

TEST_F(Debugger, PythonsSilentMinusOneIsNamed) {
    const std::string maze = folder.write("open.txt", ".S..\n.++.\n...G\n");
    const nlohmann::json result =
        ran("--json " + maze + ' ' + plant("queue_loop.py") + " -a bfs").json();
    EXPECT_EQ(result["mistake"], "walks off the edge") << result;
    EXPECT_THAT(result["explanation"], HasSubstr("Python reads -1 as the other end"));
}

TEST_F(Debugger, ALineOfAnotherFileComesWithThatFile) {
    const std::string search = plant("or_chain.py", "return found", "return True");
    const nlohmann::json result = tested(folder.write("main.py", "import or_chain\n"));
    EXPECT_EQ(result["line"], changedLine);
    EXPECT_EQ(result["source"], search);
}

TEST_F(Debugger, WhereTheCauseIsUnknownNoLineIsLit) {
    const std::string file =
        folder.write("guess.py", "import sys\nopen(sys.argv[1]).read().strip('+' 'S' 'G')\n"
                                 "print('@mark 1 1\\n@mark 1 2\\n@mark 2 2')\n");
    const nlohmann::json result =
        ran("--json " + folder.write("m.txt", "++++++\n+S  G+\n++++++\n") + ' ' + file).json();
    EXPECT_EQ(result["verdict"], "wrong");
    EXPECT_THAT(result["explanation"], HasSubstr("2, 2"));
    EXPECT_FALSE(result.contains("line"));
}

TEST_F(Debugger, AnUntouchedKitIsNotWrittenYet) {
    for (const auto& [language, main] :
         {std::pair("python", "solver.py"), std::pair("cpp", "solver.cpp")}) {
        const std::filesystem::path kit = folder / language;
        ASSERT_EQ(run({"kit", language, kit}).status, 0);
        const nlohmann::json result =
            ran(fmt::format("--json {} {}", (kit / "maze.txt").string(), (kit / main).string()))
                .json();
        EXPECT_EQ(result["verdict"], "unreadable");
        EXPECT_THAT(result["explanation"], HasSubstr("not written yet. Begin with"));
        EXPECT_FALSE(result.contains("line"));
    }
}

TEST_F(Debugger, TheKitsMazeCatchesASearchThatAlwaysSucceeds) {
    const std::string file = plant("or_chain.py", "return found", "return True");
    EXPECT_EQ(ran("--json " PROJECT_FOLDER "/kit/maze.txt " + file).json()["verdict"], "wrong");
}

TEST_F(Debugger, ASavedTraceHasTheRealValuesAndKeepsItsVerdict) {
    const std::string maze = folder.write("m.txt", "+++++\n+S G+\n+++++\n");
    const std::string trace = folder / "run.trace";
    ran(maze + ' ' + plant("or_chain.py", "    return found", "    found") + " -o " + trace);
    const Rows lines = split(contentsOf(trace));
    for (const char* line : {"@local row 1", "@local col 3", "@local found True",
                             "@return true True", "@return false None"})
        EXPECT_THAT(lines, Contains(line));
    EXPECT_EQ(run({"check", maze, trace, "--json"}).json()[0]["verdict"], "wrong");
}

TEST_F(Debugger, OfCppItShowsNoValueThatItCannotSee) {
    const std::string trace = folder / "run.trace";
    ran(folder.write("m.txt", "+++++\n+S G+\n+++++\n") + ' ' + plant("recursion.cpp") + " -o " +
        trace);
    std::size_t returns = 0;
    for (const std::string& line : split(contentsOf(trace))) {
        if (line.starts_with("@return")) {
            EXPECT_THAT(line, EndsWith(" ?"));
            ++returns;
        }
    }
    EXPECT_GT(returns, 0U);
}

// The whole measure is in docs/performance.md.
TEST_F(Debugger, SeededMutantsAreCaughtAndTheirLinesLit) {
    const Outcome outcome = shell(
        "cd " PROJECT_FOLDER "/tests/debugger && ./mutate \"$PROGRAM\" programs/index.tsv --each 3 "
        "--jobs 1 --only 'chain|first|queue'");
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr("4 correct passed"));
}

} // namespace

} // namespace turtlemaze
