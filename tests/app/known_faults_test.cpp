// Faults that other visualizers have shipped. Three more are tested where they belong: the old path
// after an edit in editing_test.cpp, and AZERTY and fonts from another folder in window_test.cpp.
#include "helpers/user.hpp"

namespace turtlemaze {

namespace {

int boxesOf(User& user, Color color) {
    int count = 0;
    for (const Shape& shape : user.picture().scene.shapes)
        if (const auto* box = std::get_if<Box>(&shape);
            box != nullptr && box->color == color &&
            user.viewport().frame().contains(box->rect.centre()))
            ++count;
    return count;
}

TEST(KnownFaults, SwitchingSearchOrRestartingLeavesNoMarks) {
    for (const char32_t key : {U'3', U'r'}) {
        User user;
        user.wait(8);
        ASSERT_GT(boxesOf(user, allPalettes()[0].breadcrumb), 10);
        user.press(key);
        EXPECT_EQ(boxesOf(user, allPalettes()[0].breadcrumb), 0);
        user.press(keys::End);
        EXPECT_THAT(user.app().title(), EndsWith("solved in 26 moves"));
    }
}

TEST(KnownFaults, NoPathEnds) {
    User user("no-way-out", {.speed = 1000});
    for (const char32_t search : std::u32string_view(U"1234567")) {
        user.press(search);
        user.wait(1);
        EXPECT_THAT(user.app().title(), EndsWith("no path"));
        user.wait(2);
        EXPECT_FALSE(user.app().panes().playback().isMoving());
    }
}

TEST(KnownFaults, AGoalCannotEndUpOnAWall) {
    User user(openRoom(5));
    user.press('e');
    user.drag(user.centreOf(3, 3), user.centreOf(4, 4));
    user.drag(user.centreOf(3, 1), user.centreOf(3, 4));
    EXPECT_THAT(user.replay().maze().goals(), ElementsAre(Point::at(3, 3)));
    EXPECT_FALSE(user.replay().maze().isWall(Point::at(3, 3)));
}

TEST(KnownFaults, OneSquareWithTheStartOnTheGoalWorksInEveryMode) {
    for (const char32_t search : std::u32string_view(U"1234567")) {
        User user(Rows{"; goal 0,0", "S"});
        user.press(search);
        for (const char32_t mode : std::u32string_view(U"cpde")) {
            user.press(mode);
            user.wait(0.5);
            EXPECT_THAT(user.text(), HasSubstr("1 row × 1 column"));
            user.press(keys::Escape);
        }
        EXPECT_THAT(user.app().title(), EndsWith("solved in 0 moves"));
    }
}

TEST(KnownFaults, AMazeOneSquareHighShowsAndIsSolved) {
    User user(Rows{'S' + std::string(9998, ' ') + 'G'});
    user.press(keys::End);
    EXPECT_THAT(user.app().title(), EndsWith("solved in 9999 moves"));
    EXPECT_GE(user.viewport().frame().height, 1);
}

TEST(KnownFaults, TheMazeStaysInViewAfterAResize) {
    User user;
    user.send(action::Resize{{3840, 2160}});
    user.send(input::TurnWheel{{300, 300}, 3});
    user.drag({1000, 1000}, {-9000, -9000});
    user.send(action::Resize{{800, 600}});
    EXPECT_GT(user.viewport().frame().width, 150);
    EXPECT_GT(user.viewport().frame().height, 100);
}

TEST(KnownFaults, ThinWallsCannotBeDraggedOutOfASmallView) {
    const Rect area{0, 0, 100, 100};
    const MazeShape shape{9, 9, true};
    Camera camera;
    camera.zoom(camera.viewport(shape, area, 1), area.centre(), 100);
    camera.pan(camera.viewport(shape, area, 1), {9000, 9000});
    EXPECT_TRUE(camera.viewport(shape, area, 1).frame().contains(area.centre()));
}

} // namespace

} // namespace turtlemaze
