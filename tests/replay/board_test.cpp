#include "draw/maze/grid_painter.hpp"
#include "helpers/helpers.hpp"
#include "maze/generate.hpp"
#include "replay/prediction.hpp"
#include "replay/sentence.hpp"
#include "search/running.hpp"
#include "search/suited_maze.hpp"
#include "search/watching/watched.hpp"

#include <rapidcheck/gtest.h>

namespace turtlemaze {

namespace {

auto everythingOn(const Replay& replay) {
    const Board& board = replay.board();
    return std::tuple(board.marks.grid(), board.frontier.entries(0, 9999), board.trail, board.calls,
                      board.turtle, board.heading(), board.explored, board.deadEnds,
                      board.waitingSquares, board.nextOut(9), sentenceFor(replay),
                      Moment{replay}.runningLine());
}

Replay boardAt(const Rows& rows, std::string_view search, std::size_t step) {
    Replay replay(recordSearch(mazeOf(rows), {&searchNamed(search)}));
    replay.seek(step);
    return replay;
}

RC_GTEST_PROP(Boards, SeekingEqualsPlaying, (unsigned seed)) {
    std::mt19937 random(seed);
    for (const Search& search : allSearches()) {
        const auto recording =
            recordSearch(randomMazeFor(search, seed), {&search, randomRules(seed)});
        Replay played(recording);
        Replay jumping(recording);
        for (std::size_t step = 0; step <= recording->lastStep(); ++step) {
            played.seek(step);
            if (random() % 16 != 0 && !played.isAtEnd())
                continue;
            jumping.seek(random() % (recording->lastStep() + 1));
            jumping.seek(step);
            RC_ASSERT((everythingOn(jumping) == everythingOn(played)));
        }
    }
}

RC_GTEST_PROP(Boards, EndWithTheSearchsOwnMarks, (unsigned seed)) {
    for (const Search& search : allSearches()) {
        const auto maze = randomMazeFor(search, seed);
        Progress unwatched;
        const SearchResult solved = runSearch(*maze, {&search, randomRules(seed)}, {}, unwatched);
        Replay replay(recordSearch(maze, {&search, randomRules(seed)}));
        replay.seek(SIZE_MAX);
        Grid<bool> explored =
            solved.marks.map([](SearchMark mark) { return mark.has(Mark::Explored); });
        for (const Point goal : maze->goals()) // the other end's turtle sets off from there
            explored[goal] = replay.board().marks[goal].has(Mark::Root) &&
                             replay.board().marks[goal].has(Mark::Explored);
        RC_ASSERT((replay.board().marks.grid().map(
                       [](Mark mark) { return mark.has(Mark::Explored); }) == explored));
        Grid<bool> onPath(maze->rows(), maze->cols());
        for (const Point square : solved.trace.path)
            onPath[square] = true;
        RC_ASSERT((replay.board().marks.grid().map(
                       [](Mark mark) { return mark.has(Mark::Path); }) == onPath));
    }
}

RC_GTEST_PROP(Boards, NumberTheSquareThatIsExploredNextAsFirst, (unsigned seed)) {
    for (const Search& search :
         searchesNamed({"recursive", "dfs", "bfs", "dijkstra", "astar", "greedy", "jump"})) {
        Replay replay(recordSearch(randomMazeFor(search, seed), {&search, randomRules(seed)}));
        for (replay.seek(1); !replay.board().foundGoal && replay.board().waitingSquares > 0;
             replay.seek(replay.step() + 1)) {
            RC_ASSERT((replay.board().nextOut(1) == std::vector{replay.nextVisit()->square}));
            RC_ASSERT(candidatesAt(replay).size() == replay.board().waitingSquares);
        }
    }
}

TEST(Boards, SeekAcrossTilesAndCheckpointsAndTheKeptPictureFollows) {
    const auto maze = std::make_shared<const Maze>(generateMaze({150, 333, "prim", 3, 0.2}));
    const Viewport zoomedOut(MazeShape::of(*maze), {0, 0, 100, 100}, 1);
    std::mt19937 random(1);
    GridPainter keeping;
    keeping.paint({*maze, {}, allPalettes()[0], zoomedOut}, maze);
    for (const Search& search : allSearches()) {
        const auto recording = recordSearch(maze, {&search});
        Replay jumping(recording);
        for (int jump = 0; jump < 6; ++jump) {
            jumping.seek(random() % recording->lastStep());
            Board played(*maze, recording->trace());
            played.playTo(jumping.step());
            EXPECT_TRUE(played.marks.grid() == jumping.board().marks.grid()) << search.name;
            const MazeView view{*maze, Moment{jumping}, allPalettes()[0], zoomedOut};
            EXPECT_TRUE(keeping.paint(view, recording)->texels == GridPainter().paint(view)->texels)
                << search.name;
        }
    }
}

RC_GTEST_PROP(Recordings, SayTheSameBeforeTheyHaveCheckpoints, (unsigned seed)) {
    std::mt19937 random(seed);
    for (const Search& search : allSearches()) {
        const auto whole = recordSearch(randomMazeFor(search, seed), {&search, randomRules(seed)});
        const auto early =
            std::make_shared<const Recording>(whole->sharedMaze(), whole->sharedTrace());
        RC_ASSERT(whole->lastStep() ==
                  whole->trace().forEachFrom({}, [](Event, std::size_t) { return true; }).step);
        Replay expected(whole);
        Replay replay(early);
        for (int jump = 0; jump < 6; ++jump) {
            const std::size_t visit = 1 + random() % (whole->trace().expanded + 1);
            RC_ASSERT(early->stepOfVisit(visit) == whole->stepOfVisit(visit));
            if (jump == 4)
                replay.adopt(whole);
            replay.seek(random() % (whole->lastStep() + 1));
            expected.seek(replay.step());
            RC_ASSERT((everythingOn(replay) == everythingOn(expected)));
        }
        RC_ASSERT(replay.recording().hasCheckpoints());
    }
}

TEST(Recordings, OfALongTraceArePlayableBeforeTheirBoardsAreSaved) {
    const auto maze = mazeOf(openRoom(400));
    const auto early = playableRecordingOf(maze, traceOf(*maze, {&searchNamed("bfs")}));
    EXPECT_FALSE(early->hasCheckpoints());
    Progress unwatched;
    // The widest ring is the room's diagonal, and each square on it waits twice but for its ends.
    EXPECT_NEAR(static_cast<double>(withCheckpoints(*early, unwatched)->peakLoad()), 2 * 398, 3);
    const auto small = mazeOf(openRoom(20));
    EXPECT_TRUE(playableRecordingOf(small, traceOf(*small, {}))->hasCheckpoints());
}

TEST(Overview, IsAnAverageWithThePathOnTop) {
    // Stripes one square wide, which nearest sampling would draw as all wall or all floor.
    Rows stripes(256, std::string(256, '.'));
    for (int row = 1; row < 256; row += 2)
        stripes[row] = std::string(256, '+');
    stripes[0].front() = 'S';
    stripes[0].back() = 'G';
    const Replay replay = [&] {
        Replay solved(recordSearch(mazeOf(stripes), {}));
        solved.seek(9999);
        return solved;
    }();
    const Palette& palette = allPalettes()[0];
    const auto image = GridPainter().paint(
        {replay.maze(), Moment{replay}, palette, Viewport({256, 256}, {0, 0, 32, 32}, 1)});
    ASSERT_EQ(image->width, 32);
    EXPECT_EQ(image->texels[5], palette.path);
    EXPECT_NEAR(image->texels.back().red, (palette.wall.red + palette.floor.red) / 2.0, 1);
}

const Rows blindAlley = {"+.+", "+SG"};

TEST(Sentences, SayWhatARecursiveStepDidAndWhy) {
    EXPECT_EQ(sentenceFor(boardAt(blindAlley, "recursive", 3)),
              "North of (0, 1) is outside the maze, so this call returns false. South is next.");
    EXPECT_EQ(sentenceFor(boardAt(blindAlley, "recursive", 4)),
              "South of (0, 1) holds a breadcrumb, so this call returns false. West is next.");
    EXPECT_THAT(sentenceFor(boardAt(blindAlley, "recursive", 7)),
                StartsWith("All four calls from (0, 1) failed"));
    EXPECT_THAT(sentenceFor(boardAt(blindAlley, "recursive", 11)),
                StartsWith("The call East from (1, 1) succeeded"));
}

TEST(Sentences, NameThePushesAndTheRank) {
    EXPECT_EQ(sentenceFor(boardAt(blindAlley, "bfs", 1)),
              "(1, 1) was first in the queue, so it is marked and pushes North and East.");
    EXPECT_THAT(sentenceFor(boardAt(blindAlley, "astar", 2)), HasSubstr("f = g + h = 1 + 0 = 1"));
}

TEST(Listings, LightsAStepsLinesInTurn) {
    const Replay replay = boardAt(blindAlley, "recursive", 4);
    const Listing& code = replay.narration().listing;
    EXPECT_THAT(code.lines[*(Moment{replay, 0.1F}.runningLine())], HasSubstr("South"));
    EXPECT_THAT(code.lines[*(Moment{replay, 0.5F}.runningLine())], HasSubstr("if wall"));
    EXPECT_THAT(code.lines[*(Moment{replay, 1}.runningLine())], HasSubstr("if explored"));
}

TEST(Listings, FollowsTheRules) {
    EXPECT_THAT(
        (Method{&searchNamed("recursive"), {*parseOrder("ESWN")}}.narration().listing).lines,
        Contains("  found = searchFrom(East)"));
    EXPECT_THAT(
        (Method{&searchNamed("dfs"), {.marking = Marking::OnPush}}.narration().listing).lines,
        Contains(HasSubstr("never pushed")));
}

TEST(Recordings, StepOverAndOutOfACall) {

    EXPECT_EQ(boardAt(blindAlley, "recursive", 1).stepAfterCalls(0),
              7U); // over the whole blind alley
    EXPECT_EQ(boardAt(blindAlley, "recursive", 2).stepAfterCalls(0), 3U); // over a bump
    EXPECT_EQ(boardAt(blindAlley, "recursive", 3).stepAfterCalls(1), 7U);
    EXPECT_EQ(boardAt(blindAlley, "recursive", 7).stepAfterCalls(1), 11U);
}

struct RandomBag {
    using value_type = Point;
    std::vector<Point> squares;
    std::minstd_rand random;

    bool empty() const { return squares.empty(); }
    Point front() const { return squares.back(); }
    void pop() { squares.pop_back(); }
    void push(Point square) {
        squares.push_back(square);
        std::swap(squares[random() % squares.size()], squares.back());
    }
};

/// A search that no shape foresees.
void searchAtRandom(MarkedMaze& maze) {
    Watched<RandomBag> bag(maze);
    for (bag.push(maze.start()); !bag.empty();) {
        const Point here = bag.front();
        bag.pop();
        if (maze.isMarked(here))
            continue;
        if (maze.isGoal(here))
            return maze.markPathFrom(here);
        maze.mark(here);
        for (const Neighbour next : maze.openNeighbours(here))
            bag.push(next);
    }
}

RC_GTEST_PROP(Boards, FollowPopsInAnyOrderWhateverTheShapeForesees, (unsigned seed)) {
    for (const FrontierShape& shape : {bagShape, queueShape}) {
        const Search search{.shape = shape, .run = searchAtRandom, .narrate = [](Narration&) {}};
        const auto recording = recordSearch(mazeOf(randomRows(seed)), {&search});
        const Trace& trace = recording->trace();
        std::vector<Point> waiting;
        Replay replay(recording);
        for (std::size_t i = 0; i < trace.events.size(); ++i) {
            const Point square = trace.events[i].square();
            if (trace.events[i].kind() == Event::Push)
                waiting.push_back(square);
            if (trace.events[i].kind() != Event::Pop)
                continue;
            const std::size_t step = replay.step();
            replay.seek(step / 2);
            replay.seek(step);
            RC_ASSERT(std::ranges::equal(replay.board().frontier.entries(0, 9999), waiting, {},
                                         &WaitingEntry::square));
            waiting.erase(std::ranges::find(waiting, square));
            replay.seek(step + 1);
            RC_ASSERT(replay.latest().square == square);
        }
        for (std::size_t i = 1; i < trace.path.size(); ++i)
            RC_ASSERT(replay.board().parentOf(trace.path[i]) == trace.path[i - 1]);
    }
}

} // namespace

} // namespace turtlemaze
