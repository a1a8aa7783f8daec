#include "students/student.hpp"

#include <map>
#include <random>

namespace turtlemaze {

namespace {

/// One of the many ways to write a search on a frontier. It shares no code with the product.
struct Form {
    enum GoalTest { OnPop, OnPush, BeforeMarking, AfterLevel, Never };

    std::string search;
    std::string order = "NSWE";
    GoalTest goalTest = OnPop;
    bool shuffles = false; ///< its directions on each square, and its entries of equal rank
    bool marksOnPush = false;
    bool printsOnPush = false;
    bool printsStaleEntries = false;
    bool beginsAtGoal = false;
};

class Solver {
public:
    Solver(const Rows& maze, Form form, unsigned seed)
        : m_maze(maze), m_form(std::move(form)), m_random(seed),
          m_start(reference::find(maze, m_form.beginsAtGoal ? 'G' : 'S')),
          m_goal(reference::find(maze, m_form.beginsAtGoal ? 'S' : 'G')) {
        push(m_start, m_start, 0);
        for (bool goesOn = true; goesOn && !m_waiting.empty();)
            goesOn = step();
    }

    std::vector<Square> path() const {
        std::vector<Square> squares = {m_goal};
        while (squares.back() != m_start)
            squares.push_back(m_parents.at(squares.back()));
        return squares;
    }

    std::vector<Square> printed;

private:
    struct Entry {
        Square square;
        Square parent;
        int g;
    };

    void push(Square square, Square parent, int g) {
        const int h =
            std::abs(square.first - m_goal.first) + std::abs(square.second - m_goal.second);
        const int rank = m_form.search == "dfs"      ? -m_pushes
                         : m_form.search == "astar"  ? g + h
                         : m_form.search == "greedy" ? h
                                                     : g;
        const int tie = m_form.shuffles ? static_cast<int>(m_random() % 1000) : 0;
        m_waiting[{rank, tie, m_pushes++}] = {square, parent, g};
        if (m_form.printsOnPush && !m_best.contains(square))
            printed.push_back(square);
        m_best[square] = g;
    }

    bool step() {
        const int rank = std::get<0>(m_waiting.begin()->first);
        const Entry here = m_waiting.extract(m_waiting.begin()).mapped();
        if (m_goalRank && rank > *m_goalRank)
            return false;
        if (m_form.goalTest == Form::BeforeMarking &&
            std::abs(here.square.first - m_goal.first) +
                    std::abs(here.square.second - m_goal.second) ==
                1)
            return false;
        const bool isNew = m_parents.emplace(here.square, here.parent).second;
        if (!m_form.printsOnPush && (isNew || m_form.printsStaleEntries))
            printed.push_back(here.square);
        if (here.square == m_goal && m_form.goalTest == Form::AfterLevel)
            m_goalRank = rank;
        else if (here.square == m_goal && m_form.goalTest != Form::Never)
            return false;
        return !isNew || pushAround(here);
    }

    bool pushAround(const Entry& here) {
        if (m_form.shuffles)
            std::shuffle(m_form.order.begin(), m_form.order.end(), m_random);
        for (const char way : m_form.order) {
            const Square next = reference::step(here.square, way);
            const char symbol = reference::at(m_maze, next);
            const bool weighs = m_form.search == "dijkstra" || m_form.search == "astar";
            const int g = here.g + (weighs && std::isdigit(symbol) != 0 ? symbol - '0' : 1);
            const bool pushesOnce = m_form.marksOnPush && m_best.contains(next);
            if (symbol == '+' || m_parents.contains(next) ||
                (pushesOnce && (!weighs || g >= m_best[next])))
                continue;
            push(next, here.square, g);
            if (next == m_goal && m_form.goalTest == Form::OnPush)
                return false;
        }
        return true;
    }

    const Rows& m_maze;
    Form m_form;
    std::mt19937 m_random;
    Square m_start;
    Square m_goal;
    std::map<std::tuple<int, int, int>, Entry> m_waiting;
    std::map<Square, int> m_best;
    std::map<Square, Square> m_parents;
    std::optional<int> m_goalRank;
    int m_pushes = 0;
};

class Forms : public Checking {
protected:
    /// With no loops, a few or many, and with both ends inside.
    void useMaze(unsigned seed, bool withCosts) {
        maze = rowsOf(generateMaze({11, 15, "wilson", seed, seed % 3 * 0.3, withCosts ? 0.3 : 0}));
        std::swap(maze[1][1], maze[3][3]);
        std::swap(maze[9][13], maze[7][11]);
    }

    static Form someForm(const std::string& search, std::mt19937& random) {
        const auto oneIn = [&](unsigned chances) { return random() % chances == 0; };
        Form form{.search = search,
                  .goalTest = static_cast<Form::GoalTest>(random() % (search == "bfs" ? 4 : 3)),
                  .shuffles = oneIn(2),
                  .marksOnPush = oneIn(2),
                  .printsStaleEntries = oneIn(3),
                  .beginsAtGoal = oneIn(6)};
        form.printsOnPush = form.marksOnPush && oneIn(2);
        std::shuffle(form.order.begin(), form.order.end(), random);
        return form;
    }

    std::string marks(const std::vector<Square>& squares) const {
        return joined(drawn(maze, squares, '.'));
    }
};

constexpr std::array searches = {"dfs", "bfs", "dijkstra", "astar", "greedy"};

TEST_F(Forms, NoCorrectOneIsCalledWrongAndNearlyAllPass) {
    for (const std::string search : searches) {
        int unreadableLists = 0;
        int unreadableMarks = 0;
        constexpr int trials = 24;
        for (unsigned seed = 0; seed < trials; ++seed) {
            std::mt19937 random(seed);
            useMaze(seed, seed % 2 == 0 && search != "dfs" && search != "bfs");
            const Solver solver(maze, someForm(search, random), seed);
            const std::string ofList = summary(asList(solver.printed, "at {} {}\n"), search);
            const std::string ofMarks = summary(marks(solver.printed), search);
            EXPECT_THAT(ofList, Not(StartsWith("wrong"))) << search << seed;
            EXPECT_THAT(ofMarks, Not(StartsWith("wrong"))) << search << seed;
            unreadableLists += ofList.starts_with("unreadable") ? 1 : 0;
            unreadableMarks += ofMarks.starts_with("unreadable") ? 1 : 0;
        }
        EXPECT_LE(unreadableLists, trials / 10) << search;
        // Marks do not show an order that changes, which half of these have.
        EXPECT_LE(unreadableMarks, search == "dfs" ? trials / 2 : trials / 10) << search;
    }
}

TEST_F(Forms, ASearchMayExploreEverythingIfItReadsAResultOff) {
    for (unsigned seed = 0; seed < 6; ++seed) {
        for (const std::string search : {"dfs", "bfs", "dijkstra"}) {
            useMaze(seed, search == "dijkstra");
            const Solver flood(maze, {.search = search, .goalTest = Form::Never}, seed);
            const std::string visits = asList(flood.printed, "visit {} {}\n");
            const std::string path = "Path: " + asList(flood.path(), "({}, {}) ") + '\n';
            for (const std::string& output :
                 {visits + path, marks(flood.printed) + path,
                  joined(drawn(drawn(maze, flood.printed, '.'), flood.path(), '*'))}) {
                const nlohmann::json result = check(output, search);
                EXPECT_THAT(result["verdict"], testing::AnyOf("match", "variant", "path"))
                    << seed << search << result;
                EXPECT_FALSE(result["warnings"].empty());
            }
            const Solver stops(maze, {.search = search}, seed);
            if (flood.printed.size() < stops.printed.size() + 3)
                continue;
            EXPECT_EQ(check(visits, search)["mistake"], "no test for the goal") << seed << search;
            const int best = reference::cheapest(maze, search != "dijkstra").value();
            if (search != "dfs") {
                EXPECT_EQ(check(visits + fmt::format("Length: {}\n", best), search)["verdict"],
                          "unreadable");
            }
        }
    }
}

TEST_F(Forms, MistakesAreStillCaught) {
    int caught = 0;
    int tried = 0;
    for (unsigned seed = 0; seed < 18; ++seed) {
        useMaze(seed, false);
        std::mt19937 random(seed);
        const std::string search = seed % 2 == 0 ? "dfs" : "bfs";
        Form form = someForm(search, random);
        form.beginsAtGoal = form.shuffles = form.printsOnPush = false;
        form.goalTest = Form::OnPop;
        Form other = form;
        other.search = search == "dfs" ? "bfs" : "dfs";
        std::vector<Square> half = Solver(maze, form, seed).printed;
        half.resize(half.size() / 3);
        for (const std::vector<Square>& squares : {Solver(maze, other, seed).printed, half}) {
            for (const std::string& output : {asList(squares, "at {} {}\n"), marks(squares)}) {
                const nlohmann::json result = check(output, search);
                caught += result["verdict"] == "wrong" ? 1 : 0;
                ++tried;
                EXPECT_TRUE(result["verdict"] == "wrong" || result["verdict"] == "unreadable" ||
                            !result["warnings"].empty())
                    << seed << result;
            }
        }
    }
    EXPECT_GE(caught * 10, tried * 9);
}

/// A recursion, or a stack of iterators, that heads for the goal first or keeps its S on the start.
void recurse(Rows& maze, Square here, bool headsForGoal, std::vector<Square>& visits) {
    const char symbol = reference::at(maze, here);
    if (symbol == '+' || symbol == '.' ||
        (!visits.empty() && reference::at(maze, visits.back()) == 'G'))
        return;
    visits.push_back(here);
    if (symbol == ' ' || (symbol == 'S' && headsForGoal))
        maze[here.first][here.second] = '.';
    const Square goal = reference::find(maze, 'G');
    std::string order = "NSWE";
    if (headsForGoal)
        std::ranges::stable_sort(order, {}, [&](char way) {
            const Square next = reference::step(here, way);
            return std::abs(next.first - goal.first) + std::abs(next.second - goal.second);
        });
    for (const char way : order)
        recurse(maze, reference::step(here, way), headsForGoal, visits);
}

TEST_F(Forms, ARecursionMayChooseItsWayOrLeaveTheStartUnmarked) {
    for (unsigned seed = 0; seed < 24; ++seed) {
        useMaze(seed, false);
        Rows own = maze;
        std::vector<Square> visits;
        recurse(own, {3, 3}, seed % 2 == 0, visits);
        EXPECT_THAT(summary(asList(visits, "visit {} {}\n"), "recursive"), Not(StartsWith("wrong")))
            << seed;
        EXPECT_THAT(summary(marks(visits), "recursive"), Not(StartsWith("wrong"))) << seed;
    }
}

TEST_F(Forms, AnOrderIsStatedOnlyAsFarAsItShows) {
    maze = {"+++++++", "+++ +++", "+G S  +", "+++++++"};
    const nlohmann::json result = check("Visited:\n2 3\n2 4\n2 5\n2 2\n2 1\n", "recursive");
    EXPECT_THAT(result["explanation"], HasSubstr("East before West and West before North (such"));
    EXPECT_THAT(result["orders"], testing::UnorderedElementsAre("SEWN", "ESWN", "EWSN", "EWNS"));
}

TEST_F(Forms, WithNoSearchNamedAnotherIsAskedAboutAndNotCalledWrong) {
    useMaze(2, true);
    for (const std::string search : {"bfs", "dijkstra"}) {
        const std::string output = folder.write("out.txt", solved(search, "visits"));
        const Outcome unnamed = run({"check", folder / "maze.txt", output, "--json"});
        EXPECT_EQ(unnamed.status, 1);
        EXPECT_EQ(unnamed.json()[0]["verdict"], "unreadable");
        EXPECT_THAT(unnamed.json()[0]["explanation"], HasSubstr("-a " + search));
        EXPECT_EQ(check(contentsOf(output), "recursive")["verdict"], "wrong");
    }
}

} // namespace

} // namespace turtlemaze
