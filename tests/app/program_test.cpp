#include "helpers/user.hpp"

namespace turtlemaze {

namespace {

class CannedProgram : public testing::Test {
protected:
    void SetUp() override {
        user.host.printout = "@push 1 1\n@pop 1 1\n@mark 1 1\n@push 1 2\nhalf way\n@pop 1 2\n@mark "
                             "1 2\n@push 1 3\n@pop 1 3\n";
        user.press('3');
    }

    void dropAndAgree() {
        user.drop("solver.py", source);
        user.clickOn("Yes, run it");
    }

    const std::string source = "def solve():\n    pass\n";
    User user{Rows{"+++++", "+S G+", "+++++"}};
};

TEST_F(CannedProgram, RunsOnlyOnceTheUserAgrees) {
    user.drop("solver.py", source);
    user.type(U" 2r");
    user.press(keys::Escape);
    EXPECT_EQ(user.host.runs, 0);
    dropAndAgree();
    user.press(keys::End);
    EXPECT_EQ(user.app().title(), "maze.txt — solver.py — solved in 2 moves");
    EXPECT_THAT(user.text(), AllOf(HasSubstr("A match"), HasSubstr("half way")));
}

TEST_F(CannedProgram, RunsAgainWhenItIsSavedOrTheMazeChangesButNotForAnotherSearch) {
    dropAndAgree();
    user.press('2');
    user.wait(1);
    EXPECT_EQ(user.host.runs, 1);
    user.host.files.write("solver.py", source + "# again\n");
    user.wait(1);
    EXPECT_EQ(user.host.runs, 2);
    user.send(action::PasteText{joined(openRoom(5))});
    EXPECT_EQ(user.host.runs, 3);
}

TEST(InferredSearch, IsNotHeldAgainstTheNextRunOrTheNextProgram) {
    for (const bool isAnother : {false, true}) {
        User user{Rows{"+++++", "+GS +", "+++++"}};
        const auto searchOnShow = [&] { return user.app().panes().selected().method.search->name; };
        user.host.printout = "@push 1 2\n@pop 1 2\n@mark 1 2\n@push 1 1\n@push 1 3\n@pop 1 1\n";
        user.drop("solver.py", "def solve():\n    pass\n");
        user.clickOn("Yes, run it");
        ASSERT_EQ(searchOnShow(), "bfs");

        user.host.printout = "hello\n";
        if (isAnother) {
            user.drop("other.py", "def other():\n    pass\n");
            user.clickOn("Yes, run it");
        } else {
            user.host.files.write("solver.py", "def solve():\n    print('hello')\n");
        }
        user.wait(1);
        EXPECT_EQ(user.host.runs, 2);
        EXPECT_EQ(searchOnShow(), "recursive");
    }
}

TEST_F(CannedProgram, EscapeStopsARunAndSpaceStartsIt) {
    dropAndAgree();
    user.host.holdTasks();
    user.host.files.write("solver.py", source + "# again\n");
    user.wait(1);
    EXPECT_THAT(user.text(), HasSubstr("Esc stops it"));
    user.press(keys::Escape);
    user.host.releaseTasks();
    EXPECT_THAT(user.text(), HasSubstr("The run was stopped"));
    user.press(' ');
    EXPECT_THAT(user.text(), HasSubstr("A match"));
}

TEST_F(CannedProgram, OneThatPassesIsTestedAndAClickOpensTheMazeThatBreaksIt) {
    dropAndAgree();
    EXPECT_THAT(user.text(), HasSubstr("It passes 40 more mazes"));
    user.host.testResult = {
        .verdict = TestResult::Wrong, .mazeName = "maze.txt", .mazeText = "++++\n+GS+\n++++\n"};
    user.host.files.write("solver.py", source + "# again\n");
    user.wait(1);
    user.clickOn("Open it");
    EXPECT_THAT(user.app().title(), StartsWith("smallest-maze.txt — solver.py"));
    EXPECT_EQ(user.app().panes().maze()->cols(), 4);
}

TEST_F(CannedProgram, AMazeInAnArrayOpensAndWhereItCouldBeEitherTheWindowAsks) {
    const std::string array = "maze = [\"#####\",\n        \"#S G#\",\n        \"#####\"]\n";
    user.drop("data.py", array);
    EXPECT_THAT(user.app().title(), StartsWith("data.py — Queue"));
    user.drop("both.py", array + "def solve():\n    pass\n");
    user.clickOn("Open its maze");
    EXPECT_THAT(user.app().title(), StartsWith("both.py — Queue"));
    user.drop("Solver.java", "class Solver {\n  int f() { return 1; }\n}\n");
    EXPECT_THAT(user.text(), HasSubstr("source code"));
    EXPECT_THAT(user.app().title(), StartsWith("both.py"));
}

} // namespace

} // namespace turtlemaze
