#include "platform/process.hpp"
#include "runner/running.hpp"
#include "students/run/execution.hpp"
#include "students/run/output_keeper.hpp"

namespace turtlemaze {

namespace {

ProcessEnd endOfPython(const std::string& code) {
    return Process({.command = {"python3", "-c", code}, .seconds = 200, .mostMemory = 100 << 20})
        .run([](std::string_view) { return true; }, Progress());
}

TEST(ProcessLimits, MemoryCountsWhereItIsUsedAndNotWhereItIsReserved) {
    const ProcessEnd reserves = endOfPython(
        "import mmap; kept = [mmap.mmap(-1, 1 << 28, mmap.MAP_PRIVATE) for _ in range(32)]");
    EXPECT_EQ(reserves.kind, ProcessEnd::Exited);
    EXPECT_EQ(reserves.status, 0);
    // Each of the four is within the limit.
    EXPECT_EQ(endOfPython("import os, signal; os.fork(); os.fork(); used = b'x' * (40 << 20); "
                          "signal.pause()")
                  .kind,
              ProcessEnd::OutOfMemory);
}

TEST_F(Running, AnExitStatusIsSeenEvenIfWeWereStartedIgnoringChildren) {
    const nlohmann::json result =
        judged("-- sh -c 'exit 3'", "</dev/null python3 -c 'import os, signal, sys; signal.signal("
                                    "signal.SIGCHLD, signal.SIG_IGN); os.execv(sys.argv[1], "
                                    "sys.argv[1:])'");
    EXPECT_EQ(result["ending"], "crashed");
    EXPECT_THAT(result["explanation"], HasSubstr("exit status 3"));
}

TEST(KeptOutput, HasEveryEventHoweverMuchIsSaidBetweenThem) {
    OutputKeeper keeper(*mazeOf(openRoom(30)), RunOptions().eventsForEachSquare);
    const std::string talk = std::string(999'999, '@') + '\n';
    std::string events;
    for (int square = 0; square < 300; ++square) {
        const std::string event = fmt::format("@mark {} {}\n", square / 20, square % 20);
        events += event;
        ASSERT_TRUE(keeper.keep(event.substr(0, 3)) && keeper.keep(event.substr(3) + talk));
    }
    keeper.keep("last words");
    keeper.finish();
    const std::string text = keeper.takeText(false);
    EXPECT_LT(text.size(), 10'000'000U);
    EXPECT_THAT(text, EndsWith("\nlast words"));
    Rows kept = split(text);
    std::erase_if(kept, [](const std::string& line) { return !line.starts_with("@mark"); });
    EXPECT_EQ(joined(kept), events);
}

TEST(KeptOutput, HasAResultThatLiesBetweenMuchTalkAndAnEndlessLoop) {
    OutputKeeper keeper(*mazeOf(openRoom(30)), RunOptions().eventsForEachSquare);
    const std::string megabyte = joined(Rows(1000, std::string(999, 'a')));
    for (int count = 0; count < 20; ++count)
        keeper.keep(megabyte);
    keeper.keep("the result\n");
    int more = 0;
    while (keeper.keep(megabyte))
        ++more;
    keeper.finish();
    EXPECT_EQ(20 + more, 255);
    const std::string text = keeper.takeText(true);
    EXPECT_LT(text.size(), 30'000'000U);
    EXPECT_NE(text.find("\nthe result\n"), std::string::npos);
}

} // namespace

} // namespace turtlemaze
