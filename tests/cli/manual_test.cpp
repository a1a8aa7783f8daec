// Each figure and effect that the manual or the gallery promises for a bundled maze.
#include "draw/panels/comparison.hpp"
#include "helpers/helpers.hpp"

namespace turtlemaze {

namespace {

nlohmann::json resultOf(const std::string& mazeAndFlags) {
    Rows words = split("solve --json " + mazeAndFlags, ' ');
    return run(words).json();
}

Replay replayOf(const std::string& bundledMaze, std::string_view search, std::size_t step) {
    const MazeFile file = readMaze(contentsOf(PROJECT_FOLDER "/mazes/" + bundledMaze + ".txt"));
    Replay replay(recordSearch(file.maze, {&searchNamed(search)}));
    replay.seek(step);
    return replay;
}

TEST(Manual, WithoutBreadcrumbsTheStackOverflows) {
    EXPECT_EQ(resultOf("garden --breadcrumbs none")["ending"], "overflow");
}

TEST(Manual, ErasingFindsTheSamePathInMoreCalls) {
    const nlohmann::json kept = resultOf("garden");
    const nlohmann::json erased = resultOf("garden --breadcrumbs erase");
    EXPECT_EQ(run({"solve", "garden", "--show", "path"}).out,
              run({"solve", "garden", "--show", "path", "--breadcrumbs", "erase"}).out);
    EXPECT_GT(erased["calls"], kept["calls"]);
    EXPECT_EQ(resultOf("open-room --breadcrumbs erase")["ending"], "too long");
}

TEST(Manual, ItsLessonPassesTheCheck) {
    const std::string page = contentsOf(PROJECT_FOLDER "/docs/teaching.md");
    const std::size_t begin = page.find('\n', page.find("````markdown")) + 1;
    const ScratchFolder folder;
    const std::string lesson =
        folder.write("rings.md", page.substr(begin, page.find("````", begin) - begin));
    EXPECT_THAT(run({"lesson", lesson, "--check"}).out, HasSubstr("4 pages and 1 question"));
}

TEST(Manual, OnTheSwampACheaperWayComesAtStep30AndTheShortPathIsDear) {
    EXPECT_THAT(replayOf("swamp", "astar", 30).latest().cheaperWays, Not(IsEmpty()));
    const nlohmann::json shortest = resultOf("swamp -a bfs");
    const nlohmann::json cheapest = resultOf("swamp -a dijkstra");
    EXPECT_LT(shortest["moves"], cheapest["moves"]);
    EXPECT_GT(shortest["cost"], cheapest["cost"]);
}

TEST(Manual, AWeightExploresLessAndFindsADearerPath) {
    const nlohmann::json plain = resultOf("hasty-weight -a astar");
    const nlohmann::json hasty = resultOf("hasty-weight -a astar --weight 3");
    EXPECT_LT(hasty["expanded"], plain["expanded"]);
    EXPECT_GT(hasty["cost"], plain["cost"]);
}

TEST(Manual, ManhattanWithDiagonalsMissesTheCheapestPath) {
    EXPECT_GT(resultOf("hasty-diagonals -a astar --diagonals --heuristic manhattan")["cost"],
              resultOf("hasty-diagonals -a dijkstra --diagonals")["cost"]);
}

TEST(Manual, DeepeningRepeatsItselfButHoldsFarLessThanAQueue) {
    const auto mostHeldBy = [](std::string_view search) {
        return resultsOf(replayOf("open-room", search, SIZE_MAX)).back().value();
    };
    EXPECT_LT(3 * mostHeldBy("deepening"), mostHeldBy("bfs"));
    EXPECT_GT(resultOf("open-room -a deepening")["expanded"],
              resultOf("open-room -a bfs")["expanded"]);
}

TEST(Manual, TwoRingsHoldFewerSquaresThanOne) {
    const nlohmann::json both = resultOf("two-ends -a bidirectional");
    const nlohmann::json one = resultOf("two-ends -a bfs");
    EXPECT_EQ(both["moves"], one["moves"]);
    EXPECT_LT(both["expanded"], one["expanded"]);
}

TEST(Manual, TheGallerysMazesShowWhatTheirCardsSay) {
    EXPECT_GT(resultOf("fools-greedy -a greedy")["moves"],
              resultOf("fools-greedy -a bfs")["moves"]);
    EXPECT_GT(resultOf("loops")["moves"], resultOf("loops -a bfs")["moves"]);
    EXPECT_EQ(resultOf("no-way-out")["ending"], "no path");
    EXPECT_THAT(run({"solve", "garden"}).out, HasSubstr("---"));
    EXPECT_THAT(contentsOf(PROJECT_FOLDER "/mazes/border-exit.txt"), Not(HasSubstr("G")));
    EXPECT_EQ(resultOf("border-exit")["ending"], "solved");
}

} // namespace

} // namespace turtlemaze
