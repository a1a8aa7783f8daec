#include "formats/writers.hpp"
#include "helpers/helpers.hpp"
#include "replay/sentence.hpp"
#include "replay/step_row.hpp"
#include "search/suited_maze.hpp"
#include "trace/text_form.hpp"

#include <rapidcheck/gtest.h>

#include <random>

namespace turtlemaze {

namespace {

std::string savedText(const Maze& maze, const Trace& trace) {
    Progress unwatched;
    return writeTrace(trace, maze, writeTurtle(maze), SIZE_MAX, unwatched);
}

SharedRecording replayable(const std::shared_ptr<const Maze>& maze, const std::string& text) {
    Progress unwatched;
    return recordingOf(maze, readTrace(text, *maze, unwatched), unwatched);
}

auto wholeBoard(const Board& board) {
    return std::tuple(board.marks.grid(), board.frontier.entries(0, 9999), board.trail,
                      board.turtle, board.heading(), board.foundGoal, board.explored,
                      board.deadEnds, board.calls, board.waitingSquares, board.nextOut(9));
}

/// The square and the action of each step, as "11 mark".
Rows stepsIn(const Rows& maze, const std::string& text) {
    Rows steps;
    for (Replay replay(replayable(mazeOf(maze), text)); !replay.isAtEnd();) {
        replay.seek(replay.step() + 1);
        const StepRow row = rowFor(replay);
        steps.push_back(fmt::format("{}{} {}", row.square.row(), row.square.col(), row.action));
    }
    return steps;
}

const Rows alley = {"+.+", "+SG"};
const std::string alleyHead = "@maze +.+\n@maze +SG\n";

TEST(Events, HoldAnySquareOfTheLargestMazeAndItsRim) {
    for (const Event::Kind kind : {Event::Call, Event::Pop, Event::Move})
        for (const int row : {-1, 0, maxSide - 1, maxSide})
            for (const int col : {-1, 0, maxSide - 1, maxSide}) {
                EXPECT_EQ(Event(kind, Point::at(row, col)).kind(), kind);
                EXPECT_EQ(Event(kind, Point::at(row, col)).square(), Point::at(row, col));
            }
}

TEST(TraceText, TheWayBackFromAJumpCrossesNoWall) {
    Replay replay(replayable(mazeOf({"+++++", "+S  +", "+ +++", "+  G+", "+++++"}),
                             "@move 1 1\n@mark 1 1\n@move 2 1\n@mark 2 1\n@move 1 2\n@mark 1 2\n"
                             "@move 3 1\n@mark 3 1\n@move 1 3\n@mark 1 3\n"));
    replay.seek(SIZE_MAX);
    EXPECT_EQ(replay.board().parentOf(Point::at(1, 2)), Point::at(1, 1));
    EXPECT_EQ(replay.board().parentOf(Point::at(3, 1)), Point::at(2, 1));
    EXPECT_EQ(replay.board().parentOf(Point::at(1, 3)), Point::at(1, 2));
}

TEST(TraceText, IsWhatTheSearchDidAsWorkedOutByHand) {
    const auto maze = mazeOf(alley);
    EXPECT_EQ(savedText(*maze, traceOf(*maze, {&searchNamed("astar")})),
              "@turtlemaze 1\n@search astar\n@rule order NSWE\n@rule mark pop\n@rule ties "
              "last\n@frontier ranked\n" +
                  alleyHead +
                  "@push 1 1 1\n@pop 1 1\n@mark 1 1\n@push 0 1 3\n@push 1 2 1\n@pop 1 2\n@path 1 "
                  "2\n@path 1 1\n@end\n");
    EXPECT_THAT(
        savedText(*maze, traceOf(*maze, {&searchNamed("recursive"), {*parseOrder("SENW")}})),
        EndsWith("@call 1 1\n@mark 1 1\n@call 2 1\n@return false\n@call 1 2\n@path 1 2\n@return "
                 "true\n@path 1 1\n@return true\n@end\n"));
}

RC_GTEST_PROP(TraceText, GivesTheSameBoardAtEveryStep, (unsigned seed)) {
    for (const Search& search : allSearches()) {
        auto maze = randomMazeFor(search, seed);
        if (seed % 7 == 0) // what a grid cannot say
            maze = std::make_shared<const Maze>(
                maze->terrain(), maze->goals().front(), maze->goals(),
                MazeStyle{.thinWalls = maze->rows() * maze->cols() % 2 == 1});
        Replay written(recordSearch(maze, {&search, randomRules(seed)}));
        const std::string text = savedText(*maze, written.recording().trace());
        const MazeFile file = readMaze(text);
        RC_ASSERT((*file.maze == *maze && file.notes.empty()));
        Replay read(replayable(file.maze, text));
        RC_ASSERT(read.recording().lastStep() == written.recording().lastStep());
        RC_ASSERT((read.recording().trace().events == written.recording().trace().events));
        RC_ASSERT(savedText(*maze, read.recording().trace()) == text);
        for (std::size_t step = 0; step <= read.recording().lastStep(); ++step) {
            read.seek(step);
            written.seek(step);
            RC_ASSERT((wholeBoard(read.board()) == wholeBoard(written.board())));
        }
    }
}

RC_GTEST_PROP(TraceText, CutShortAnywhereIsRefusedWithALine, (unsigned seed)) {
    const Search& search = allSearches()[seed % allSearches().size()];
    const auto maze = randomMazeFor(search, seed);
    const std::string text = savedText(*maze, traceOf(*maze, {&search}));
    const std::size_t firstLine = text.find('\n');
    const std::string part = text.substr(0, firstLine + seed % (text.size() - 1 - firstLine));
    const std::string message = errorFrom([&] { replayable(readMaze(part).maze, part); });
    RC_LOG() << part << '\n' << message;
    RC_ASSERT(message.starts_with("line "));
}

TEST(Events, KeepTheirKindSquareAndChannelOnTheLargestMaze) {
    for (const Point square : {Point(-1, -1), Point(0, 5), Point(maxSide, maxSide)}) {
        for (int number = 0; number < Event::Round; ++number) {
            const auto kind = static_cast<Event::Kind>(number);
            const Channel last =
                kind == Event::Push || kind == Event::Pop ? Channel::FromGoal : Channel::FromStart;
            for (const Channel channel : {Channel::FromStart, last}) {
                const Event event(kind, square, channel);
                EXPECT_EQ(std::tuple(event.kind(), event.square(), event.channel()),
                          std::tuple(kind, square, channel));
            }
        }
    }
    EXPECT_EQ(Event(Event::Round, Event::nowhere).kind(), Event::Round);
}

TEST(TraceText, NeedsVersion3OnlyForScans) {
    const auto maze = mazeOf({"S..", "..G"});
    for (const Search& search : allSearches())
        EXPECT_THAT(savedText(*maze, traceOf(*maze, {&search})),
                    StartsWith(search.name == "jump" ? "@turtlemaze 3\n" : "@turtlemaze 1\n"));
}

TEST(TraceText, AnySubsetOfEventsTellsTheStory) {
    EXPECT_THAT(stepsIn(alley, "@mark 1 1\n@mark 0 1\n"), ElementsAre("11 mark", "01 mark"));
    EXPECT_THAT(stepsIn(alley, "@pop 1 1\n@pop 0 1\n@pop 1 1\n"),
                ElementsAre("11 mark", "01 mark", "11 revisit"));
    EXPECT_THAT(stepsIn(alley, "@call 1 1\n@call 0 1\n@call -1 1\n@call 1 1\n"),
                ElementsAre("11 mark", "01 mark", "-11 skip", "11 skip"));
    EXPECT_THAT(stepsIn(alley, "@push 1 1\n@pop 1 1\n@push 0 1\n@push 0 1\n@pop 0 1\n@pop 0 1"),
                ElementsAre("11 mark", "01 mark", "01 skip"));
}

TEST(TraceText, ShowsTheShapeThatItsPopsFit) {
    const auto shapeOf = [](const std::string& pops) {
        return replayable(mazeOf(alley), "@push 1 1\n@push 0 1\n@push 1 2\n" + pops)
            ->narration()
            .shape.name;
    };
    EXPECT_EQ(shapeOf("@pop 1 1\n@pop 0 1"), "queue");
    EXPECT_EQ(shapeOf("@pop 1 2\n@pop 0 1"), "stack");
    EXPECT_EQ(shapeOf("@pop 0 1"), "bag");
    EXPECT_EQ(shapeOf("@push 0 1 2.5"), "priority queue");
}

TEST(TraceText, ShowsSentencesAndTalkInTheirStep) {
    Replay replay(
        replayable(mazeOf(alley), "Hello\n@pop 1 1\n@line 7\n@say First!\n@pop 0 1\nup \x07\n"));
    EXPECT_THAT(sentenceFor(replay), EndsWith("Printed: Hello"));
    replay.seek(1);
    EXPECT_EQ(sentenceFor(replay), "First!");
    replay.seek(2);
    EXPECT_THAT(sentenceFor(replay),
                AllOf(StartsWith("(0, 1) is walked to and is marked. Printed: up"),
                      Not(HasSubstr("\x07"))));
}

TEST(TraceText, NamesEachFaultWithItsLine) {
    const std::vector<std::pair<std::string, std::string>> faults = {
        {"@turtlemaze 4\n@teleport", "line 1: This trace is in format version 4"},
        {"@ending melted inside Oh.", "line 1: @ending must be followed"},
        {"talk\r\n@return true", "line 2: This returns, but no call is open"},
        {"@push 1 1\r@pop 1 1\r\r@pop 1 1", "line 4: (1, 1) is popped, but is not waiting"},
        {"@mark 1 1\n@mark -1 1", "line 2: (-1, 1) is outside the maze"},
        {"@call 1 99999999999999999999", "line 1: (1, 9223372036854775807) is outside"},
        {"@mark 1", "line 1: @mark must be followed by a row and a column"},
        {"@pop 1 1 1", "line 1: @pop must be followed"},
        {"@push 1 1 nan", "line 1: @push must be followed"},
        {"@call 1 1\n@return maybe", "line 2: @return must be followed by true or false"},
        {"@mark 1 1\n@makr 0 1", "line 2: There is no event called @makr"},
        {"@search ../../x", "line 1: @search must be followed"},
        {"@maze +.+\n@maze +S\n@end", "line 2: This row of the maze is not as long"},
        {alleyHead + "@mark 1 1\n", "line 3: The trace is cut short"},
        {alleyHead + "@end\n@mark 1 1\n", "line 4: This comes after"}};
    for (const auto& fault : faults)
        EXPECT_THAT(errorFrom([&] { replayable(mazeOf(alley), fault.first); }),
                    StartsWith(fault.second));
    EXPECT_THAT(errorFrom([] { readMaze("@turtlemaze 1\n@maze +?+\n@maze +SG\n@end"); }),
                StartsWith("line 2, column 8"));
}

TEST(SavedTraces, AreCheckedHoweverTheyWereSaved) {
    const ScratchFolder folder;
    ASSERT_EQ(run({"export", "level4", "-a", "bfs", "-o", folder / "a.trace"}).status, 0);
    const std::string text = contentsOf(folder / "a.trace");
    std::string utf16 = "\xFF\xFE";
    for (const char byte : joined(split(text), "\r\n"))
        utf16 += {byte, 0};
    for (const std::string& saved : {text, "\xEF\xBB\xBF" + joined(split(text), " \r\n"),
                                     "\n" + joined(split(text), "\r"), utf16}) {
        const std::string file = folder.write("b", saved);
        EXPECT_EQ(run({"check", "level4", file, "-a", "bfs", "--json"}).json()[0]["verdict"],
                  "match");
        EXPECT_EQ(run({"solve", file, "--show", "path"}).out,
                  run({"solve", "level4", "--show", "path"}).out);
    }
    EXPECT_THAT(run({"check", "level4", folder / "a.trace", "-a", "dfs"}).out,
                HasSubstr("uses a queue where a stack"));
    EXPECT_THAT(run({"check", "garden", folder / "a.trace"}).out, HasSubstr("another maze"));
    EXPECT_EQ(run({"export", folder / "a.trace", "-o", folder / "c.trace"}).status, 0);
    EXPECT_EQ(contentsOf(folder / "c.trace"), text);
}

} // namespace

} // namespace turtlemaze
