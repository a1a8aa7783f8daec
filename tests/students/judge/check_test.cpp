#include "students/student.hpp"

#include <cmath>
#include <map>
#include <queue>

namespace turtlemaze {

namespace {

TEST_F(Checking, EveryCorrectVariantPassesUnderRulesThatReproduceIt) {
    std::mt19937 random(7);
    for (unsigned seed = 0; seed < 24; ++seed) {
        useSeed(seed);
        Student student{.usesQueue = seed % 2 == 0,
                        .marksOnPush = seed % 3 != 0,
                        .printsOnPush = seed % 3 == 2,
                        .testsGoalOnPush = seed % 4 > 1};
        std::shuffle(student.order.begin(), student.order.end(), random);
        const std::string search = student.usesQueue ? "bfs" : "dfs";
        const std::vector<Square> visits = student.solve(maze);
        EXPECT_THAT(summary(asMarkedMaze(maze, visits), search),
                    testing::AnyOf(StartsWith("match"), StartsWith("variant")))
            << seed;
        const nlohmann::json result = check(asList(visits), search);
        const std::string explanation = result["explanation"];
        const Student named{student.usesQueue, result.value("order", "NSWE"),
                            result.value("mark", "pop") == "push",
                            explanation.find("every pushed") != std::string::npos,
                            explanation.find("goal on push") != std::string::npos};
        EXPECT_EQ(named.solve(maze), visits) << seed << result;
    }
}

TEST_F(Checking, RecursiveAndRankedSearchesHaveVariantsToo) {
    const nlohmann::json eastFirst =
        check(joined(reference::recursive(maze, "ENSW").marks), "recursive");
    EXPECT_EQ(eastFirst["verdict"], "variant");
    EXPECT_EQ(reference::recursive(maze, eastFirst["order"]).marks,
              reference::recursive(maze, "ENSW").marks);
    EXPECT_EQ(check(asList(reference::frontier(maze, "astar", "NSWE", false, true).visits),
                    "astar")["ties"],
              "first");
}

TEST_F(Checking, AMenuThatNumbersItsChoicesIsNoListOfSquaresAndNoHeading) {
    const std::string menu = "Maze 1: 1\nMaze 2: 2\nMaze 3: 3\nMaze 4: 4\nQuit  : 5\n";
    const Outcome outcome =
        run({"check", folder.write("tiny.txt", "3 5\n*****\n* sf*\n*****\n"),
             folder.write("out.txt", menu + "DFS: 1\nBFS: 2\n*****\n*..f*\n*****\n" + menu), "-a",
             "dfs"});
    EXPECT_EQ(outcome.status, 0) << outcome.out;
}

TEST_F(Checking, NamesTheUsualCauses) {
    for (const auto& [student, search, cause] :
         std::vector<std::tuple<Student, std::string, std::string>>{
             {{.usesQueue = true}, "dfs", "a queue where a stack"},
             {{}, "bfs", "a stack where a queue"},
             {{.ignoresWallsToTheEast = true}, "dfs", "through a wall"},
             {{.movesDiagonally = true}, "dfs", "diagonal"},
             {{.usesQueue = true, .stopsAtGoal = false}, "bfs", "never tests for the goal"},
             {{.usesQueue = true, .order = "NSW"}, "bfs", "never goes East"}}) {
        EXPECT_THAT(summary(asList(student.solve(maze)), search),
                    AllOf(StartsWith("wrong"), HasSubstr(cause)));
        EXPECT_THAT(summary(asMarkedMaze(maze, student.solve(maze)), search),
                    AllOf(StartsWith("wrong"), HasSubstr(cause)));
    }
}

TEST_F(Checking, PointsAtTheFirstWrongEntry) {
    std::vector<Square> visits = Student{.usesQueue = true}.solve(maze);
    const nlohmann::json early =
        check("13 17\n" + asList({visits.begin(), visits.begin() + 20}), "bfs");
    EXPECT_EQ(early["first_wrong_step"], 21);
    EXPECT_THAT(early["explanation"],
                AllOf(HasSubstr("stops early"),
                      HasSubstr(asList({visits[20]}, "({}, {}) was expected")),
                      HasSubstr("waited longest"), HasSubstr("queue then holds")));
    visits.insert(visits.begin() + 9, visits[1]);
    const nlohmann::json repeat = check(asList(visits), "bfs");
    EXPECT_EQ(repeat["first_wrong_step"], 10);
    EXPECT_THAT(repeat["explanation"], HasSubstr("no correct loop"));
    EXPECT_THAT(repeat["picture"], AllOf(HasSubstr("?"), HasSubstr("+")));
}

TEST_F(Checking, WarnsOfAMazeThatIsTooSimple) {
    EXPECT_THAT(
        run({"check", folder.write("m", "S..G"), folder.write("o", "0 0\n0 1\n0 2\n"), "-a", "dfs"})
            .err,
        HasSubstr("too simple"));
}

TEST_F(Checking, NamesSwappedRowsAndColumnsAndStepsOffTheEdge) {
    maze = {"+++++++++", "+   S   +", "+ +++++ +", "+ +   + +",
            "+ + + + +", "+   +G   ", "+++++++++"};
    Rows fromMirror = maze;
    std::swap(fromMirror[1][4], fromMirror[4][1]);
    const std::vector<Square> visits = Student().solve(fromMirror);
    for (const std::string& output : {asList(visits), asList(visits, "{1} {0}\n")})
        EXPECT_EQ(check(output)["mistake"], "rows and columns swapped") << output;
    EXPECT_THAT(
        summary("1 4\n1 5\n1 6\n1 7\n2 7\n3 7\n4 7\n5 7\n5 8\n5 9\n5 10\n"),
        AllOf(StartsWith("wrong"), HasSubstr("(5, 9) is outside"), HasSubstr("off the edge")));
}

TEST_F(Checking, APathMustBeWholeAndAsShortAsTheSearchPromises) {
    const std::vector<Square> shortest =
        reference::frontier(maze, "bfs", "NSWE", false, false).path;
    const std::vector<Square> winding = reference::recursive(maze, "NSWE").path;
    ASSERT_GT(winding.size(), shortest.size());
    std::vector<Square> broken = shortest;
    broken.erase(broken.begin() + 4);
    const auto asPath = [](const std::vector<Square>& path) {
        return "Path: " + asList(path, "({}, {}) ");
    };
    EXPECT_THAT(summary(asPath(winding), "dfs"), StartsWith("path"));
    EXPECT_THAT(summary(joined(drawn(maze, winding, 'O')), "recursive"), passes());
    for (const std::string search : {"bfs", "dijkstra", "astar"}) {
        EXPECT_THAT(summary(asPath(shortest), search), StartsWith("path"));
        EXPECT_EQ(check(asPath(winding), search)["mistake"], "a path that is too long");
    }
    const Rows marked = drawn(maze, Student{.usesQueue = true}.solve(maze), '.');
    EXPECT_THAT(summary(joined(drawn(marked, shortest, '*')), "bfs"), StartsWith("match"));
    for (const std::string& output :
         {asPath(broken), asList(broken), solved("bfs", "visits") + asPath(broken),
          joined(marked) + asPath(broken), joined(drawn(marked, broken, '*')),
          solved("bfs", "visits") + joined(drawn(maze, broken, '*')),
          solved("bfs", "visits") + asPath(winding)})
        EXPECT_THAT(summary(output, "bfs"), StartsWith("wrong")) << output;
    EXPECT_THAT(summary(solved("dfs", "visits") + asPath(shortest), "bfs"), StartsWith("wrong"));
}

/// A ranked search on a heap of (rank, square), as Python's heapq gives. A `weight` of 0 is
/// Dijkstra.
std::vector<Square> visitsByHeap(const Rows& maze, double weight, bool isStraight,
                                 bool usesG = true) {
    const Square goal = reference::find(maze, 'G');
    const auto rankOf = [&](Square square, int g) {
        const int rows = std::abs(square.first - goal.first);
        const int cols = std::abs(square.second - goal.second);
        return (usesG ? g : 0) +
               weight * (isStraight ? std::sqrt(rows * rows + cols * cols) : rows + cols);
    };
    std::map<Square, int> best = {{reference::find(maze, 'S'), 0}};
    std::set<std::pair<double, Square>> heap = {{0, best.begin()->first}};
    std::vector<Square> visits;
    while (visits.empty() || visits.back() != goal) {
        const Square here = heap.extract(heap.begin()).value().second;
        if (std::ranges::count(visits, here) > 0)
            continue;
        visits.push_back(here);
        for (const char way : std::string("ESWN")) {
            const Square next = reference::step(here, way);
            const char symbol = reference::at(maze, next);
            const int g = best[here] + (std::isdigit(symbol) != 0 ? symbol - '0' : 1);
            if (symbol != '+' && (!best.contains(next) || g < best[next]))
                heap.emplace(rankOf(next, best[next] = g), next);
        }
    }
    return visits;
}

TEST_F(Checking, RankedSearchesAreHeldToTheirRuleAndNotToATieOrder) {
    int caught = 0;
    for (unsigned seed = 0; seed < 12; ++seed) {
        maze = rowsOf(generateMaze({13, 17, "wilson", seed, 0.4, seed % 2 * 0.3}));
        std::swap(maze[11][15], maze[7][11]);
        for (const auto& [search, visits] :
             std::vector<std::pair<std::string, std::vector<Square>>>{
                 {"dijkstra", visitsByHeap(maze, 0, false)},
                 {"astar", visitsByHeap(maze, 1, false)},
                 {"astar", visitsByHeap(maze, 1, true)},
                 {"astar", visitsByHeap(maze, 0.5, false)},
                 {"greedy", visitsByHeap(maze, 1, true, false)}}) {
            EXPECT_THAT(summary(asList(visits, "visit {} {}\n"), search), passes())
                << seed << search;
            EXPECT_THAT(summary(joined(drawn(maze, visits, '.')), search), passes())
                << seed << search;
        }
        EXPECT_EQ(
            check(asList(visitsByHeap(maze, 1, false), "visit {} {}\n"), "dijkstra")["mistake"],
            "the wrong ranking");
        caught += check(asList(visitsByHeap(maze, 5, false), "visit {} {}\n"),
                        "astar")["verdict"] == "wrong"
                      ? 1
                      : 0;
    }
    EXPECT_GE(caught, 6); // on the others, the overestimate leads straight along a cheapest path
}

/// A student's recursion, which prints where `prints` says: c for each call, o for one that is not
/// on a wall, m for a mark, d for a dead end, b for stepping back, p for the path.
struct Recursion {
    bool searchFrom(Square here) {
        const char symbol = reference::at(maze, here);
        say('c', here);
        if (symbol == '+')
            return false;
        say('o', here);
        if (symbol == '.')
            return false;
        say('m', here);
        maze[here.first][here.second] = '.';
        const bool found = symbol == 'G' || std::ranges::any_of(order, [&](char way) {
                               const bool isNew =
                                   reference::at(maze, reference::step(here, way)) == ' ';
                               if (searchFrom(reference::step(here, way)))
                                   return true;
                               if (isNew)
                                   say('b', here);
                               return false;
                           });
        say(found ? 'p' : 'd', here);
        return found;
    }
    void say(char moment, Square square) {
        if (prints.find(moment) != std::string::npos)
            printed.push_back(square);
    }

    Rows maze;
    std::string order;
    std::string prints;
    std::vector<Square> printed;
};

TEST_F(Checking, ARecursionMayPrintAtAnyMoment) {
    std::string order = "NSWE";
    for (unsigned seed = 0; seed < 8; ++seed) {
        useSeed(seed);
        std::shuffle(order.begin(), order.end(), std::mt19937(seed));
        for (const std::string prints : {"c", "o", "m", "md", "mb", "mdp", "cmdp", "p"}) {
            Recursion student{maze, order, prints};
            student.searchFrom({1, 1});
            EXPECT_THAT(summary(asList(student.printed), "recursive"), passes()) << seed << prints;
        }
    }
}

TEST_F(Checking, WarnsOnlyWhereASearchThatNeverStopsWouldPass) {
    const auto warnings = [&] { return check(solved("bfs", "marks"), "bfs")["warnings"].dump(); };
    EXPECT_THAT(warnings(), Not(HasSubstr("never stops")));
    maze = {"+++++++", "+S    +", "+ +++ +", "+    G+", "+++++++"};
    EXPECT_THAT(warnings(), HasSubstr("never stops at the goal"));
}

TEST_F(Checking, AnEndlessLoopIsWrongAndPlaced) {
    std::string counted;
    for (int step = 0; step < 3000; ++step)
        counted += fmt::format("step {}: ({}, 1)\n", step, 1 + step % 2);
    maze[2][1] = ' ';
    EXPECT_THAT(summary("Go!\n" + counted + "step 3000: (", "recursive"),
                AllOf(StartsWith("wrong"), HasSubstr("no breadcrumbs"),
                      HasSubstr("from entry 1 (line 2)")));
    EXPECT_THAT(summary("Hello\n" + repeated("stack is full\n", 500)),
                AllOf(StartsWith("unreadable"), HasSubstr("From line 2")));
    const std::string right = solved("dfs", "visits");
    for (const std::string& output :
         {right + repeated("7 9\n", 500), right + "Path:\n" + repeated("7 9\n7 8\n", 500),
          right.substr(0, right.find('\n', 30) + 1) + repeated("stack is full\n", 500)})
        EXPECT_THAT(summary(output), StartsWith("wrong")) << output.substr(0, 900);
    for (const std::string& output :
         {right + repeated("Choose again: bad choice\n", 500), repeated(right, 60),
          repeated(solved("dfs", "marks") + '\n', 60)}) {
        const nlohmann::json waiting = check(output);
        EXPECT_EQ(waiting["verdict"], "match");
        EXPECT_THAT(waiting["warnings"].dump(), HasSubstr("waiting for more input"));
    }
}

TEST_F(Checking, ACrashIsReportedAsThat) {
    const std::string traceback =
        "Traceback (most recent call last):\n  File \"m.py\", line 9, in f\n    f(1, 1)\n";
    const std::string tooDeep = traceback + "RecursionError: maximum recursion depth exceeded\n";
    const std::vector<Square> visits = Student().solve(maze);
    const nlohmann::json early =
        check(asList({visits.begin(), visits.begin() + 6}) + traceback + "KeyError: 3\n");
    EXPECT_EQ(early["mistake"], "a crash");
    EXPECT_THAT(early["explanation"], HasSubstr("KeyError: 3"));
    const nlohmann::json late = check(asList(visits) + "Segmentation fault (core dumped)\n");
    EXPECT_EQ(late["verdict"], "match");
    EXPECT_THAT(late["warnings"].dump(), HasSubstr("segmentation fault"));
    EXPECT_THAT(summary(tooDeep, "recursive"),
                AllOf(StartsWith("wrong"), HasSubstr("breadcrumbs")));
    maze = openRoom(60);
    EXPECT_THAT(summary(tooDeep, "recursive"),
                AllOf(StartsWith("unreadable"), HasSubstr("not be the student's mistake")));
}

TEST_F(Checking, TheTextbooksStopAtTheBorderIsNoMistake) {
    maze = {"+++++++", "+  S  +", "+ +++ +", "  + +G+", "+++++++"};
    EXPECT_THAT(summary("1 3\n1 2\n1 1\n2 1\n3 1\n3 0\n", "recursive"),
                AllOf(StartsWith("variant"), HasSubstr("gap in the border")));
}

} // namespace

} // namespace turtlemaze
