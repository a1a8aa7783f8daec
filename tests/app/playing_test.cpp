#include "draw/maze/turtle.hpp"
#include "helpers/user.hpp"

namespace turtlemaze {

namespace {

const Rows corridor = {"+++++++", "+S   G+", "+++++++"};

TEST(Playing, StartsExploringAndEndsWithTheVerdict) {
    User user(corridor);
    EXPECT_EQ(user.app().title(), "maze.txt — Recursive — exploring");
    user.wait(1);
    EXPECT_EQ(user.position(),
              static_cast<std::size_t>(std::ceil(user.app().panes().playback().speed() - 1e-6)));
    user.wait(10);
    EXPECT_EQ(user.app().title(), "maze.txt — Recursive — solved in 4 moves");
    EXPECT_THAT(user.text(), HasSubstr("Solved in 4 moves"));
    user.press(' ');
    EXPECT_EQ(user.position(), 0U);
    EXPECT_THAT(user.app().title(), EndsWith("exploring"));
}

TEST(Playing, KeysAndButtonsStepAlike) {
    User user;
    user.type(
        {std::array<char32_t, 4>{keys::Right, keys::PageDown, keys::Right, keys::Left}.data(), 4});
    EXPECT_EQ(user.position(), 2U);
    EXPECT_THAT(user.app().title(), EndsWith("paused"));
    user.clickOn("One step on");
    EXPECT_EQ(user.position(), 3U);
    user.clickOn("Last step");
    EXPECT_TRUE(user.replay().isAtEnd());
    user.clickOn("One step back");
    EXPECT_FALSE(user.replay().isAtEnd());
    user.clickOn("First step");
    EXPECT_EQ(user.replay().step(), 0U);
    user.clickOn("Queue");
    EXPECT_EQ(user.app().title(), "garden.txt — Queue (BFS) — exploring");
    user.clickOn("Faster");
    EXPECT_EQ(user.app().panes().playback().speed(), 8);
}

TEST(Playing, ALargeMazeTakesAboutHalfAMinute) {
    User user(openRoom(150));
    const Playback& playback = user.app().panes().playback();
    EXPECT_NEAR(static_cast<double>(playback.last()) / playback.speed(), 30, 5);
}

TEST(Playing, KeysPressedDuringASearchStillCount) {
    User user(openRoom(90), {.method = {&searchNamed("dijkstra")}});
    user.host.holdTasks();
    user.press('3');
    user.press(keys::End);
    user.host.releaseTasks();
    EXPECT_THAT(user.app().title(), EndsWith("Queue (BFS) — solved in 174 moves"));
}

TEST(Playing, TheWidestMazeNeedsNoTextureLargerThanTheWindow) {
    User user(Rows{'S' + std::string(maxSide - 2, '.') + 'G'});
    for (int notch = 0; notch < 30; ++notch) {
        user.send(input::TurnWheel{user.viewport().area().centre(), 1});
        for (const Shape& shape : user.picture().scene.shapes)
            if (const auto* picture = std::get_if<GridPicture>(&shape)) {
                EXPECT_LE(picture->image->width, 1280);
            }
    }
}

TEST(Playing, APausedWindowAsksForNoFrames) {
    User user("garden", {.paused = true});
    const int before = user.host.pictures;
    user.wait(2);
    EXPECT_EQ(user.host.pictures, before);
}

TEST(Timeline, SeeksByDragAndByClickingASquare) {
    User user(corridor);
    user.press('3');
    user.click(user.centreOf(1, 3));
    EXPECT_EQ(user.replay().step(), 3U);
    user.drag({500, 780}, {5000, 300});
    EXPECT_TRUE(user.replay().isAtEnd());
    user.press('1');
    user.click(user.centreOf(1, 5));
    EXPECT_THAT(user.text(), HasSubstr("(1, 5) is a goal"));
}

TEST(Rules, ChangeInTheWindow) {
    User user(Rows{"...", ".S.", "..G"});
    user.type(U"2o");
    user.clickOn("4 East");
    user.clickOn("On push");
    EXPECT_EQ(user.replay().narration().rulesSummary, "NSEW, mark on push");
    EXPECT_THAT(user.text(), HasSubstr("for there in N, S, E, W"));
}

TEST(SidePanel, ScrollsToAnyDepthAndFollowsThePointer) {
    User user(openRoom(40));
    user.send(action::Seek{1500});
    EXPECT_THAT(user.text(), Not(HasSubstr("searchFrom(1, 1)")));
    user.send(input::TurnWheel{{1000, 500}, -1e6});
    EXPECT_THAT(user.text(), HasSubstr("searchFrom(1, 1)"));
    user.send(input::MovePointer{user.centreOf(20, 5)});
    EXPECT_THAT(user.text(), HasSubstr("searchFrom(20, 5)"));
}

TEST(Camera, ZoomsAtThePointerAndPans) {
    User user;
    const Vec corner = user.centreOf(3, 4);
    user.send(input::TurnWheel{corner, 4});
    EXPECT_GT(user.viewport().side(), 80);
    EXPECT_LT((user.centreOf(3, 4) - corner).length(), 2);
    user.drag(corner, corner + Vec{50, 30});
    EXPECT_LT((user.centreOf(3, 4) - corner - Vec{50, 30}).length(), 3);
    user.press('0');
    EXPECT_EQ(user.centreOf(3, 4), corner);
}

TEST(Camera, FollowsTheTurtle) {
    User user(openRoom(300), {.method = {&searchNamed("bfs")}});
    user.press('l');
    user.send(action::Seek{100'000});
    user.wait(3);
    user.press(' ');
    user.wait(1);
    EXPECT_GE(user.viewport().side(), 20);
    EXPECT_TRUE(
        user.viewport().frame().contains(user.viewport().centreOf(user.replay().board().turtle)));
}

TEST(Turtle, BumpsWalksAndHops) {
    const Point here = Point::at(2, 2);
    const TurtleMove bump{here, here, Direction::East, Direction::East, true};
    EXPECT_GT(bump.poseAt(0.65F).position.x, 2.6F);
    EXPECT_EQ(bump.poseAt(1).position, middleOf(here));
    EXPECT_EQ(
        (TurtleMove{here, Point::at(2, 3), Direction::East, Direction::East}.poseAt(0.5F).height),
        0);
    EXPECT_GT(
        (TurtleMove{here, Point::at(4, 3), Direction::East, Direction::South}.poseAt(0.6F).height),
        0.9F);
}

} // namespace

} // namespace turtlemaze
