#include "helpers/user.hpp"

namespace turtlemaze {

namespace {

TEST(DriveMode, CannotCrossWallsAndComparesWithTheShortest) {
    User user(Rows{"+++++", "+S G+", "+++++"});
    user.press('d');
    EXPECT_THAT(user.app().title(), EndsWith("driving"));
    for (const char32_t key :
         {keys::Up, keys::Left, keys::Right, keys::Left, keys::Right, keys::Right})
        user.press(key);
    EXPECT_THAT(user.text(),
                HasSubstr("You reached the goal in 4 moves. The shortest way takes 2."));
}

TEST(DriveMode, HandsOverToDfsFromWhereItStands) {
    User user(Rows{"+++++++", "+S   G+", "+++++++"});
    for (const char32_t key :
         std::initializer_list<char32_t>{'d', keys::Right, keys::Enter, keys::End})
        user.press(key);
    EXPECT_EQ(user.app().title(), "maze.txt — Stack (DFS) — solved in 3 moves");
    user.press('2');
    user.press(keys::End);
    EXPECT_THAT(user.app().title(), EndsWith("solved in 4 moves"));
}

TEST(DriveMode, LeavesOtherModesTheOriginalStartAndIgnoresKeysBehindHelp) {
    User user;
    for (const char32_t key :
         std::initializer_list<char32_t>{'d', keys::Up, '?', keys::Up, keys::Escape})
        user.press(key);
    EXPECT_EQ(user.drive()->moves(), 1U);
    user.press(keys::Enter);
    user.press('c');
    EXPECT_EQ(user.replay().maze().start(), Point::at(11, 13));
}

TEST(CompareMode, SaysThatAWallFollowerMayHaveMissedTheGoal) {
    User user;
    user.type(U"7c");
    user.press(keys::End);
    EXPECT_THAT(user.text(), AllOf(HasSubstr("gave up"), HasSubstr("may still be reachable")));
}

TEST(CompareMode, KeepsPanesInStepBySquaresExplored) {
    User user;
    user.press('c');
    user.clickOn("Add a search");
    user.clickOn("Add a search");
    ASSERT_EQ(user.app().panes().paneCount(), 4U);
    user.send(action::Seek{25});
    for (std::size_t pane = 0; pane < 4; ++pane)
        EXPECT_EQ(user.app().panes().pane(pane).replay->board().explored, 25U);
    user.press(keys::End);
    EXPECT_THAT(user.text(), HasSubstr("9 entries"));
    user.clickOn("Remove this search");
    EXPECT_EQ(user.app().panes().paneCount(), 3U);
}

TEST(CompareMode, SetsTheSelectedPanesSearchAndRules) {
    User user;
    user.type(U"2c");
    user.press(keys::Tab);
    user.type(U"2o");
    user.clickOn("On push");
    user.press(keys::Escape);
    EXPECT_EQ(describeRules(user.app().panes().pane(0).method), "NSWE, mark on pop");
    EXPECT_EQ(describeRules(user.app().panes().pane(1).method), "NSWE, mark on push");
    user.click(user.viewport(0).frame().centre());
    EXPECT_EQ(user.app().panes().selectedIndex(), 0U);
    user.press(keys::Escape);
    EXPECT_TRUE(user.isWatching());
}

TEST(PredictMode, SkipsForcedStepsExplainsAndScores) {
    User user(Rows{"+++.+", "S....", "+++G+"}, {.paused = true});
    user.type(U"3p");
    user.wait(3);
    EXPECT_THAT(user.app().title(), EndsWith("predicting"));
    EXPECT_EQ(user.replay().board().turtle, Point::at(1, 3));
    EXPECT_THAT(user.text(), AllOf(HasSubstr("Which square"), Not(HasSubstr("waiting"))));
    user.click(user.centreOf(1, 4));
    EXPECT_THAT(user.text(), AllOf(HasSubstr("No, it is A, (0, 3)"), HasSubstr("waited longest")));
    user.press(keys::Enter);
    user.wait(3);
    user.press(keys::Down);
    user.press(keys::Enter);
    EXPECT_THAT(user.text(), HasSubstr("Right!"));
    user.press(keys::Enter);
    user.wait(3);
    EXPECT_THAT(user.text(), HasSubstr("You got 1 of 2 right."));
}

TEST(PredictMode, DrawsEveryCandidateAlikeAndCannotBePeekedAt) {
    for (const char32_t search : std::u32string_view(U"123456")) {
        User user("open-room", {.paused = true});
        user.press(search);
        user.press('p');
        user.wait(2);
        const std::size_t step = user.position();
        user.press(keys::End);
        user.send(action::Seek{step + 5});
        EXPECT_EQ(user.position(), step);
        std::vector<int> shapesOn;
        for (const Point candidate : user.quiz()->candidates()) {
            const Rect square = user.viewport().rectOf(candidate);
            shapesOn.push_back(0);
            for (const Shape& shape : user.picture().scene.shapes) {
                if (const auto* box = std::get_if<Box>(&shape);
                    box != nullptr && square.contains({box->rect.x, box->rect.y}))
                    shapesOn.back() += 1 + box->color.red;
                if (const auto* label = std::get_if<Label>(&shape);
                    label != nullptr && square.contains(label->baseline))
                    shapesOn.back() += 1000;
            }
        }
        ASSERT_EQ(shapesOn.size(), 4U);
        EXPECT_THAT(shapesOn, testing::Each(shapesOn.front()));
    }
}

TEST(PredictMode, CanBePlayedToAFullScoreWithEverySearch) {
    for (const char32_t search : std::u32string_view(U"1234567")) {
        User user("level2", {.speed = 1000});
        user.press(search);
        user.press('p');
        for (user.wait(0.2); user.quiz()->state() != Quiz::State::Finished; user.wait(0.5)) {
            ASSERT_GT(user.quiz()->candidates().size(), 1U);
            user.send(
                action::ClickSquare{0, user.replay().recording().trace().visits(
                                           user.replay().maze())[user.replay().board().explored]});
            user.press(keys::Enter);
        }
        EXPECT_GT(user.quiz()->asked(), 0);
        EXPECT_EQ(user.quiz()->right(), user.quiz()->asked());
    }
}

} // namespace

} // namespace turtlemaze
