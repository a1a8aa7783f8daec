#include "students/student.hpp"

namespace turtlemaze {

namespace {

TEST_F(Checking, EveryUsualSpellingMatches) {
    const std::vector<Square> visits = Student().solve(maze);
    for (const std::string format :
         {"{} {}\n", "{},{}\r\n", "({}, {})\n", "Visiting row {}, col {}\n", "Row: {}\nCol: {}\n",
          "({}, {}), ", "[{}][{}]\n", "Point({}, {}), ", "x={1} y={0}\n", "({}, {}, 7)\n",
          "(2.5, ({}, {}))\n", "({0}, {1}) from (1, 1)\n",
          "Visiting ({}, {}), stack: [(1, 2), (3, 1), (1, 1)]\n", "[{}, {}] -> ", "{},{} ",
          "\x1b[32mAt ({},{})\x1b[0m\n", "pop ({0}, {1})\n  push ({1}, {0})\n  push (1, 1)\n"})
        EXPECT_THAT(summary("1. DFS\n2. BFS\nMaze size: 13 x 17\n13 17\n" + joined(maze) +
                            asList(visits, format) + "\nSolved in 12 moves and 3 ms\nPath:\n" +
                            solved("dfs", "path")),
                    AllOf(StartsWith("match"), Not(HasSubstr("leaves out"))))
            << format;
    EXPECT_THAT(summary("File name? " + asList(visits)),
                AllOf(StartsWith("match"), Not(HasSubstr("harmless"))));
    EXPECT_THAT(summary(joined(maze) + "Choose: " + asMarkedMaze(maze, visits) + "Bye\n"),
                StartsWith("match"));
}

TEST_F(Checking, StepCountersPathsAndOtherMazesAreNotMistakenForTheResult) {
    const std::vector<Square> visits = Student().solve(maze);
    for (const std::string format :
         {"{2},{0},{1}\n", "Visiting {0} {1} (step {2})\n", "Step {2}: ({0}, {1})\n"}) {
        std::string text;
        for (std::size_t i = 0; i < visits.size(); ++i)
            text += fmt::format(fmt::runtime(format), visits[i].first, visits[i].second, i + 1);
        EXPECT_THAT(summary(text), StartsWith("match")) << format;
    }
    const std::string marked = asMarkedMaze(maze, visits);
    EXPECT_THAT(summary(marked + "Path:\n" + solved("dfs", "path") + joined(maze)),
                StartsWith("match"));
    EXPECT_THAT(
        summary(marked + "Now BFS\n" + asMarkedMaze(maze, Student{.usesQueue = true}.solve(maze))),
        AllOf(StartsWith("match"), HasSubstr("lines 1 to 13")));
    EXPECT_THAT(summary('.' + marked.substr(1)), HasSubstr("(0, 0) is a wall"));
}

TEST_F(Checking, HarmlessDifferencesMatchAndAreMentioned) {
    const std::vector<Square> visits = Student().solve(maze);
    EXPECT_THAT(summary(asList(visits, "{1} {0}\n", 1)),
                AllOf(StartsWith("match"), HasSubstr("x before y"), HasSubstr("from 1")));
    EXPECT_THAT(summary(asList({visits.begin() + 1, visits.end() - 1})),
                AllOf(StartsWith("match"), HasSubstr("out the start"), HasSubstr("out the goal")));
    EXPECT_THAT(summary(asMarkedMaze(maze, {visits.begin() + 1, visits.end()})),
                AllOf(StartsWith("match"), HasSubstr("start unmarked")));
    EXPECT_THAT(
        summary(asList(Student{.usesQueue = true, .skipsMarked = false}.solve(maze)), "bfs"),
        AllOf(StartsWith("match"), HasSubstr("repeats")));
}

TEST_F(Checking, TheKeptOutputsGetTheirVerdicts) {
    const std::string kept = PROJECT_FOLDER "/tests/students/outputs/";
    const Rows lines = split(contentsOf(kept + "expected.tsv"));
    ASSERT_GT(lines.size(), 20U);
    for (const std::string& line : std::span(lines).subspan(1)) {
        const Rows cells = split(line, '\t');
        const nlohmann::json result =
            run({"check", kept + cells[0] + "/maze.txt", kept + cells[0] + "/output.txt", "-a",
                 cells[1], "--json"})
                .json()[0];
        EXPECT_THAT(split(cells[2], ' '), Contains(result["verdict"])) << cells[0] << result;
    }
}

/// `rows` with each symbol in `from` replaced by its word in `to`, and `between` the squares.
std::string restyled(const Rows& rows, const std::string& from, const Rows& to,
                     const std::string& between = "", const std::string& line = "{1}\n") {
    std::string text;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        std::string cells;
        for (const char symbol : rows[row])
            cells += (cells.empty() ? "" : between) + to.at(from.find(symbol));
        text += fmt::format(fmt::runtime(line), row, cells);
    }
    return text;
}

TEST_F(Checking, AGridIsReadInAnySymbolsAndSpacing) {
    for (unsigned seed = 0; seed < 4; ++seed) {
        useSeed(seed);
        const Rows marked = drawn(maze, Student{.usesQueue = true}.solve(maze), '.');
        const std::string symbols = "+ .SG";
        for (const std::string& output :
             {restyled(marked, symbols, {"#", ".", "o", "A", "B"}),
              restyled(marked, symbols, {"X", "_", " ", "s", "e"}),
              restyled(marked, symbols, {"██", "  ", "··", "S ", "E "}),
              restyled(marked, symbols, {"⬛", "⬜", "👣", "🐢", "🏁"}),
              restyled(marked, symbols, {"#", " ", "*", "S", "G"}, " ", "    {1}\n\n"),
              restyled(marked, symbols, {"#", " ", "*", "S", "G"}, "", "{0}: {1}\n"),
              restyled(marked, symbols, {"#", " ", "*", "S", "G"}, "\t"),
              restyled(marked, symbols, {"#", " ", "*", "S", "G"}, "", "|{1}|\r\n"),
              restyled(marked, symbols, {"'#'", "' '", "'v'", "'S'", "'G'"}, ", ", "[{1}]\n"),
              restyled(marked, symbols, {"1", "0", "2", "2", "9"}, ", ", "[{1}]\n"),
              "[" + restyled(marked, symbols, {"0", "0", "1", "1", "0"}, ", ", "[{1}], ") + "]\n",
              restyled(marked, symbols, {"-1", "-1", "12", "0", "-1"}, " "),
              restyled(marked, symbols, {"False", "False", "True", "True", "False"}, " ")})
            EXPECT_THAT(summary("Maze:\n" + output + "Done\n", "bfs"), StartsWith("match"))
                << output;
    }
}

TEST_F(Checking, AnUnsolvedMazeInOtherSymbolsIsNoSearch) {
    for (const std::string& echo : {restyled(maze, "+ SG", {"1", "0", "S", "G"}, " "),
                                    restyled(maze, "+ SG", {"x", "o", "o", "o"}), joined(maze)}) {
        EXPECT_THAT(summary(echo, "bfs"), StartsWith("unreadable")) << echo;
        EXPECT_THAT(summary(echo + solved("bfs", "path"), "bfs"), StartsWith("path")) << echo;
    }
}

TEST_F(Checking, AProgramsOwnSignsForCostsAreLearnt) {
    maze = rowsOf(generateMaze({13, 17, "wilson", 3, 0.3, 0.2}));
    std::swap(maze[11][15], maze[7][9]);
    Rows shown = maze;
    for (const auto& [row, col] :
         reference::frontier(maze, "dijkstra", "NSWE", false, false).visits)
        shown[row][col] = maze[row][col] == ' '               ? '_'
                          : std::isdigit(maze[row][col]) != 0 ? '-'
                                                              : maze[row][col];
    const Rows symbols = split("#,.,S,E,_,-,!,!,!,!,!,!,!,!", ',');
    EXPECT_THAT(summary(restyled(maze, "+ SG_-23456789", symbols) +
                            restyled(shown, "+ SG_-23456789", symbols),
                        "dijkstra"),
                StartsWith("match"));
}

TEST_F(Checking, OnlyTheEndOfAnAnimationCounts) {
    const auto frames = [&](const std::vector<Square>& visits) {
        std::string text;
        for (auto end = visits.begin() + 1; end <= visits.end(); ++end)
            text += "\x1b[2J" + asMarkedMaze(maze, {visits.begin(), end}) + '\n';
        return text;
    };
    EXPECT_THAT(summary(frames(Student().solve(maze))), StartsWith("match"));
    EXPECT_THAT(summary(frames(Student{.stopsAtGoal = false}.solve(maze))),
                AllOf(StartsWith("wrong"), HasSubstr("never tests for the goal")));
}

TEST_F(Checking, BareFloorIsNotTakenForMarksWhereASearchWouldCoverAll) {
    maze = {"S  +    ", " + + ++ ", " +   +  ", " +++++ +", "   +    ", "++ + ++ ", "   +  +G"};
    const auto shown = [&](const std::vector<Square>& visits) {
        return restyled(drawn(maze, visits, '.'), "+ .SG", {"1", "0", "2", "2", "0"}, " ") + "--\n";
    };
    const std::vector<Square> visits = Student{.usesQueue = true, .order = "SWE"}.solve(maze);
    std::string frames;
    for (auto end = visits.begin() + 3; end <= visits.end(); ++end)
        frames += shown({visits.begin(), end});
    EXPECT_EQ(check(shown(visits), "bfs")["mistake"], "a missing direction");
    EXPECT_EQ(check(frames, "bfs")["mistake"], "a missing direction");

    maze = {"+++++++", "+S+   +", "+   + +", "+ +++ +", "+     +", "+++++G+", "+++++++"};
    EXPECT_EQ(
        check("#######\n#S#***#\n#***#*#\n#.###*#\n#....*#\n#####G#\n#######\n", "bfs")["verdict"],
        "wrong");
}

TEST_F(Checking, APathMayFollowVisitsThatLeaveOutTheStartWithNoEnglishBetween) {
    const std::vector<Square> visits = Student().solve(maze);
    for (const std::string heading : {"", "\n", "通路\n"})
        EXPECT_THAT(
            summary(asList({visits.begin() + 1, visits.end()}) + heading + solved("dfs", "path")),
            StartsWith("match"))
            << heading;
}

TEST_F(Checking, TheRoundsOfADeepeningAreOneSearchHoweverTheyAreSetApart) {
    maze = {"+++++++", "+S    +", "+ + + +", "+   +G+", "+ +++ +", "+++++++"};
    const Rows visits = split(solved("deepening", "visits"));
    for (const std::string between : {"; ", "\n"}) {
        std::string text;
        for (const std::string& visit : visits)
            text += (visit == "1 1" ? "\nNext round\n(" : "(") + visit + ')' + between;
        const nlohmann::json result = check(text, "deepening");
        EXPECT_EQ(result["verdict"], "match") << text << result;
        EXPECT_THAT(result["warnings"].dump(), Not(HasSubstr("rounds")));
    }
    const std::string all = solved("deepening", "visits");
    EXPECT_THAT(check(repeated("1 1\n2 1\n1 2\n", 3) + all, "deepening")["warnings"].dump(),
                HasSubstr("rounds"));
}

TEST_F(Checking, AListIsNoPictureOfAMazeWithFewWalls) {
    std::mt19937 random(3);
    for (int round = 0; round < 24; ++round) {
        maze.assign(4 + random() % 7, std::string(4 + random() % 13, ' '));
        for (std::string& row : maze)
            for (char& square : row)
                square = " 358"[random() % 4];
        std::fill_n(maze[2].begin(), round % 3, '+');
        maze.back().back() = 'S';
        maze[0][0] = 'G';
        const std::vector<Square> visits = Student{.usesQueue = true}.solve(maze);
        for (const std::string format : {"{} {}\n", "{},{}\n", "({}, {}) g = 3\n*********\n",
                                         "Cost 3 and then at ({}, {}) ->\n"})
            EXPECT_THAT(summary(asList(visits, format), "bfs"), StartsWith("match"))
                << joined(maze) << format;
    }
}

TEST_F(Checking, WallsMayBeDrawnInLines) {
    Rows shown = drawn(maze, Student().solve(maze), 'o');
    for (std::size_t row = 0; row < shown.size(); ++row)
        std::ranges::replace(shown[row], '+', row == 0 ? '_' : row % 2 == 0 ? '-' : '|');
    EXPECT_THAT(summary(joined(shown)), StartsWith("match"));
}

TEST_F(Checking, AnUnsolvedMatrixIsNoSearch) {
    maze = {"S+   ", " +++ ", "     ", " +++ ", "   +G"};
    const std::string matrix = "2 1 0 0 0\n0 1 1 1 0\n0 0 0 0 0\n0 1 1 1 0\n0 0 0 1 0\n";
    EXPECT_THAT(summary(matrix, "recursive"), StartsWith("unreadable"));
    EXPECT_THAT(summary(repeated(matrix + "****\n", 500), "recursive"),
                AllOf(StartsWith("unreadable"), HasSubstr("over and over")));
}

TEST_F(Checking, APathMayBeDrawnByRubbingOutTheFloor) {
    const std::vector<Square> path = reference::frontier(maze, "bfs", "NSWE", false, false).path;
    Rows dotted = maze;
    for (std::string& row : dotted) {
        std::ranges::replace(row, ' ', '.');
        std::ranges::replace(row, '+', '#');
    }
    maze = dotted;
    EXPECT_THAT(
        summary(joined(maze) + "Follow the blanks\n" + joined(drawn(maze, path, ' ')), "bfs"),
        StartsWith("path"));
}

TEST_F(Checking, AnOpenRimIsPartOfAPrintedMaze) {
    const std::string shown =
        "Result\n        \n  G*****\n  +++++*\n++    +*\n  +S**+*\n  ++ *+*\n     ***\n";
    maze = {"........", "..G.....", "..#####.", "##....#.", "..#S..#.", "..##..#.", "........"};
    EXPECT_THAT(summary(shown, "bfs"), StartsWith("path"));
    // A rim of blanks is not read from a file, and the student is not blamed for using it.
    maze = {"  G", "  +++++", "++    +", "  +S  +", "  ++  +"};
    EXPECT_THAT(summary(shown, "bfs"), StartsWith("unreadable"));
}

TEST_F(Checking, APathMayBePlannedAnewAfterEachStep) {
    const std::vector<Square> path = reference::frontier(maze, "bfs", "NSWE", false, false).path;
    std::string text;
    for (auto here = path.begin(); here + 1 != path.end(); ++here)
        text += "Path: " + asList({here, path.end()}, "({}, {}), ") + "\nStep taken\n";
    EXPECT_THAT(summary(text, "astar"), StartsWith("path"));
}

TEST_F(Checking, ASearchThatGoesStraightToTheGoalProvesLittle) {
    maze = {"+++++++", "+ + + +", "+S   G+", "+ + + +", "+++++++"};
    EXPECT_THAT(check("2 1\n2 2\n2 3\n2 4\n2 5\n", "astar")["warnings"].dump(),
                HasSubstr("greedy"));
    EXPECT_THAT(check("+++++++\n+ + + +\n+S...G+\n+ + + +\n+++++++\n")["warnings"].dump(),
                HasSubstr("path"));
}

TEST_F(Checking, APathIsReadHoweverItIsGiven) {
    const std::vector<Square> path = reference::frontier(maze, "bfs", "NSWE", false, false).path;
    const auto moves = [&](const Rows& names, const std::string& between) {
        std::string text;
        for (std::size_t i = 1; i < path.size(); ++i)
            for (std::size_t way = 0; way < 4; ++way)
                if (reference::step(path[i - 1], "NSWE"[way]) == path[i])
                    text += (text.empty() ? "" : between) + names[way];
        return text;
    };
    for (const std::string& output :
         {asList(path), "Path: " + asList(path, "({}, {}) -> ") + "END",
          "Path from (1, 1) to (7, 9): [" + asList(path, "({}, {}), ") + ']',
          asList({path.rbegin(), path.rend()}, "{1},{0} ", 1),
          asList({path.begin() + 1, path.end() - 1}), joined(drawn(maze, path, '*')),
          moves({"N", "S", "W", "E"}, ""), "['" + moves({"U", "D", "L", "R"}, "', '") + "']",
          "S " + moves({"U", "D", "L", "R"}, " ") + " E",
          "Moved up\nMoved up\nBacktrack\nMoved BACK\nMoved " +
              moves({"up", "down", "left", "right"}, "\nMoved "),
          "Go " + moves({"up", "down", "left", "right"}, ", "),
          "Move " + moves({"North", "South", "West", "East"}, "\nMove "),
          moves({"↑", "↓", "←", "→"}, " "), "Route: " + moves({"^", "v", "<", ">"}, "")})
        EXPECT_THAT(summary("Solving...\n" + output + "\nBye\n", "bfs"), StartsWith("path"))
            << output;
}

TEST_F(Checking, ASetOfSquaresIsJudgedAsMarksAre) {
    std::vector<Square> visits = Student{.usesQueue = true}.solve(maze);
    std::shuffle(visits.begin(), visits.end(), std::mt19937(1));
    EXPECT_THAT(summary("Explored: {" + asList(visits, "({}, {}), ") + '}', "bfs"),
                AllOf(StartsWith("match"), HasSubstr("set of squares")));
}

TEST_F(Checking, AMazeWithFewWallsIsNotFoundInWordsOrALineTooEarly) {
    maze = {"S      ", " + + + ", "   +   ", " + + + ", "   + +G"};
    const std::vector<Square> visits = Student().solve(maze);
    const std::string echo = "Original maze:\n" + restyled(maze, "+ SG", {"1", "0", "0", "0"}, " ");
    for (const std::string& output :
         {echo + asList(visits, "Visiting row {}, col {}\n"),
          echo + "0 1 2 3 4 5 6\n" +
              restyled(drawn(maze, visits, '.'), "+ SG.", {"1", "0", "x", "0", "x"}, " ")})
        EXPECT_THAT(summary(output), StartsWith("match")) << output;
}

TEST_F(Checking, NumbersOnTheSquaresGiveTheOrder) {
    const auto numbered = [&](const std::vector<Square>& visits) {
        std::string text;
        for (int row = 0; row < 13; ++row, text += '\n')
            for (int col = 0; col < 17; ++col) {
                const auto visit = std::ranges::find(visits, Square{row, col});
                text += visit != visits.end() ? fmt::format("{:4}", visit - visits.begin() + 1)
                                              : fmt::format("{:>4}", maze[row][col]);
            }
        return text;
    };
    EXPECT_THAT(summary(numbered(Student{.usesQueue = true}.solve(maze)), "bfs"),
                StartsWith("match"));
    EXPECT_THAT(summary(numbered(Student().solve(maze)), "bfs"),
                HasSubstr("a stack where a queue"));
}

TEST_F(Checking, AClaimOfNoPathIsHeldAgainstTheMaze) {
    EXPECT_EQ(check("No path found.\n")["mistake"], "finds no path");
    EXPECT_THAT(check(solved("dfs", "visits") + "Path: []\n")["warnings"].dump(),
                HasSubstr("found no path"));
    maze = {"+++++", "+S+G+", "+++++"};
    EXPECT_THAT(summary("No solution\n"), AllOf(StartsWith("unreadable"), HasSubstr("rightly")));
}

TEST_F(Checking, ADoubtfulReadingIsNoJump) {
    const std::vector<Square> path = reference::frontier(maze, "bfs", "NSWE", false, false).path;
    const std::string head = "Path: " + asList({path.begin(), path.begin() + 4}, "({}, {}) ");
    const std::string tail = asList({path.end() - 4, path.end()}, "({}, {}) ");
    EXPECT_THAT(summary(head + tail, "bfs"), StartsWith("wrong"));
    EXPECT_THAT(summary(head + "... " + tail, "bfs"), StartsWith("unreadable"));

    // An earlier picture has the mark on all its floor.
    const Rows marked = drawn(maze, Student().solve(maze), '.');
    EXPECT_THAT(summary(restyled(maze, "+ SG", {"1", "*", "S", "E"}, " ") + "Solved\n" +
                        restyled(marked, "+ SG.", {"1", "0", "S", "E", "*"}, " ")),
                StartsWith("match"));

    maze = {"..4S922..", ".24.....G", "294......", "92.9....2", "....2.4.9"};
    EXPECT_THAT(summary("      0\n      1 1 1 1 1 0\n\n\n\nDone\n", "dijkstra"),
                Not(StartsWith("wrong")));
}

TEST_F(Checking, YMayCountUpwards) {
    std::vector<Square> visits = Student().solve(maze);
    for (Square& square : visits)
        square.first = 12 - square.first;
    EXPECT_THAT(summary(asList(visits, "({1}, {0})->")),
                AllOf(StartsWith("match"), HasSubstr("upwards")));
}

TEST_F(Checking, OfSeveralRunsTheOneAskedForIsJudged) {
    const std::string stack = asList(Student().solve(maze));
    const std::string queue = asList(Student{.usesQueue = true}.solve(maze));
    const std::string flood = asList(Student{.stopsAtGoal = false}.solve(maze));
    for (const std::string& both :
         {stack + queue, stack + '\n' + queue, "DFS\n" + stack + "BFS\n" + queue,
          stack + "That was DFS\n" + queue + "That was BFS\n"})
        for (const std::string search : {"dfs", "bfs"})
            EXPECT_THAT(summary(both, search), StartsWith("match")) << search << both;
    EXPECT_THAT(summary("DFS\n" + flood + "BFS\n" + queue + "Path:\n" + solved("bfs", "path")),
                AllOf(StartsWith("wrong"), HasSubstr("goal"), HasSubstr("lines 2 to")));
    EXPECT_THAT(summary("DFS\n" + stack + "Recursive\n" + flood, "recursive"), StartsWith("wrong"));
    EXPECT_THAT(summary("DFS\n" + queue + "BFS\n" + stack), HasSubstr("a queue where a stack"));
}

TEST_F(Checking, EveryTranscriptOfTheMenuIsRead) {
    const std::string file = folder.write("lab.txt", joined(maze));
    const std::string transcript = run({"menu", file}, "1\n3\n2\n4\n4\n2\n5\n1\n1\n1\n2\nq\n").out;
    EXPECT_THAT(summary(transcript, "dfs"), StartsWith("match"));
    EXPECT_THAT(summary(transcript, "bfs"), StartsWith("match"));
}

} // namespace

} // namespace turtlemaze
