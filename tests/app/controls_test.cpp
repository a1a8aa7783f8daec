#include "app/controls.hpp"
#include "helpers/user.hpp"

namespace turtlemaze {

namespace {

Rows namesOfControls(User& user) {
    Rows names;
    for (const Control& control : controlsOf(user.picture()))
        names.push_back(control.hotspot->name);
    return names;
}

void operate(User& user, const std::string& name, std::optional<Direction> arrow = {}) {
    for (const Control& control : controlsOf(user.picture()))
        if (control.hotspot->name == name)
            return user.send(input::Operate{control.id, arrow});
    ADD_FAILURE() << "There is no " << name;
}

TEST(Controls, WhateverCanBeClickedHasAName) {
    for (const std::u32string_view keys :
         {U"1", U"d", U"5p", U"c", U"m", U"?", U"5o", U"e", U"g", U"x"}) {
        User user("swamp");
        user.type(keys);
        user.wait(1);
        for (const Hotspot& hotspot : user.picture().hotspots) {
            const bool isBackdrop = hotspot.stopsWheel;
            EXPECT_TRUE(!(hotspot.click || hotspot.scrub) || isBackdrop || !hotspot.name.empty())
                << static_cast<char>(keys.back()) << ' ' << hotspot.tooltip;
        }
    }
}

TEST(Controls, ComeInReadingOrderAndNoneFromBehindAPopUp) {
    User user;
    EXPECT_EQ(namesOfControls(user).front(), "Recursive");
    EXPECT_EQ(namesOfControls(user).back(), "Faster");
    user.press('x');
    EXPECT_THAT(namesOfControls(user), testing::Contains("PNG"));
    EXPECT_THAT(namesOfControls(user), Not(testing::Contains("Recursive")));
}

TEST(Controls, KeysMoveASliderAndPointAtSquares) {
    User user(Rows{"+++++", "+S  +", "+   +", "+  G+", "+++++"}, {.paused = true});
    operate(user, "Timeline", Direction::East);
    operate(user, "Timeline", Direction::East);
    operate(user, "Timeline", Direction::West);
    EXPECT_EQ(user.position(), 1U);

    user.press('e');
    operate(user, "Maze", Direction::North); // to the middle, since nothing was pointed at
    operate(user, "Maze", Direction::East);
    operate(user, "Maze");
    EXPECT_TRUE(user.app().openMaze().maze()->isWall(Point::at(2, 3)));
}

TEST(Controls, ADragScrollsTheGalleryAndOpensNothing) {
    User user;
    user.send(action::Resize{{390, 660}});
    user.press('m');
    user.drag({100, 400}, {100, 330});
    EXPECT_EQ(user.app().library().gallery().firstRow(), 1);
    EXPECT_TRUE(user.app().isOn(Command::Gallery));
}

TEST(Controls, WithReducedMotionAStepIsShownWhole) {
    User user("garden", {.paused = true});
    user.press(keys::Right);
    EXPECT_LT(user.app().panes().momentOf(0)->phase, 1);
    user.send(action::ReduceMotion{true});
    user.press(keys::Right);
    EXPECT_EQ(user.app().panes().momentOf(0)->phase, 1);
}

} // namespace

} // namespace turtlemaze
