#include "desktop/desktop_user.hpp"
#include "disk/programs.hpp"
#include "runner/running.hpp"

namespace turtlemaze {

namespace {

TEST_F(Running, TheWindowRunsADroppedProgramOnlyOnceTheUserAgrees) {
    const std::string program = plant("turtle_search.py");
    DesktopUser user(launchOn(maze));
    user.send(action::OpenFiles{{program}});
    EXPECT_THAT(user.text(), AllOf(HasSubstr("in a sandbox"), Not(HasSubstr("Open its maze"))));
    user.type(U" 2r");
    user.press(keys::Escape);
    EXPECT_THAT(user.app().title(), Not(HasSubstr("turtle_search.py")));
    EXPECT_EQ(rowsOf(user.replay().maze()), maze);

    user.send(action::OpenFiles{{program}});
    user.clickOn("Yes, run it");
    user.press(keys::End);
    EXPECT_EQ(user.app().title(), fmt::format("maze.txt — turtle_search.py — solved in {} moves",
                                              reference::recursive(maze, "NSWE").path.size() - 1));
    EXPECT_THAT(user.text(), AllOf(HasSubstr("A match"), HasSubstr("found it at 4 7"),
                                   HasSubstr("def explore")));
    user.press(keys::Home);
    EXPECT_THAT(user.text(), Not(HasSubstr("found it at 4 7")));
    user.press('3');
    EXPECT_THAT(user.text(), HasSubstr("A stack for a queue"));
    user.press(keys::Escape);
    EXPECT_THAT(user.app().title(), HasSubstr("Queue (BFS)"));
}

TEST_F(Running, SavingRunsItAgainAndAKeyShowsTheFirstWrongStep) {
    DesktopUser user(launchOn(maze, {.solver = programFromFile(plant("turtle_search.py"))}));
    EXPECT_THAT(user.text(), HasSubstr("A match"));
    plant("turtle_search.py", {{"if maze.isDone(row, col):", "if False:"}});
    user.wait(0.5);
    EXPECT_THAT(user.text(), HasSubstr("No test for the goal"));
    user.press('w');
    const std::vector<reference::Square> right = reference::recursive(maze, "NSWE").visits;
    EXPECT_EQ(user.replay().board().explored, right.size() + 2); // the goal, and one beyond
    EXPECT_THAT(user.text(), HasSubstr("The reference"));

    plant("turtle_search.py", {{"import time", "while True: pass"}});
    for (int frame = 0; frame < 2; ++frame)
        user.sendOnly(action::Tick{0.2});
    EXPECT_THAT(user.text(), HasSubstr("Esc stops it"));
    user.press(keys::Escape);
    EXPECT_THAT(user.text(), HasSubstr("The run was stopped"));
}

} // namespace

} // namespace turtlemaze
