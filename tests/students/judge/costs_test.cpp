#include "students/judge/checker.hpp"
#include "students/student.hpp"

#include <functional>
#include <map>
#include <random>

namespace turtlemaze {

namespace {

/// A maze with any costs, and a student's Dijkstra on it.
class CostlyMaze {
public:
    CostlyMaze(unsigned seed, const std::vector<int>& choices)
        : m_rows(rowsOf(generateMaze({9, 13, "wilson", seed, 0.6}))) {
        std::swap(m_rows[7][11], m_rows[5][7]);
        std::mt19937 random(seed);
        const auto plain = mazeOf(m_rows);
        Grid<SquareCost> costs(plain->rows(), plain->cols(), 1);
        for (int row = 0; row < plain->rows(); ++row)
            for (int col = 0; col < plain->cols(); ++col)
                if (m_rows[row][col] == ' ')
                    costs[Point::at(row, col)] = choices[random() % choices.size()];
        m_maze = std::make_shared<const Maze>(plain->terrain(), plain->start(), plain->goals(),
                                              MazeStyle{}, std::move(costs));
    }

    int costOf(Square square) const {
        return m_maze->costOf(Point::at(square.first, square.second));
    }

    /// Fills in `distances`, and returns the visits.
    std::vector<Square> search(bool stopsAtGoal, bool weighs = true) {
        distances.clear();
        std::vector<Square> visits;
        std::set<std::pair<std::int64_t, Square>> waiting = {{0, {1, 1}}};
        while (!waiting.empty()) {
            const auto [g, here] = waiting.extract(waiting.begin()).value();
            if (!distances.emplace(here, g).second)
                continue;
            visits.push_back(here);
            if (stopsAtGoal && reference::at(m_rows, here) == 'G')
                break;
            for (const char way : std::string("NESW"))
                if (const Square next = reference::step(here, way);
                    reference::at(m_rows, next) != '+')
                    waiting.emplace(g + (weighs ? costOf(next) : 1), next);
        }
        return visits;
    }

    std::string table(const std::string& wall, std::size_t width,
                      const std::function<std::string(Square)>& spell) const {
        std::string text;
        for (int row = 0; row < m_maze->rows(); ++row, text += '\n')
            for (int col = 0; col < m_maze->cols(); ++col)
                text += fmt::format("{:>{}}", m_rows[row][col] == '+' ? wall : spell({row, col}),
                                    width);
        return text + '\n';
    }

    Report check(const std::string& output) const {
        Progress unwatched;
        return Checker(m_maze, {&searchNamed("dijkstra")}, unwatched)
            .check(readOutput(output, *m_maze, " ", unwatched));
    }

    std::map<Square, std::int64_t> distances;

private:
    Rows m_rows;
    std::shared_ptr<const Maze> m_maze;
};

const std::vector<std::vector<int>> costChoices = {{1, 1, 12, 250},
                                                   {1, 2, 3, 5, 10, 20, 40, 65535},
                                                   {10, 11, 12, 13, 14, 15},
                                                   {65535, 65534, 60000}};

TEST(CheckingCosts, AnEchoIsPassedOverAndMarksOnItAreRead) {
    for (unsigned seed = 0; seed < 12; ++seed) {
        const std::vector<int>& choices = costChoices[seed % costChoices.size()];
        CostlyMaze maze(seed, choices);
        const std::string visits = asList(maze.search(true), "visit {} {}\n");
        const std::map<Square, std::int64_t> visited = maze.distances;
        const std::string ignoring = asList(maze.search(true, false), "visit {} {}\n");
        const std::function<std::string(Square)> number = [&](Square square) {
            return std::to_string(maze.costOf(square));
        };
        const std::function<std::string(Square)> letter = [&](Square square) {
            const int cost = maze.costOf(square);
            return std::string(
                1,
                cost == 1 ? '.' : "gmwfhrtk"[std::ranges::find(choices, cost) - choices.begin()]);
        };
        for (const auto& [wall, width, spelling] :
             {std::tuple("0", 7, number), {"inf", 7, number}, {"#", 1, letter}}) {
            const auto& spell = spelling;
            const std::string echo = maze.table(wall, width, spell);
            const std::string marked = maze.table(wall, width, [&](Square square) {
                return visited.contains(square) ? "*" : spell(square);
            });
            EXPECT_EQ(nameOf(maze.check(echo).verdict), "unreadable") << echo;
            EXPECT_EQ(nameOf(maze.check(echo + ignoring).verdict), "wrong") << echo;
            for (const std::string& output : {echo + visits, marked, echo + marked})
                EXPECT_TRUE(maze.check(output).passes())
                    << output << maze.check(output).explanation;
        }
    }
}

TEST(CheckingCosts, DistancesAreReadAndMustBeRightToPass) {
    for (unsigned seed = 0; seed < 8; ++seed) {
        CostlyMaze maze(seed, costChoices[seed % costChoices.size()]);
        const auto table = [&] {
            return maze.table("#", 9, [&](Square square) {
                return maze.distances.contains(square) ? std::to_string(maze.distances[square])
                                                       : "inf";
            });
        };
        for (const bool stopsAtGoal : {true, false}) {
            std::string list;
            for (const Square& square : maze.search(stopsAtGoal))
                list += fmt::format("({}, {}) dist {}\n", square.first, square.second,
                                    maze.distances[square]);
            EXPECT_TRUE(maze.check(table()).passes()) << table() << maze.check(table()).explanation;
            EXPECT_TRUE(!stopsAtGoal || maze.check(list).passes()) << list;
        }
        maze.search(false, false);
        const Report ofMoves = maze.check(table());
        EXPECT_THAT(ofMoves.explanation, Not(HasSubstr("shows rightly"))) << table();
        EXPECT_TRUE(!ofMoves.passes() || !ofMoves.warnings.empty());
    }
}

} // namespace

} // namespace turtlemaze
