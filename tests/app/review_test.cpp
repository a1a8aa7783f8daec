#include "helpers/user.hpp"
#include "students/student.hpp"

namespace turtlemaze {

namespace {

/// A maze with loops, and with more to explore beyond its goal.
class Reviewing : public testing::Test {
protected:
    void SetUp() override {
        maze[11][15] = ' ';
        maze[7][9] = 'G';
    }

    Rows maze = rowsOf(generateMaze({13, 17, "wilson", 1, 0.3}));
    MemoryFiles files;
};

TEST_F(Reviewing, TheWindowPlaysAListAndStopsAtTheDifference) {
    std::vector<Square> visits = Student{.usesQueue = true}.solve(maze);
    visits[9] = {0, 0};
    User user(maze);
    user.press('3');
    user.send(action::PasteText{asList(visits)});
    EXPECT_THAT(user.text(), HasSubstr("The same so far"));
    user.wait(10);
    EXPECT_EQ(user.replay().board().explored, 10U);
    EXPECT_THAT(user.text(), AllOf(HasSubstr("Wrong at entry 10"), HasSubstr("is a wall")));
    user.press(keys::Escape);
    EXPECT_TRUE(user.isWatching());
}

TEST_F(Reviewing, TheWindowKeepsItsOwnRulesAfterShowingAVariant) {
    User user(maze);
    user.press('2');
    user.send(action::PasteText{asList(Student{.order = "EWSN"}.solve(maze))});
    EXPECT_NE(user.replay().narration().rules, Rules());
    user.press(keys::Escape);
    EXPECT_EQ(user.replay().narration().rules, Rules());
}

TEST_F(Reviewing, ADigitChecksTheSameOutputAgainstAnotherSearch) {
    User user(maze, {.speed = 1e6});
    user.send(action::PasteText{asList(Student{.usesQueue = true}.solve(maze))});
    user.wait(1);
    EXPECT_THAT(user.text(), HasSubstr("Wrong at entry"));
    user.press('3');
    user.wait(1);
    EXPECT_THAT(user.text(), HasSubstr("A match"));
    user.press(keys::Escape);
    EXPECT_THAT(user.app().title(), StartsWith("maze.txt — Queue (BFS)"));
}

TEST_F(Reviewing, AListForAnotherMazeIsRefusedWithAWayOut) {
    User user("level4");
    user.send(action::PasteText{"70 70\n70 71\n71 71\n72 71\n72 72\n"});
    EXPECT_TRUE(user.isWatching());
    EXPECT_THAT(user.app().messages().banner.value().lines,
                ElementsAre(HasSubstr("open the maze that it is for")));
}

TEST_F(Reviewing, TheSameWallsWithAnotherStartAreAMazeAndNoOutput) {
    User user(maze);
    std::swap(maze[1][1], maze[3][3]);
    user.send(action::PasteText{"My version\n" + joined(maze)});
    EXPECT_EQ(user.replay().maze().start(), Point::at(3, 3));
    EXPECT_FALSE(user.app().isEnabled(Command::CheckOutput));
    maze[1][1] = 'S';
    user.send(action::PasteText{joined(maze)});
    EXPECT_THAT(user.app().messages().banner.value().lines, ElementsAre(HasSubstr("second start")));
}

TEST_F(Reviewing, TheWindowOpensAMarkedMazeAndOffersToCheckIt) {
    User user(maze);
    user.press('2');
    user.drop("marked.txt", asMarkedMaze(maze, Student().solve(maze)));
    EXPECT_THAT(user.app().title(), StartsWith("marked.txt"));
    user.clickOn("Check it");
    EXPECT_THAT(user.text(), HasSubstr("A match"));
}

TEST_F(Reviewing, ADroppedFolderBecomesAClassList) {
    files.write("class/ada.txt", asList(Student().solve(maze)));
    files.write("class/bo.txt", asList(Student{.order = "EWSN"}.solve(maze)));
    files.write("class/cy.txt", asMarkedMaze(maze, Student{.stopsAtGoal = false}.solve(maze)));
    files.write("class/di/out.txt", asList(Student{.usesQueue = true}.solve(maze)));
    files.write("class/ed.txt", asList(Student{.usesQueue = true}.solve(maze)));
    files.write("class/flo/", "");
    User user(maze, {.speed = 1e6}, files);
    user.press('2');
    user.send(action::OpenFiles{{"class"}});
    const std::string text = user.text();
    EXPECT_THAT(text, AllOf(HasSubstr("2 of 6 pass"), HasSubstr("di/out.txt"), HasSubstr("flo"),
                            HasSubstr("a queue where a stack")));
    EXPECT_LT(text.find("A queue for a stack"), text.find("No test for the goal"));

    user.type(U"nn");
    EXPECT_THAT(user.text(), HasSubstr("never tests for the goal"));
    user.press(keys::Down);
    EXPECT_THAT(user.text(), HasSubstr("This folder has no files"));
    user.press('n');
    EXPECT_THAT(user.text(), HasSubstr("a queue where a stack"));
    user.clickOn("bo.txt");
    EXPECT_THAT(user.text(), HasSubstr("A correct variant"));
    user.clickOn("ed.txt");
    user.press('3');
    EXPECT_THAT(user.text(), HasSubstr("A match"));
    user.press(keys::Escape);
    EXPECT_TRUE(user.isWatching());
    EXPECT_EQ(rowsOf(user.replay().maze()), maze);
}

TEST_F(Reviewing, ASlowCheckGivesWayToTheNextKey) {
    files.write("class/ada.txt", asList(Student().solve(maze)));
    files.write("class/bo.txt", asList(Student{.usesQueue = true}.solve(maze)));
    User user(maze, {.speed = 1e6}, files);
    user.press('2');
    user.send(action::OpenFiles{{"class"}});
    user.host.holdTasks();
    user.type(U"43");
    user.host.releaseTasks();
    EXPECT_EQ(user.app().mode().assignment().value().method.search->name, "bfs");
    user.host.holdTasks();
    user.type(U"2e");
    user.host.releaseTasks();
    EXPECT_THAT(user.app().title(), EndsWith("editing"));
}

TEST_F(Reviewing, AFolderOfMazesIsNoClass) {
    files.write("mazes/a.txt", joined(openRoom(6)));
    files.write("mazes/b.txt", joined(openRoom(7)));
    files.write("mazes/c.txt", asMarkedMaze(maze, Student().solve(maze)));
    User user(maze, {}, files);
    user.send(action::OpenFiles{{"mazes"}});
    EXPECT_THAT(user.app().title(), StartsWith("a.txt"));
}

} // namespace

} // namespace turtlemaze
