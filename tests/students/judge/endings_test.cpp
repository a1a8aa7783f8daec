#include "runner/running.hpp"

namespace turtlemaze {

namespace {

class Endings : public Running {
protected:
    /// The result of `run`, once its saved trace is seen to get the same verdict from `check`.
    nlohmann::json judgedAndSaved(const std::string& arguments) const {
        nlohmann::json ran = judged("-o " + trace + ' ' + arguments);
        const nlohmann::json checked = run({"check", trace, trace, "--json"}).json()[0];
        EXPECT_EQ(checked["verdict"], ran["verdict"]) << ran << checked;
        EXPECT_EQ(checked.value("mistake", ""), ran.value("mistake", "")) << ran << checked;
        return ran;
    }

    std::string printing(const std::string& text, const std::string& then) const {
        return fmt::format("-- sh -c 'cat {}; {}'", folder.write("printed", text), then);
    }

    std::string solved(const std::string& search, const std::string& show) const {
        return run({"solve", folder.write("m", joined(maze)), "-a", search, "--show", show}).out;
    }

    std::string trace = folder / "run.trace";
};

TEST_F(Endings, ACrashCountsOnlyInsideTheSearch) {
    const auto with = [&](const Edits& edits) {
        return judgedAndSaved(plant("turtle_search.py", edits));
    };
    EXPECT_EQ(with({})["verdict"], "match");
    EXPECT_EQ(with({{"print(\"found it at\"", "prnt(\"found it at\""}})["mistake"], "a crash");
    EXPECT_THAT(contentsOf(trace), HasSubstr("\n@ending crashed inside "));
    const nlohmann::json after = with({{"labyrinth.wn.exitonclick()", "1 / 0"}});
    EXPECT_EQ(after["verdict"], "match");
    EXPECT_THAT(after["warnings"].dump(), HasSubstr("ZeroDivisionError"));
    EXPECT_EQ(with({{"maze.isDone(", "maze.isdone("}})["mistake"], "a crash");
    const nlohmann::json before = with({{"import time", "1 / 0"}});
    EXPECT_EQ(before["verdict"], "unreadable");
    EXPECT_THAT(before["explanation"], EndsWith("It had shown no search by then."));
}

TEST_F(Endings, ALoopThatGoesOnFromTheGoalHasNotEnded) {
    maze = {"+++++", "+S G+", "+++++"};
    const std::string events = "@push 1 1\n@pop 1 1\n@push 1 2\n@pop 1 2\n@push 1 3\n@pop 1 3\n";
    judgedAndSaved(printing(events, "true"));
    EXPECT_THAT(contentsOf(trace), StartsWith("@turtlemaze 1\n"));
    EXPECT_EQ(judgedAndSaved(printing(events, "exit 1"))["verdict"], "match");
    EXPECT_THAT(contentsOf(trace), StartsWith("@turtlemaze 2\n"));
    EXPECT_EQ(judgedAndSaved(printing(events + "@push 1 4\n", "exit 1"))["verdict"], "wrong");
    EXPECT_EQ(judgedAndSaved(printing(events + "@push 1 9\n", "true"))["mistake"],
              "walks off the edge");
}

TEST_F(Endings, AMenuWithNoAnswersIsNoEvidence) {
    const std::string asks = "yes Choose 1-2 | head -n 500; sleep 9";
    const nlohmann::json atOnce = judgedAndSaved("--timeout 0.3 " + printing("", asks));
    EXPECT_EQ(atOnce["verdict"], "unreadable");
    EXPECT_THAT(atOnce["explanation"], HasSubstr("pipe in the answers"));
    EXPECT_EQ(
        judgedAndSaved("--timeout 0.3 " + printing(solved("recursive", "visits"), asks))["verdict"],
        "match");
}

TEST_F(Endings, WithNoSearchNamedItsSquaresTellWhichItIs) {
    for (const std::string show : {"marks", "visits"}) {
        const std::string program = printing(solved("bfs", show), "true");
        const nlohmann::json unnamed = judged(program);
        EXPECT_EQ(unnamed["verdict"], "match");
        EXPECT_EQ(unnamed["algorithm"], "bfs");
        EXPECT_EQ(judged("-a recursive " + program)["verdict"], "wrong");
    }
}

TEST_F(Endings, APrintedPathKeepsItsVerdictInASavedTrace) {
    Rows path = split(solved("bfs", "path"));
    const auto verdictOn = [&](const std::string& before) {
        return judgedAndSaved("-a bfs " +
                              printing(before + "Path:\n" + joined(path), "true"))["verdict"];
    };
    EXPECT_EQ(verdictOn(""), "path");
    path.erase(path.end() - 2);
    EXPECT_EQ(verdictOn(""), "wrong");
    EXPECT_EQ(verdictOn(solved("bfs", "visits")), "wrong");
}

TEST_F(Endings, ASavedTraceIsNoSurerThanThePrintedMarks) {
    // The order that the replay lends to these marks would make an exact search of them, or a wrong
    // one.
    for (const std::string search : {"dfs", "bfs", "astar", "greedy"})
        for (const std::string judgedAs : {"dfs", "astar"})
            judgedAndSaved("-a " + judgedAs + ' ' + printing(solved(search, "marks"), "true"));
}

TEST_F(Endings, AProgramThatLackedTheCostsIsNotJudgedByItsTraceEither) {
    maze = {"; cost w 20", "+++++", "+SwG+", "+   +", "+++++"};
    const std::string program =
        folder.write("flat.py", "import sys\nopen(sys.argv[1]).read()\nprint('@mark 1 1\\n@mark 1 "
                                "2\\n@path 1 3\\n@path 1 2\\n@path 1 1')\n");
    EXPECT_EQ(judgedAndSaved(program + " -a dijkstra")["verdict"], "unreadable");
}

TEST_F(Endings, TheCallsThatFailShowTheOrder) {
    const nlohmann::json result = judged(plant(
        "turtle_search.py", {{"explore(maze, row - 1, col) or explore(maze, row + 1, col)",
                              "explore(maze, row, 1 + col) or explore(maze, row - 1, col)"},
                             {"explore(maze, row, col + 1)", "explore(maze, row + 1, col)"}}));
    EXPECT_EQ(result["order"], "ENWS") << result;
    EXPECT_THAT(result["orders"], ElementsAre("ENWS"));
}

} // namespace

} // namespace turtlemaze
