#include "disk/programs.hpp"
#include "runner/runner.hpp"
#include "runner/running.hpp"

namespace turtlemaze {

namespace {

TEST(RunFaults, EachGetsAVerdictThatWillDo) {
    const std::string faults = PROJECT_FOLDER "/tests/runner/faults";
    const Rows rows = split(contentsOf(faults + "/expected.tsv"));
    ASSERT_GT(rows.size(), 1U);
    for (const std::string& row : std::span(rows).subspan(1)) {
        const Rows cells = split(row, '\t'); // the file, the maze, the flags and the verdicts
        const Outcome outcome =
            shell(fmt::format("cd {} && \"$PROGRAM\" run {} {} {} --json </dev/null", faults,
                              cells[1], cells[0], cells[2]));
        EXPECT_THAT(split(cells[3], ' '), Contains(outcome.json()["verdict"].get<std::string>()))
            << row << outcome.out;
    }
}

class HandingOut : public Running {
protected:
    /// Into a third course's format.
    void useHashes() {
        header = "7 11\n";
        for (std::string& row : maze)
            for (char& square : row)
                square = square == '+' ? '#' : square == 'G' ? 'F' : square == ' ' ? '.' : square;
    }

    /// A queue search for that format, which asks a question first.
    std::string hashesProgram(const Edits& edits = {}) const {
        return plant("own_format.py", edits) + " -a bfs";
    }
};

TEST_F(HandingOut, EachCoursesProgramGetsItsOwnFormatAndItsAnswersAgain) {
    const std::string program = plant("frontier.cpp") + " -a bfs";
    const nlohmann::json cpp = judged(program, "echo 2 |");
    EXPECT_EQ(cpp["verdict"], "match") << cpp;
    EXPECT_THAT(cpp["explanation"], HasSubstr("was given the CECS format"));
    useCecs();
    const nlohmann::json python = judged(plant("turtle_search.py"));
    EXPECT_EQ(python["verdict"], "match") << python;
    EXPECT_THAT(python["explanation"], HasSubstr("was given the turtle format"));
}

TEST_F(HandingOut, AnswersComeAgainFromAFileOrASlowOrEndlessPipe) {
    useHashes();
    for (const std::string& input : std::vector<std::string>{'<' + folder.write("answers", "go\n"),
                                                             "(sleep 0.3; echo go) |", "yes go |"})
        EXPECT_EQ(judged(hashesProgram(), input)["verdict"], "match") << input;
}

TEST_F(HandingOut, InputThatNoProgramReadsIsLeftToTheShell) {
    const std::string command =
        fmt::format("(\"$PROGRAM\" run garden {} >/dev/null; cat)", plant("turtle_search.py"));
    EXPECT_EQ(shell("echo next | " + command).out, "next\n");
    EXPECT_EQ(shell(command + " <" + folder.write("list", "next\n")).out, "next\n");
}

TEST_F(HandingOut, AProgramThatHangsOnOurFormatHasItsWholeTimeForItsOwn) {
    useHashes();
    const nlohmann::json result =
        judged(hashesProgram({{"height, width =", "while lines[0][0] == '+': print('@move 2 3')\n"
                                                  "height, width ="}}),
               "echo go |");
    EXPECT_EQ(result["verdict"], "match") << result;
    EXPECT_EQ(result["ending"], "finished");
}

TEST_F(HandingOut, ARealMistakeIsFoundInTheProgramsOwnFormat) {
    useHashes();
    const Edits stack = {{"waiting += [", "waiting[:0] = ["}};
    EXPECT_EQ(judged(hashesProgram(stack), "echo go |")["mistake"], "a stack for a queue");
    const nlohmann::json crash =
        judged(hashesProgram({{"waiting.pop(0)", "waiting.pop(9)"}}), "echo go |");
    EXPECT_THAT(crash["explanation"], Not(HasSubstr("any form")));
    EXPECT_EQ(crash["line"], lineWith(folder / "student/own_format.py", "pop(9)"));
}

TEST_F(HandingOut, ARealMistakeIsNotBlamedOnTheFormat) {
    const nlohmann::json blind = judged(plant("turtle_search.py", {{"== WALL:", "== 'wall':"}}));
    EXPECT_EQ(blind["verdict"], "wrong") << blind;
    const nlohmann::json early = judged(plant("turtle_search.py", {{"turtle.Turtle", "Turtle"}}));
    EXPECT_THAT(early["explanation"], AllOf(HasSubstr("NameError"), Not(HasSubstr("format"))));
}

TEST_F(HandingOut, AProgramForAFormatThatWeLackIsUnreadable) {
    const Edits withoutSize = {{"height, width = map(int, lines.pop(0).split())\n", ""},
                               {"\"F\"", "\"G\""}};
    const Edits withOurSymbolsByChance = {
        {"done = set()", "done, SOUTH, TRIED = set(), 'S', '+'"},
        {"height, width = map(int, lines.pop(0).split())", "height, width = lines.pop(0).split()"}};
    for (const Edits& edits : {Edits{}, withoutSize, withOurSymbolsByChance}) {
        const nlohmann::json result = judged(hashesProgram(edits), "echo go |");
        EXPECT_EQ(result["verdict"], "unreadable") << result;
        EXPECT_THAT(result["explanation"], HasSubstr("the turtle format, the CECS format"));
    }
    const nlohmann::json walker = judged(plant("turtle_search.py", {{"\"+\"", "\"#\""}}));
    EXPECT_EQ(walker["verdict"], "unreadable") << walker;
}

TEST_F(HandingOut, AFileThatIsNotTheMazeAskedForConvictsNobody) {
    useHashes();
    const nlohmann::json result = judged(hashesProgram() + " --start 5,9", "echo go |");
    EXPECT_EQ(result["verdict"], "unreadable") << result;
}

TEST_F(HandingOut, AProgramsOwnCopyOfAnotherMazeGivesWayToTheUsers) {
    useHashes();
    folder.write("student/mine.maz", "3 5\n#####\n#S.F#\n#####\n");
    const std::string program = hashesProgram({{"sys.argv[1]", "'mine.maz'"}});
    const nlohmann::json given =
        shell(fmt::format("echo go | \"$PROGRAM\" run {} {} --json",
                          folder.write("theirs.maz", header + joined(maze)), program))
            .json();
    EXPECT_EQ(given["verdict"], "match") << given;
    const nlohmann::json notGiven = judged(program, "echo go |");
    EXPECT_EQ(notGiven["verdict"], "unreadable") << notGiven;
}

TEST_F(HandingOut, AProgramThatGivesUpIsQuoted) {
    const nlohmann::json result =
        judged(folder.write("usage.py", "import sys\nsys.exit('usage: solve MAZE METHOD')\n"));
    EXPECT_EQ(result["verdict"], "unreadable");
    EXPECT_THAT(result["explanation"], HasSubstr("\"usage: solve MAZE METHOD\""));
}

class HandedCosts : public Running {
protected:
    /// A run on the usual maze, in which one square has a cost.
    Attempt attempt(const Program& program, Point square, int cost,
                    const char* search = "dijkstra") const {
        const auto plain = mazeOf(maze);
        Grid<SquareCost> costs = plain->terrain().map([](Terrain) { return SquareCost{1}; });
        costs[square] = static_cast<SquareCost>(cost);
        const auto costly = std::make_shared<const Maze>(plain->terrain(), plain->start(),
                                                         plain->goals(), MazeStyle{}, costs);
        Progress unwatched;
        return runAndJudge(program, {"costly", costly, {&searchNamed(search)}}, {}, false,
                           unwatched);
    }

    Report dijkstra(const Edits& edits, Point square, int cost) const {
        return attempt(programFromFile(plant("cheapest.py", edits)), square, cost).run.report;
    }

    const Edits byDigits = {{"+ from_table(", "+ from_grid("}};
    const Point onTheWay = Point::at(3, 4);
};

TEST_F(HandedCosts, AreAllInTheTableAndInTheGridOnlyIfTheyFit) {
    maze = {"++++", "+S +", "+ G+", "++++"};
    const Program shows = programFromCommand({"sh", "-c", R"(cat "$TURTLEMAZE_COSTS" "$0")"});
    EXPECT_EQ(attempt(shows, Point::at(1, 2), 65535).execution->printout.text(),
              "0 0 0 0\n0 1 65535 0\n0 1 1 0\n0 0 0 0\n++++\n+S +\n+ G+\n++++\n");
    EXPECT_EQ(attempt(shows, Point::at(1, 2), 9).execution->printout.text(),
              "0 0 0 0\n0 1 9 0\n0 1 1 0\n0 0 0 0\n++++\n+S9+\n+ G+\n++++\n");
    folder.write("turtle_maze.py", contentsOf(PROJECT_FOLDER "/kit/python/turtle_maze.py"));
    const Program asks = programFromFile(folder.write(
        "asks.py", "from turtle_maze import *\nprint('it is', TurtleMaze('a').cost(1, 2))\n"));
    EXPECT_THAT(attempt(asks, Point::at(1, 2), 300).execution->printout.text(),
                HasSubstr("it is 300\n"));
}

TEST_F(HandedCosts, AProgramThatHasThemIsJudgedOnThem) {
    EXPECT_TRUE(dijkstra(byDigits, onTheWay, 9).passes());
    EXPECT_TRUE(dijkstra({}, onTheWay, 300).passes());
    EXPECT_EQ(dijkstra({{"+ from_table(*to)", "+ min(1, from_table(*to))"}}, onTheWay, 300).verdict,
              Verdict::Wrong);
}

TEST_F(HandedCosts, AProgramThatLacksThemIsNot) {
    const Report lacking = dijkstra(byDigits, onTheWay, 10);
    EXPECT_EQ(lacking.verdict, Verdict::Unreadable);
    EXPECT_THAT(lacking.explanation, HasSubstr("TURTLEMAZE_COSTS"));

    const Point goal = Point::at(4, 7);
    EXPECT_TRUE(dijkstra({}, goal, 9).passes());
    const Report hidden = dijkstra(byDigits, goal, 9);
    EXPECT_TRUE(hidden.passes()) << hidden.explanation;
    EXPECT_THAT(hidden.warnings, Contains(HasSubstr("a goal's cost")));
}

TEST_F(HandedCosts, ASearchThatIgnoresThemNeedNotKnowADigitAsFloor) {
    const Program program =
        programFromFile(plant("turtle_search.py", {{"== WALL:", "not in ' SG':"}}));
    for (const int cost : {5, 500})
        EXPECT_EQ(attempt(program, onTheWay, cost, "recursive").run.report.verdict, Verdict::Match);
}

} // namespace

} // namespace turtlemaze
