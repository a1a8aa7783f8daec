// Checks against public course files, which are not ours to distribute. They are looked for in
// ../shared/mazes.
#include "helpers/helpers.hpp"

namespace turtlemaze {

namespace {

class RealFiles : public testing::Test {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(folder))
            GTEST_SKIP() << "Skipped: there is no " << folder;
    }

    Outcome solve(const std::string& file, const std::string& options) const {
        Rows words = split(options, ' ');
        words.insert(words.begin(), {"solve", folder / file});
        return run(words);
    }

    std::string counts(const std::string& file, const std::string& options,
                       const Rows& fields) const {
        const nlohmann::json result = solve(file, "--json " + options).json();
        std::string values;
        for (const std::string& field : fields)
            values += (values.empty() ? "" : " ") + result[field].dump();
        return values;
    }

    const std::filesystem::path folder = PROJECT_FOLDER "/../shared/mazes";
};

TEST_F(RealFiles, RecursionMatchesTheHandoutAndTheTextbook) {
    EXPECT_EQ(counts("turtle/rhodes-handout-maze2.txt", "", {"moves", "expanded", "calls"}),
              "41 54 142");
    EXPECT_EQ(counts("turtle/pythonds-maze2.txt", "", {"moves", "expanded", "calls"}), "35 65 193");
    std::string picture;
    for (const std::string& line : split(contentsOf(folder / "README.md")))
        if (line.starts_with("    +"))
            picture += line.substr(4) + '\n';
    EXPECT_EQ(solve("turtle/rhodes-handout-maze2.txt", "").out, picture);
}

TEST_F(RealFiles, StackAndQueueMatchCecs275) {
    const Rows stack = {"4 4", "34 31", "97 62", "1355 600"};
    const Rows queue = {"4 4", "57 19", "99 62", "1671 208"};
    for (int i = 0; i < 4; ++i) {
        const std::string file = "cecs/maze" + std::to_string(i + 1) + ".txt";
        EXPECT_EQ(counts(file, "-a dfs", {"expanded", "moves"}), stack[i]);
        EXPECT_EQ(counts(file, "-a bfs", {"expanded", "moves"}), queue[i]);
    }
}

TEST_F(RealFiles, CountsMatchCs188AndCs50) {
    const auto pacman = [&](const std::string& maze, const std::string& search) {
        return counts("pacman/" + maze + ".lay", "--order NSEW --ties first -a " + search,
                      {"expanded"});
    };
    EXPECT_EQ(pacman("mediumMaze", "dfs"), "146");
    EXPECT_EQ(pacman("mediumMaze", "bfs"), "269");
    EXPECT_EQ(pacman("mediumMaze", "dijkstra"), "269");
    EXPECT_EQ(pacman("mediumMaze", "astar"), "221");
    EXPECT_EQ(pacman("bigMaze", "dijkstra"), "620");
    EXPECT_EQ(pacman("bigMaze", "astar"), "549");
    EXPECT_EQ(counts("unicode/cs50-full-block.txt", "--mark push -a dfs", {"expanded"}), "193");
    EXPECT_EQ(counts("unicode/cs50-full-block.txt", "--mark push -a bfs", {"expanded"}), "76");
}

TEST_F(RealFiles, DiagonalsGiveMovingAisPublishedLengths) {
    const Rows lines = split(contentsOf(folder / "movingai/arena.map.scen"));
    ASSERT_GT(lines.size(), 100U);
    for (const std::string& line : std::span(lines).subspan(1)) {
        const Rows fields = split(line, '\t'); // bucket, map, size, start's x and y, goal's, length
        const nlohmann::json result =
            run({"solve", folder / "movingai/arena.map", "-a", "astar", "--diagonals", "--json",
                 "--start", fields[5] + ',' + fields[4], "--goal", fields[7] + ',' + fields[6]})
                .json();
        EXPECT_NEAR(result["cost"].get<double>(), std::stod(fields[8]), 1e-4) << line;
    }
}

/// Each row names a file, what must become of it, and the flags, size, moves and start that are
/// right. Only one may be asked about.
void expectTableHolds(const std::filesystem::path& folder, const std::string& askedAbout) {
    const Rows table = split(contentsOf(folder / "expected.tsv"));
    ASSERT_GT(table.size(), 20U);
    for (const std::string& line : std::span(table).subspan(1)) {
        const Rows fields = split(line, '\t');
        const std::string& expect = fields[1];
        const auto solve = [&](const std::string& flags) {
            Rows words = split("-a bfs --json" + flags, ' ');
            words.insert(words.begin(), {"solve", folder / fields[0]});
            return run(words);
        };
        const auto hasRightSize = [&](const Outcome& outcome) {
            return outcome.status != 2 && outcome.json()["rows"].dump() == fields[3] &&
                   outcome.json()["cols"].dump() == fields[4];
        };
        const auto isRight = [&](const Outcome& outcome) {
            return hasRightSize(outcome) &&
                   outcome.json()["moves"].dump() == (fields[5] == "none" ? "null" : fields[5]) &&
                   (fields[6] == "-" || outcome.json()["start"].dump() == '[' + fields[6] + ']');
        };
        const Outcome plain = solve("");
        const bool isRefused = plain.status == 2;
        EXPECT_TRUE(expect == "refuse"           ? isRefused
                    : expect == "read"           ? isRight(plain)
                    : expect == "read-or-refuse" ? isRefused || isRight(plain)
                    : expect == "hint"
                        ? (hasRightSize(plain) || fields[0] == askedAbout) &&
                              isRight(solve(' ' + fields[2]))
                        : isRefused || isRight(plain) || !plain.json()["notes"].empty())
            << fields[0] << plain.out << plain.err;
    }
}

TEST_F(RealFiles, EveryRowOfTheExpectedTableHolds) {
    expectTableHolds(folder, "matrix/zero-is-wall.txt");
}

// These are drawn for the project, each after a kind of file that is easy to misread.
TEST(HardFiles, EveryRowOfTheExpectedTableHolds) {
    expectTableHolds(PROJECT_FOLDER "/tests/formats/hard", "star-floor-at-wall.txt");
}

} // namespace

} // namespace turtlemaze
