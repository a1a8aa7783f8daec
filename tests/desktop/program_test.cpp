#include "desktop/desktop_user.hpp"
#include "disk/programs.hpp"
#include "runner/running.hpp"

namespace turtlemaze {

namespace {

TEST_F(Running, TheWindowRunsADroppedProgramOnlyOnceTheUserAgrees) {
    const std::string ran = folder / "ran";
    const std::string program = plant(
        "turtle_search.py", {{"import time", "import time\nopen('" + ran + "', 'a').write('x')"}});
    DesktopUser user(launchOn(maze));
    user.send(action::OpenFiles{{program}});
    EXPECT_THAT(user.text(), AllOf(HasSubstr("in a sandbox"), Not(HasSubstr("Open its maze"))));
    user.type(U" 2r");
    user.press(keys::Escape);
    EXPECT_FALSE(std::filesystem::exists(ran));
    EXPECT_EQ(rowsOf(user.replay().maze()), maze);

    user.send(action::OpenFiles{{program}});
    user.clickOn("Yes, run it");
    user.press(keys::End);
    EXPECT_EQ(user.app().title(), fmt::format("maze.txt — turtle_search.py — solved in {} moves",
                                              reference::recursive(maze, "NSWE").path.size() - 1));
    EXPECT_THAT(user.text(), AllOf(HasSubstr("A match"), HasSubstr("found it at 4 7"),
                                   HasSubstr("return found")));
    user.press(keys::Home);
    EXPECT_THAT(user.text(), Not(HasSubstr("found it at 4 7")));
    user.press('3');
    EXPECT_THAT(user.text(), HasSubstr("Wrong at entry"));
    EXPECT_EQ(contentsOf(ran), "x"); // judged again, but not run again
    user.send(action::PasteText{joined(openRoom(5))});
    EXPECT_EQ(contentsOf(ran), "xx");
    user.press(keys::Escape);
    EXPECT_THAT(user.app().title(), HasSubstr("Queue (BFS)"));
}

TEST_F(Running, SavingRunsItAgainAndAKeyShowsTheFirstWrongStep) {
    DesktopUser user(launchOn(maze, {.solver = programFromFile(plant("turtle_search.py"))}));
    EXPECT_THAT(user.text(), HasSubstr("A match"));
    const std::string program =
        plant("turtle_search.py", {{"if maze.isDone(row, col):", "if False:"}});
    user.wait(0.5);
    EXPECT_THAT(user.text(), HasSubstr("no test for the goal"));
    user.press('w');
    const std::vector<reference::Square> right = reference::recursive(maze, "NSWE").visits;
    EXPECT_EQ(user.replay().board().explored, right.size() + 2); // the goal, and one beyond
    EXPECT_EQ(Moment{user.replay()}.runningLine(), lineWith(program, "col, CRUMB)") - 1);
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
