#include "helpers/helpers.hpp"
#include "maze/generate.hpp"
#include "replay/counters.hpp"
#include "replay/sentence.hpp"
#include "replay/square_values.hpp"

#include <rapidcheck/gtest.h>

namespace turtlemaze {

namespace {

Method jumping(const Rules& rules = {}) {
    return {&searchNamed("jump"), rules};
}

void expectCostOfAStar(const Maze& maze, const Rules& rules) {
    const Trace jumped = traceOf(maze, jumping(rules));
    const Trace walked = traceOf(maze, {&searchNamed("astar"), {.diagonals = true}});
    RC_ASSERT(jumped.solved() == walked.solved());
    RC_ASSERT(jumped.cost == walked.cost);
    RC_ASSERT((jumped.nearestMiss == walked.nearestMiss));
}

RC_GTEST_PROP(JumpPoints, CostWhatAStarsPathCostsOnSmallMazes, (unsigned seed)) {
    for (unsigned more = 0; more < 10; ++more)
        expectCostOfAStar(*mazeOf(randomRows(seed + more)), randomRules(seed));
}

RC_GTEST_PROP(JumpPoints, CostWhatAStarsPathCostsAmongSparseWalls, (unsigned seed)) {
    expectCostOfAStar(generateMaze({41, 57, "scatter", seed, seed % 10 / 10.0}), randomRules(seed));
}

// The wall's end forces the only turn that is not diagonal first.
const Rows roundAWall = {"S....", //
                         "+++..", //
                         "G...."};

TEST(JumpPoints, AreExpandedOnlyWhereAWayTurns) {
    const auto maze = mazeOf(roundAWall);
    const Trace trace = traceOf(*maze, jumping());
    EXPECT_THAT(trace.visits(*maze),
                ElementsAre(Point::at(0, 0), Point::at(0, 3), Point::at(2, 3), Point::at(2, 0)));
    EXPECT_EQ(trace.expanded, 3U);
    EXPECT_EQ(trace.moves(), 8U);
    EXPECT_EQ(trace.cost, 8);
}

TEST(JumpPoints, CrossAnOpenRoomInOneJump) {
    const Trace trace = traceOf(*mazeOf(openRoom(50)), jumping());
    EXPECT_EQ(trace.expanded, 1U);
    EXPECT_EQ(trace.moves(), 47U);
    EXPECT_DOUBLE_EQ(trace.cost, 47 * std::numbers::sqrt2);
}

TEST(JumpPoints, CutNoCorner) {
    EXPECT_FALSE(traceOf(*mazeOf({"S+", "+G"}), jumping()).solved());
    EXPECT_EQ(traceOf(*mazeOf({"S.", "+G"}), jumping()).moves(), 2U);
}

TEST(JumpPoints, RefuseCostsAndSayWhy) {
    EXPECT_THAT(errorFrom([] { traceOf(*mazeOf({"S7G"}), jumping()); }),
                AllOf(HasSubstr("cost the same"), HasSubstr("up to 7"), HasSubstr("A*")));
}

RC_GTEST_PROP(JumpPoints, IgnoreTheRulesThatAreNotForThem, (unsigned seed)) {
    const auto maze = mazeOf(randomRows(seed));
    const Rules others{
        .marking = Marking::OnPush, .ties = Ties::First, .heuristic = Metric::Zero, .weight = 3};
    RC_ASSERT((traceOf(*maze, jumping(others)).events == traceOf(*maze, jumping()).events));
}

TEST(JumpPoints, ShowTheirScansAndJumps) {
    Replay replay(recordSearch(mazeOf(roundAWall), jumping()));
    replay.seek(2);
    // East as far as the edge, South to the next jump point, and South-East with its side scan.
    EXPECT_EQ(replay.latest().scans.size(), 4U);
    EXPECT_EQ(sentenceFor(replay), "(0, 3) ranked lowest (f = 6.83), so it is marked. It scans 3 "
                                   "ways, and pushes the jump point (2, 3).");
    EXPECT_EQ(replay.board().parentOf(Point::at(0, 3)), Point::at(0, 0));
    EXPECT_TRUE(replay.board().marks[Point::at(0, 2)].has(Mark::Scanned));
    EXPECT_FALSE(replay.board().marks[Point::at(2, 2)].has(Mark::Scanned));
    EXPECT_EQ(countersAt({replay}).back().value, 3U + 1 + 2 + 1 + 1);
    Progress unwatched;
    const SquareFigures waiting =
        SquareValues(replay.recording(), unwatched).at({replay}, Point::at(2, 3));
    EXPECT_EQ(waiting.parent, Point::at(0, 3));
    EXPECT_EQ(waiting[Value::G], 5);
}

RC_GTEST_PROP(JumpPoints, LeaveABoardWhosePathLeadsBackSquareBySquare, (unsigned seed)) {
    Replay replay(recordSearch(mazeOf(randomRows(seed)), jumping(randomRules(seed))));
    replay.seek(SIZE_MAX);
    const std::vector<Point>& path = replay.recording().trace().path;
    for (std::size_t i = 1; i < path.size(); ++i)
        RC_ASSERT(replay.board().parentOf(path[i]) == path[i - 1]);
}

TEST(JumpPoints, GiveMovingAisPublishedLengths) {
    const std::filesystem::path folder = PROJECT_FOLDER "/../shared/mazes/movingai";
    if (!std::filesystem::exists(folder))
        GTEST_SKIP() << "Skipped: the maps are not ours to distribute, and there is no " << folder;
    const Rows lines = split(contentsOf(folder / "arena.map.scen"));
    ASSERT_GT(lines.size(), 100U);
    const auto arena = readMaze(contentsOf(folder / "arena.map")).maze;
    for (const std::string& line : std::span(lines).subspan(1)) {
        const Rows fields = split(line, '\t'); // bucket, map, size, start's x and y, goal's, length
        const Maze maze = arena->withEnds({std::stoi(fields[4]), std::stoi(fields[5])},
                                          {{std::stoi(fields[6]), std::stoi(fields[7])}});
        EXPECT_NEAR(traceOf(maze, jumping()).cost, std::stod(fields[8]), 1e-4) << line;
    }
}

} // namespace

} // namespace turtlemaze
