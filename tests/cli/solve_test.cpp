#include "disk/read_files.hpp"
#include "helpers/helpers.hpp"
#include "platform/desktop.hpp"

namespace turtlemaze {

namespace {

class Solve : public testing::Test {
protected:
    Outcome solve(const std::string& text, std::vector<std::string> options = {}) {
        options.insert(options.begin(), {"solve", folder.write("maze.txt", text)});
        return run(options);
    }

    ScratchFolder folder;
    const std::string fork = "+++++\n+ + +\n+S  +\n+++G+\n";
};

TEST_F(Solve, MarksPathAndDeadEnds) {
    const Outcome outcome = solve(fork);
    EXPECT_EQ(outcome.out, "+++++\n+-+-+\n+OOO+\n+++O+\n");
    EXPECT_EQ(outcome.err, "Recursive: solved in 3 moves, expanded 5, calls 19\n");
    EXPECT_EQ(outcome.status, 0);
}

TEST_F(Solve, DotsAFrontierSearchAndLeavesTheGoal) {
    EXPECT_EQ(solve(fork, {"-a", "dfs"}).out, "+++++\n+ + +\n+...+\n+++G+\n");
    EXPECT_EQ(solve("3 5\n*****\n*s f*\n*****", {"-a", "bfs"}).out, "*****\n*..f*\n*****\n");
    EXPECT_EQ(solve("++++\n+S  \n++++\n", {"-a", "bfs"}).out, "++++\n+.. \n++++\n");
}

TEST_F(Solve, ListsVisitsAndPath) {
    EXPECT_EQ(solve(fork, {"--show", "visits"}).out, "2 1\n1 1\n2 2\n2 3\n1 3\n3 3\n");
    EXPECT_EQ(solve(fork, {"--show", "path"}).out, "2 1\n2 2\n2 3\n3 3\n");
    EXPECT_EQ(solve(fork, {"--show", "none"}).out, "");
}

TEST_F(Solve, PrintsJson) {
    EXPECT_EQ(solve(fork, {"--json"}).json(),
              R"({"format":"turtle","rows":4,"cols":5,"start":[2,1],"algorithm":"recursive",
        "solved":true,"moves":3,"cost":3,"expanded":5,"calls":19,"depth":5,"ending":"solved","notes":[]})"_json);
    const Outcome closed = solve("+++\n+S+\n+++\n", {"--json", "-a", "bfs"});
    EXPECT_EQ(closed.status, 1);
    EXPECT_TRUE(closed.json()["moves"].is_null() && closed.json()["cost"].is_null() &&
                !closed.json().contains("calls"));
    EXPECT_THAT(closed.json()["notes"][0].get<std::string>(), HasSubstr("no goal"));
}

TEST_F(Solve, TakesAnotherStartAndGoals) {
    EXPECT_EQ(solve(fork, {"--start", "1,3", "--goal", "1,1", "--goal", "2,2", "-a", "bfs",
                           "--show", "path"})
                  .out,
              "1 3\n2 3\n2 2\n");
}

TEST_F(Solve, ExplainsBadUsage) {
    for (const auto& [options, cause] :
         std::vector<std::pair<Rows, std::string>>{{{"--start", "0,0"}, "on a wall"},
                                                   {{"--goal", "0,0"}, "on a wall"},
                                                   {{"--start", "9,1"}, "outside"},
                                                   {{"--start", "65537,1"}, "outside"},
                                                   {{"--start", "x"}, "ROW,COL"},
                                                   {{"--order", "NNSE"}, "once each"},
                                                   {{"-a", "best"}, "astar"},
                                                   {{"--mark", "x"}, "pop or push"},
                                                   {{"--wat"}, "solve --help"}}) {
        const Outcome outcome = solve(fork, options);
        EXPECT_EQ(outcome.status, 2) << cause;
        EXPECT_EQ(outcome.out, "");
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
}

TEST_F(Solve, NamesTheFileLineAndColumn) {
    EXPECT_THAT(
        solve("\n+++++\n+S S+\n+++G+\n").err,
        AllOf(HasSubstr("maze.txt"), HasSubstr("line 3, column 4"), HasSubstr("second start")));
    EXPECT_THAT(run({"solve", "no\x1b[31msuch"}).err,
                AllOf(HasSubstr("no\\x1b[31msuch"), HasSubstr("garden")));
}

TEST(Program, ReadsStandardInputFromAnyFolder) {
    EXPECT_EQ(shell("cd / && printf 'S.G' | \"$PROGRAM\" solve -").out, "OOO\n");
}

TEST(Program, HasHelpAndAVersion) {
    EXPECT_THAT(run({"--help"}).out,
                AllOf(HasSubstr("solve"), HasSubstr("menu"), HasSubstr("--paused")));
    EXPECT_THAT(run({"solve", "--help"}).out, HasSubstr("--show"));
    EXPECT_THAT(run({"--version"}).out, StartsWith("turtlemaze "));
}

TEST(Program, AMistypedCommandLineSaysWhatToType) {
    for (const auto& [words, advice] : std::vector<std::pair<Rows, std::string>>{
             {{"slove", "garden"}, "Did you mean 'solve'?"},
             {{"solve", "garden", "--algoritm", "bfs"}, "Did you mean '--algorithm'?"},
             {{"solve", "garden", "-a"}, "--algorithm needs a value"},
             {{"garden", "solve"}, "turtlemaze solve garden"},
             {{"generate", "21x31"}, "generate --size 21x31"},
             {{"convert", "garden", "-o", "/no/such/a.txt"}, "Create its folder"}}) {
        const Outcome outcome = run(words);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr(advice));
    }
    EXPECT_EQ(run({"help", "solve"}).out, run({"solve", "--help"}).out);
    EXPECT_EQ(run({"solve", "garden", "-a", "Queue", "--json"}).json()["algorithm"], "bfs");
}

TEST(Program, TheExampleInEachHelpWorks) {
    const ScratchFolder folder;
    const std::string enter = "cd " + folder.path().string() + " && ";
    shell(enter + "for name in maze maze1 maze2; do \"$PROGRAM\" convert level1 -o $name.txt; "
                  "done; mkdir outputs; \"$PROGRAM\" solve maze.txt -a bfs >outputs/a");
    for (const std::string name :
         {"check", "solve", "menu", "info", "convert", "generate", "worksheet", "export"}) {
        const std::string help = run({name, "--help"}).out;
        std::string example = split(help.substr(help.find("Example: turtlemaze") + 19)).front();
        EXPECT_THAT(example, StartsWith(' ' + name));
        EXPECT_EQ(shell(enter + "\"$PROGRAM\"" + example + " </dev/null").status, 0) << example;
    }
}

TEST(Program, PointsToSolveWithNoDisplay) {
    const Outcome outcome = shell("env -u DISPLAY \"$PROGRAM\" garden");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("no display"), HasSubstr("solve")));
    EXPECT_THAT(shell("DISPLAY=nonsense \"$PROGRAM\" garden").err, HasSubstr("does not answer"));
}

TEST(Program, SaysInItsHelpIfItTakesNoDrops) {
    EXPECT_NE(run({"--help"}).out.find("no drops") != std::string::npos, hasDesktopPart());
}

TEST(BundledMazes, HaveTheCommittedAnswers) {
    const Rows answers = split(contentsOf(PROJECT_FOLDER "/tests/bundled-answers.tsv"));
    ASSERT_EQ(answers.size(), 1 + 3 * bundledMazes().size());
    for (const std::string& line : std::span(answers).subspan(1)) {
        const Rows fields = split(line, '\t');
        const nlohmann::json result = run({"solve", fields[0], "-a", fields[1], "--json"}).json();
        EXPECT_EQ(result["moves"].dump() + ' ' + result["expanded"].dump(),
                  fields[2] + ' ' + fields[3])
            << line;
        EXPECT_THAT(result["notes"], IsEmpty()) << line;
    }
}

TEST(Menu, SolvesAndAsksAgainAfterABadAnswer) {
    const ScratchFolder folder;
    const Outcome outcome =
        run({"menu", folder.write("a.txt", "3 5\n*****\n*s f*\n*****\n")}, "7\nx\n1\n9\n2\nq\n");
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("from 1 to 1"), HasSubstr("from 1 to 3"),
                                   HasSubstr("\n*****\n*..f*\n*****\n")));
    EXPECT_EQ(outcome.status, 0);
}

TEST(Menu, RefusesWallsAndHandsOverWhereThePlayerStands) {
    const ScratchFolder folder;
    const std::string maze = folder.write("a.txt", "3 6\n******\n*s  f*\n******\n");
    EXPECT_THAT(run({"menu", maze}, "1\n3\n1\n4\n5\n").out,
                AllOf(HasSubstr("that is a wall"), HasSubstr("*.@ f*"), HasSubstr("* ..f*")));
    EXPECT_THAT(run({"menu", maze}, "1\n3\n4\n4\n4\n").out, HasSubstr("You solved it in 3 moves"));
}

TEST(Menu, TakesAFolderUnlessItHasTheNameOfABundledMaze) {
    const ScratchFolder folder;
    folder.write("level1/hidden.txt", "S.G");
    folder.write("lab/mine.txt", "S.G");
    EXPECT_THAT(
        shell("cd " + folder.path().string() + " && \"$PROGRAM\" menu level1 lab </dev/null").out,
        AllOf(HasSubstr("1. level1.txt"), HasSubstr("2. mine.txt"), Not(HasSubstr("hidden"))));
}

TEST(Menu, OffersTheFourLevelsAndEndsWithTheInput) {
    const Outcome outcome = run({"menu"}, "1\n3\n");
    EXPECT_THAT(outcome.out,
                AllOf(HasSubstr("1. level1"), HasSubstr("4. level4"), Not(HasSubstr("garden"))));
    EXPECT_EQ(outcome.status, 0);
}

} // namespace

} // namespace turtlemaze
