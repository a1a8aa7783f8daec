#include "students/student.hpp"

#include <random>

namespace turtlemaze {

namespace {

/// From two squares upwards, with and without an outer wall, a path or costs.
Rows tinyMaze(unsigned seed) {
    std::mt19937 random(seed);
    const std::size_t height = 1 + random() % 4;
    const std::size_t width = 2 + random() % 4;
    Rows rows(height, std::string(width, '.'));
    for (std::string& row : rows)
        for (char& square : row)
            square = random() % 5 == 0 ? '+' : seed % 4 == 0 && random() % 2 == 0 ? '5' : '.';
    const std::size_t start = random() % (height * width);
    const std::size_t goal = (start + 1 + random() % (height * width - 1)) % (height * width);
    rows[start / width][start % width] = 'S';
    rows[goal / width][goal % width] = 'G';
    if (seed % 2 == 0)
        return rows;
    for (std::string& row : rows)
        row = '+' + row + '+';
    rows.insert(rows.begin(), std::string(width + 2, '+'));
    rows.push_back(rows.front());
    return rows;
}

TEST_F(Checking, AcceptsAllThatSolvePrints) {
    const std::vector<Rows> rules = {{},
                                     {"--order", "EWSN", "--mark", "push", "--ties", "first"},
                                     {"--diagonals"},
                                     {"--breadcrumbs", "erase", "--heuristic", "euclidean"},
                                     {"--order", "WNES", "--weight", "2.5"}};
    for (unsigned seed = 0; seed < 25; ++seed) {
        maze = seed % 6 < 5 ? tinyMaze(seed) : rowsOf(generateMaze({7, 9, "wilson", seed, 0.3}));
        const std::string file = folder.write("maze.txt", joined(maze));
        for (const Search& search : allSearches()) {
            if (search.name == "jump" && joined(maze).find('5') != std::string::npos)
                continue; // it refuses costs
            const auto with = [&](Rows words) {
                words.insert(words.end(), {"-a", std::string(search.name), "--format", "turtle"});
                std::ranges::copy(rules[seed % rules.size()], std::back_inserter(words));
                return run(words);
            };
            const std::string bare = with({"solve", file, "--show", "marks"}).out;
            for (const std::string show : {"marks", "visits", "path"}) {
                const Outcome printed = with({"solve", file, "--show", show});
                const nlohmann::json result =
                    with({"check", file, folder.write("out.txt", printed.out), "--json"}).json()[0];
                // With no path there may be no square to print, and no mark left.
                const bool showsNothing =
                    printed.out.empty() ||
                    (show == "marks" && bare.find_first_of(".-O") == std::string::npos);
                EXPECT_THAT(result["verdict"].get<std::string>(),
                            showsNothing ? testing::Matcher<std::string>("unreadable") : passes())
                    << seed << ' ' << search.name << ' ' << show << '\n'
                    << joined(maze) << printed.out << result["explanation"];
            }
        }
    }
}

TEST_F(Checking, AReferenceThatIsTooLongIsNoStandard) {
    maze = openRoom(9);
    maze.insert(maze.begin(), std::string(maze[0].size(), '+'));
    for (std::string& row : maze)
        std::ranges::replace(row, 'G', ' ');
    maze[0][1] = 'G'; // behind the start, where ESWN looks last
    maze[1][1] = ' ';
    const std::string file = folder.write("maze.txt", joined(maze));
    const Rows rules = {"--breadcrumbs", "erase", "--order", "ESWN", "--start", "2,1"};
    const auto with = [&](Rows words) {
        std::ranges::copy(rules, std::back_inserter(words));
        return run(words);
    };
    ASSERT_EQ(with({"solve", file, "--json"}).json()["ending"], "too long");
    const auto verdictOn = [&](const std::string& output) {
        return with({"check", file, folder.write("out.txt", output), "--json"})
            .json()[0]["verdict"];
    };
    EXPECT_EQ(verdictOn("Path: (2, 1) (1, 1) (0, 1)\n"), "path");
    EXPECT_EQ(verdictOn(with({"solve", file}).out), "unreadable");
    EXPECT_EQ(verdictOn("Path: (2, 1) (2, 2) (1, 2) (0, 2) (0, 1)\n"), "wrong");
}

} // namespace

} // namespace turtlemaze
