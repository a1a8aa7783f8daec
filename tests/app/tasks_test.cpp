#include "helpers/user.hpp"

namespace turtlemaze {

namespace {

TEST(Tasks, ASmallMazeNeverShowsAHalfReadyPicture) {
    User user;
    const int before = user.host.pictures;
    user.drop("new.txt", "S..G");
    EXPECT_EQ(user.host.pictures, before + 1);
    EXPECT_TRUE(user.app().panes().isReady());
}

TEST(Tasks, ASlowLoadShowsProgressAndEscapeCancelsIt) {
    User user;
    user.host.holdTasks();
    user.drop("slow.txt", "S..G");
    EXPECT_FALSE(user.app().busy());
    user.host.reportProgress(0.4);
    EXPECT_THAT(user.text(), HasSubstr("Reading the maze… 40%"));
    user.press(keys::Escape);
    EXPECT_FALSE(user.app().busy());
    EXPECT_EQ(user.host.cancelled.size(), 1U);
    user.host.releaseTasks();
    EXPECT_THAT(user.app().title(), StartsWith("garden.txt"));
}

TEST(Tasks, TheReplyToAReplacedSearchIsDropped) {
    User user;
    user.host.holdTasks();
    user.type(U"23");
    EXPECT_EQ(user.host.cancelled.size(), 1U);
    user.host.releaseTasks();
    EXPECT_EQ(user.replay().narration().label, "Queue (BFS)");
}

TEST(Tasks, ACancelledSearchStaysStoppedUntilSpace) {
    User user;
    user.host.holdTasks();
    user.press('3');
    user.press(keys::Escape);
    user.host.releaseTasks();
    EXPECT_THAT(user.text(), HasSubstr("The search was stopped"));
    user.press(' ');
    EXPECT_THAT(user.app().title(), EndsWith("Queue (BFS) — exploring"));
}

TEST(Tasks, LeavingAModeCancelsItsWork) {
    User user;
    user.host.holdTasks();
    user.press('d');
    EXPECT_THAT(user.host.cancelled, IsEmpty());
    user.press(keys::Escape);
    EXPECT_EQ(user.host.cancelled.size(), 1U);
}

TEST(Tasks, ALongSearchPlaysBeforeItsBoardsAreSaved) {
    User user(openRoom(500), {.method = {&searchNamed("dfs")}});
    user.host.holdTasks();
    user.press('3');
    user.host.finishHeldTasks();
    ASSERT_FALSE(user.replay().recording().hasCheckpoints());
    user.host.reportProgress(0.5);
    EXPECT_FALSE(user.app().busy());
    user.wait(0.2);
    const std::size_t step = user.replay().step();
    EXPECT_GT(step, 0U);
    user.host.releaseTasks();
    EXPECT_TRUE(user.replay().recording().hasCheckpoints());
    EXPECT_EQ(user.replay().step(), step);
    EXPECT_THAT(user.text(), HasSubstr("entries waiting, at most"));
}

TEST(Tasks, ASearchThatRefusesTheMazeSaysWhyAndAnotherCanBeChosen) {
    User user("swamp");
    user.send(action::Resize{{800, 600}});
    const std::string jump(searchNamed("jump").label);
    user.clickOn("More");
    user.clickOn(jump);
    const std::string cause = user.app().panes().selected().failure.value().what;
    EXPECT_THAT(user.text(), HasSubstr(cause.substr(0, 20)));
    user.press('c');
    EXPECT_THAT(user.text(), HasSubstr(cause.substr(0, 20)));
    user.press('4');
    user.press(keys::End);
    EXPECT_THAT(user.app().title(), HasSubstr("Dijkstra — solved"));
}

TEST(Tasks, AHiddenWindowGetsNoPictures) {
    User user;
    user.send(input::Expose{false});
    const int before = user.host.pictures;
    user.wait(1);
    EXPECT_EQ(user.host.pictures, before);
    user.send(input::Expose{true});
    EXPECT_EQ(user.host.pictures, before + 1);
}

} // namespace

} // namespace turtlemaze
