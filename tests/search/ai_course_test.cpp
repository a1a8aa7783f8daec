// Diagonals, heuristics, weights, deepening and both ends, against plain versions on strings.
#include "helpers/reference.hpp"
#include "replay/moment.hpp"
#include "replay/sentence.hpp"
#include "search/ranking/ranked_queue.hpp"

#include <rapidcheck/gtest.h>

#include <cmath>
#include <set>

namespace turtlemaze {

namespace {

using reference::Square;

/// The frontier loop on a list that is scanned for the next out. Ranks this close are equal.
struct PlainLoop {
    static constexpr long double tie = 1e-9L;
    struct Entry {
        Square square;
        long double g;
        long double rank;
    };

    long double h(Square from) const {
        long double nearest = 1e9;
        for (const Point goal : maze.goals()) {
            const long double rows = std::abs(goal.row() - from.first);
            const long double cols = std::abs(goal.col() - from.second);
            const std::array all = {rows + cols,
                                    std::max(rows, cols) + (sqrtl(2) - 1) * std::min(rows, cols),
                                    hypotl(rows, cols), std::max(rows, cols), 0.0L};
            nearest = std::min(nearest, all[rules.heuristic   ? static_cast<int>(*rules.heuristic)
                                            : rules.diagonals ? 1
                                                              : 0]);
        }
        return nearest;
    }

    bool isOpen(int row, int col) const { return !maze.isWall(Point::at(row, col)); }

    void offer(const Entry& from, Square to) {
        const auto [row, col] = from.square;
        if (!isOpen(to.first, to.second) || !(isOpen(row, to.second) && isOpen(to.first, col)) ||
            std::ranges::count(visits, to) > 0)
            return;
        const long double g = from.g + maze.costOf(Point::at(to.first, to.second)) *
                                           hypotl(to.first - row, to.second - col);
        const bool isOnce = search == "greedy" || ((search == "dfs" || search == "bfs") &&
                                                   rules.marking == Marking::OnPush);
        if (best.contains(to) &&
            (isOnce || ((search == "dijkstra" || search == "astar") && g > best[to] - tie)))
            return;
        best[to] = g;
        waiting.push_back({to, g,
                           search == "greedy"     ? h(to)
                           : search == "astar"    ? g + rules.weight * h(to)
                           : search == "dijkstra" ? g
                                                  : 0});
    }

    /// The cost of the path that it finds.
    std::optional<long double> run() {
        const bool newestFirst = search == "dfs" || (search != "bfs" && rules.ties == Ties::Last);
        waiting = {{{maze.start().row(), maze.start().col()}, 0, 0}};
        while (!waiting.empty()) {
            auto next = waiting.begin();
            for (auto entry = waiting.begin(); entry != waiting.end(); ++entry)
                next = entry->rank < next->rank + (newestFirst ? tie : -tie) ? entry : next;
            const Entry here = *next;
            waiting.erase(next);
            if (std::ranges::count(visits, here.square) > 0)
                continue;
            const auto [row, col] = here.square;
            if (maze.isGoal(Point::at(row, col)))
                return here.g;
            visits.push_back(here.square);
            for (const char letter : lettersOf(rules.order))
                offer(here, reference::step(here.square, letter));
            for (int corner = 0; corner < 4 && rules.diagonals; ++corner)
                offer(here, {row + corner / 2 * 2 - 1, col + corner % 2 * 2 - 1});
        }
        return std::nullopt;
    }

    const Maze& maze;
    std::string_view search;
    Rules rules;
    std::vector<Entry> waiting;
    std::map<Square, long double> best;
    std::vector<Square> visits;
};

Rules courseRules(unsigned seed) {
    std::mt19937 random(seed);
    Rules rules = randomRules(seed);
    rules.diagonals = random() % 3 > 0;
    if (random() % 4 > 0)
        rules.heuristic = static_cast<Metric>(random() % 5);
    rules.weight = std::array{1.0, 1.0, 0.0, 0.5, 1.1, 2.0, 40.0}[random() % 7];
    return rules;
}

RC_GTEST_PROP(AiCourse, LoopsFollowTheirRulesWithDiagonalsHeuristicsAndWeights, (unsigned seed)) {
    const auto maze = mazeOf(randomRows(seed, seed % 2 == 0));
    for (const Search& search : searchesNamed({"dfs", "bfs", "dijkstra", "astar", "greedy"})) {
        PlainLoop plain{*maze, search.name, courseRules(seed)};
        const std::optional<long double> cost = plain.run();
        const Trace trace = traceOf(*maze, {&search, plain.rules});
        std::vector<Square> visits;
        for (const Point square : trace.visits(*maze))
            visits.emplace_back(square.row(), square.col());
        visits.resize(trace.expanded);
        RC_ASSERT(visits == plain.visits);
        RC_ASSERT(trace.solved() == cost.has_value());
        RC_ASSERT(std::abs(trace.cost - cost.value_or(0)) < 1e-9);
    }
}

RC_GTEST_PROP(AiCourse, WithoutACautionAStarIsCheapestAndWithOneItSaysWhatIs, (unsigned seed)) {
    const auto maze = mazeOf(randomRows(seed, seed % 2 == 0));
    const Trace trace = traceOf(*maze, {&searchNamed("astar"), courseRules(seed)});
    const long double cheapest = PlainLoop{*maze, "dijkstra", courseRules(seed)}.run().value_or(0);
    RC_ASSERT(std::abs(trace.cheapestCost.value_or(trace.cost) - cheapest) < 1e-9);
}

RC_GTEST_PROP(AiCourse, DeepeningAndBothEndsFindTheFewestMoves, (unsigned seed)) {
    const Rows rows = randomRows(seed, true);
    const auto maze = mazeOf(rows);
    for (const Search& search : searchesNamed({"deepening", "bidirectional"})) {
        const Trace trace = traceOf(*maze, {&search, randomRules(seed)});
        RC_ASSERT((trace.solved() ? static_cast<int>(trace.moves()) : -1) ==
                  reference::cheapest(rows, true).value_or(-1));
        RC_ASSERT(trace.cutOff == CutOff::No);
    }
    const Rules rules = courseRules(seed);
    RC_ASSERT(traceOf(*maze, {&searchNamed("bidirectional"), rules}).path.size() ==
              traceOf(*maze, {&searchNamed("bfs"), rules}).path.size());
}

RC_GTEST_PROP(AiCourse, ThePriorityQueueIsRightForAnyRanks, (unsigned seed)) {
    std::mt19937 random(seed);
    const Ties ties = seed % 2 == 0 ? Ties::Last : Ties::First;
    const unsigned spread = std::array{3U, 50U, 20'000U}[seed % 3];
    RankedQueue<Point> queue(ties);
    std::set<std::pair<double, int>> sorted;
    for (int turn = 1; turn < 3000; ++turn) {
        const double rank = static_cast<double>(random() % spread) * 1e4 / 7;
        queue.push({turn, 0}, rank);
        sorted.emplace(rank, ties == Ties::Last ? -turn : turn);
        for (; !sorted.empty() && (random() % 3 == 0 || turn == 2999);
             queue.pop(), sorted.erase(sorted.begin()))
            RC_ASSERT(queue.top().x() == std::abs(sorted.begin()->second));
    }
    RC_ASSERT(queue.empty());
}

RC_GTEST_PROP(AiCourse, TheHeuristicFindsTheNearestOfManyGoals, (unsigned seed)) {
    std::mt19937 random(seed);
    const auto anywhere = [&] {
        return Point(static_cast<int>(random() % 30), static_cast<int>(random() % 20));
    };
    std::vector<Point> goals(9 + random() % 9);
    std::ranges::generate(goals, anywhere);
    const Maze maze(Grid<Terrain>(20, 30, Terrain::Floor), {0, 0}, goals);
    const Rules rules{.heuristic = static_cast<Metric>(seed % 5)};
    const Point from = anywhere();
    RC_ASSERT(std::abs(GoalDistance(maze, rules.metric())(from).value() -
                       PlainLoop{maze, "", rules}.h({from.row(), from.col()})) < 1e-9);
}

TEST(AiCourse, DeepeningByHand) {
    // Limit 0: the start is cut off. Limit 1: three walls and a cut. Limit 2: it gets through.
    Replay replay(recordSearch(mazeOf({"+++++", "+S G+", "+++++"}), {&searchNamed("deepening")}));
    const Trace& trace = replay.recording().trace();
    EXPECT_EQ(std::tuple(trace.expanded, trace.calls, trace.depth),
              std::tuple(3U, 1U + 5U + 9U, 3U));
    replay.seek(6);
    EXPECT_EQ(sentenceFor(replay), "(1, 2) is 1 move away, which is the limit, so it is cut off.");
    replay.seek(8);
    EXPECT_THAT(sentenceFor(replay), HasSubstr("limit of 2 moves begins on a bare maze"));
    EXPECT_FALSE(replay.board().marks[Point::at(1, 2)].has(Mark::DeadEnd));
}

TEST(AiCourse, BothEndsByHand) {
    const ScratchFolder folder;
    const std::string file = folder.write("m", "++++++++\n+S    G+\n++++++++\n");
    EXPECT_EQ(run({"solve", file, "-a", "bidirectional", "--show", "visits"}).out,
              "1 1\n1 2\n1 5\n1 3\n1 6\n");
    EXPECT_EQ(run({"solve", file, "-a", "bidirectional"}).out, "++++++++\n+... .G+\n++++++++\n");
}

TEST(AiCourse, WithNoPathTheNearestSquareIsNamed) {
    const ScratchFolder folder;
    const std::string file = folder.write("m", "+++++++\n+S  +G+\n+   +++\n+++++++\n");
    for (const Search& search : allSearches())
        EXPECT_THAT(run({"solve", file, "-a", std::string(search.name)}).err,
                    HasSubstr("the start can reach is (1, 3)"))
            << search.name;
}

TEST(AiCourse, EachBundledMazeMakesItsPoint) {
    const auto solve = [](const std::string& words) {
        Rows all = split("solve --json " + words, ' ');
        return run(all).json();
    };
    const nlohmann::json exact = solve("hasty-weight -a astar");
    const nlohmann::json hasty = solve("hasty-weight -a astar --weight 3");
    EXPECT_GT(hasty["cost"], exact["cost"]);
    EXPECT_LT(1.5 * hasty["expanded"].get<int>(), exact["expanded"]);
    EXPECT_EQ(hasty["cheapest_cost"], exact["cost"]);
    EXPECT_THAT(hasty["notes"].dump(), HasSubstr("overestimate"));
    EXPECT_TRUE(exact["notes"].empty());
    EXPECT_GT(solve("hasty-diagonals -a astar --diagonals --heuristic manhattan")["cost"],
              solve("hasty-diagonals -a astar --diagonals")["cost"]);
    EXPECT_LT(2 * solve("two-ends -a bidirectional")["expanded"].get<int>(),
              solve("two-ends -a bfs")["expanded"]);
}

TEST(AiCourse, BadValuesAreToldWhatIsAllowed) {
    for (const char* weight : {"-1", "nan", "heavy", ""})
        EXPECT_THAT(run({"solve", "garden", "--weight", weight}).err, HasSubstr("a number from 0"))
            << weight;
    EXPECT_THAT(run({"solve", "garden", "--heuristic", "taxi"}).err,
                HasSubstr("manhattan, octile, euclidean, chebyshev or zero"));
}

TEST(AiCourse, CheckAcceptsWhatEachOfThemPrints) {
    const ScratchFolder folder;
    for (const std::string options :
         {"-a deepening", "-a bidirectional", "-a bidirectional --diagonals", "-a dfs --diagonals",
          "-a bfs --diagonals", "-a dijkstra --diagonals", "-a astar --diagonals",
          "-a astar --weight 3", "-a astar --diagonals --heuristic manhattan",
          "-a greedy --diagonals --heuristic euclidean"}) {
        for (const std::string maze : {"hasty-diagonals", "loops"}) {
            const auto verdictOn = [&](const std::string& file, const std::string& asked) {
                return run(split(fmt::format("check {} {} --json {}", maze, file, asked), ' '))
                    .json()[0];
            };
            for (const std::string show : {"visits", "marks", "path"}) {
                const std::string file = folder.write(
                    "out",
                    run(split(fmt::format("solve {} {} --show {}", maze, options, show), ' ')).out);
                const nlohmann::json result = verdictOn(file, options);
                EXPECT_THAT(result["verdict"].get<std::string>(),
                            testing::AnyOf("match", show == "visits" ? "match" : "path"))
                    << maze << ' ' << options << ' ' << show << result;
            }
            run(split(fmt::format("export {} {} -o {}", maze, options, folder / "a.trace"), ' '));
            EXPECT_EQ(verdictOn(folder / "a.trace", "--strict")["verdict"], "match")
                << maze << ' ' << options;
        }
    }
}

TEST(AiCourse, CheckKnowsTheirOtherForms) {
    const ScratchFolder folder;
    const std::string maze =
        folder.write("maze.txt", "+++++++++\n+ S    G+\n+ +++++ +\n+++++++++\n");
    const auto verdictOn = [&](const std::string& printed, const std::string& search) {
        return run({"check", maze, folder.write("out", printed), "-a", search}).out;
    };
    EXPECT_THAT(verdictOn("1 2\n1 7\n1 1\n1 3\n2 7\n1 6\n2 1\n1 4\n", "bidirectional"),
                HasSubstr(": match"));
    EXPECT_THAT(verdictOn("1 7\n1 2\n2 7\n1 6\n1 1\n1 3\n1 5\n", "bidirectional"),
                HasSubstr("the goal's side going first"));
    const std::string hasty =
        run(split("solve hasty-weight -a astar --weight 2 --show visits", ' ')).out;
    EXPECT_THAT(run({"check", "hasty-weight", folder.write("out", hasty), "-a", "astar"}).out,
                HasSubstr("2 times the Manhattan distance, which overestimates"));
    // The far end of the way west is reached only by the last round, which cuts it off.
    std::string everyRound;
    for (int limit = 0; limit <= 5; ++limit) {
        const Rows west = {"1 2", "1 1", "2 1", "3 1", "4 1", "5 1"};
        everyRound += joined({west.begin(), west.begin() + limit + 1});
        for (int moves = 1; moves <= limit; ++moves)
            everyRound += fmt::format("1 {}\n", 2 + moves);
    }
    folder.write("maze.txt",
                 "+++++++++\n+ S    G+\n+ +++++++\n+ +++++++\n+ +++++++\n+ +++++++\n+++++++++\n");
    EXPECT_THAT(verdictOn(everyRound, "deepening"), HasSubstr("the squares at the limit shown"));
}

TEST(AiCourse, CheckNamesTheirMistakes) {
    const ScratchFolder folder;
    const auto mistakeIn = [&](const std::string& printed, const std::string& asked) {
        return run(split(fmt::format("check hasty-diagonals {} --json {}",
                                     folder.write("out", printed), asked),
                         ' '))
            .json()[0]
            .dump();
    };
    const auto visitsOf = [](const std::string& options) {
        return run(split("solve hasty-diagonals --show visits " + options, ' ')).out;
    };
    EXPECT_THAT(mistakeIn(visitsOf("-a bfs"), "-a bidirectional"), HasSubstr("another search"));
    EXPECT_THAT(mistakeIn(visitsOf("-a recursive"), "-a deepening"), HasSubstr("another search"));
    EXPECT_THAT(
        mistakeIn(visitsOf("-a astar --diagonals --heuristic manhattan"), "-a astar --diagonals"),
        testing::AnyOf(HasSubstr("overestimates"), HasSubstr("cheapest")));
    EXPECT_THAT(
        mistakeIn("Path: (1,1) (2,2) (2,3) (2,4) (2,5) (3,6) (2,7) (3,8)", "-a bfs --diagonals"),
        HasSubstr("cuts a corner"));
}

} // namespace

} // namespace turtlemaze
