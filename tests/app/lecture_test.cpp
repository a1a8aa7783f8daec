#include "helpers/user.hpp"

namespace turtlemaze {

namespace {

const Rows alley = {"+++++", "+ +G+", "+S  +", "+++++"};
constexpr KeyPress lineOn{keys::Right, false, true};
constexpr KeyPress lineBack{keys::Left, false, true};

std::string litLine(const User& user) {
    const Moment moment = *user.app().panes().momentOf(0);
    return std::string(trimmed(moment.listing().lines[*moment.runningLine()]));
}

TEST(Lecture, ShiftStepsByLineWithTheVariables) {
    User user(alley, {.method = {&searchNamed("bfs")}, .paused = true});
    user.press('k');
    const Rows expected = {"while queue:",
                           "here = queue.popleft()",
                           "if maze[here] == MARKED:",
                           "if maze[here] == GOAL:",
                           "maze[here] = MARKED",
                           "for there in maze.around(here):",
                           "if maze.is_free(there):",
                           "parent.setdefault(there, here)",
                           "queue.append(there)"};
    for (const std::string& line : expected) {
        EXPECT_EQ(user.app().panes().momentOf(0)->load(),
                  user.position() == 0 || litLine(user) == "while queue:" ? 1U : 0U);
        user.send(lineOn);
        EXPECT_EQ(litLine(user), line);
        EXPECT_EQ(user.position(), 1U);
    }
    user.wait(1);
    EXPECT_THAT(user.text(),
                AllOf(HasSubstr("here = (2, 1), there = (1, 1)"), HasSubstr("1 waiting")));
    user.send(lineBack);
    EXPECT_EQ(litLine(user), expected[7]);
    user.press(keys::Right);
    user.wait(1);
    EXPECT_EQ(user.position(), 1U);
    EXPECT_THAT(user.text(), HasSubstr("2 waiting"));
}

TEST(Lecture, LinesGoOnAndBackThroughAWholeSearch) {
    for (const Search& search : allSearches()) {
        User user(alley, {.method = {&search}, .paused = true});
        user.type(U"kk");
        int lines = 0;
        for (; !user.app().panes().isAtEnd() || user.app().panes().playback().phase() < 1; ++lines)
            user.send(lineOn);
        EXPECT_GT(lines, 2 * static_cast<int>(user.position())) << search.name;
        for (; lines > 1; --lines)
            user.send(lineBack);
        EXPECT_EQ(user.position(), 1U) << search.name;
        user.send(lineBack);
        EXPECT_EQ(user.position(), 0U) << search.name;
    }
}

TEST(Lecture, TheCallThatReturnsIsTheOneOnTop) {
    User user(alley, {.paused = true});
    user.send(action::Seek{7}); // all four calls from (1, 1) have failed
    EXPECT_EQ(litLine(user), "return found");
    EXPECT_THAT(user.text(), AllOf(HasSubstr("→ false\nsearchFrom(1, 1)\n"), HasSubstr("depth 2")));
    user.press(keys::End);
    EXPECT_THAT(user.text(), HasSubstr("4\nTrue: on the path"));
}

TEST(Lecture, ThePathIsTracedBackOnlyWhenItsStepIsPlayed) {
    User user(alley, {.method = {&searchNamed("bfs")}});
    user.press(keys::End);
    EXPECT_EQ(user.app().panes().momentOf(0)->traced, 1);
    user.type(std::u32string{keys::Left, keys::Right});
    user.wait(0.9);
    EXPECT_THAT(user.app().panes().momentOf(0)->traced, AllOf(testing::Gt(0), testing::Lt(1)));
    user.wait(2);
    EXPECT_FALSE(user.app().panes().playback().isMoving());
}

TEST(Lecture, NumbersFollowTheirKeyAndPointingTellsThemAll) {
    User user(alley, {.method = {&searchNamed("bfs")}});
    user.press(keys::End);
    for (const char* meaning : {"order of visits", "cost so far", "distance to go", "f = g + h"}) {
        user.press('v');
        EXPECT_THAT(user.text(), HasSubstr(meaning));
    }
    user.send(input::MovePointer{user.centreOf(2, 2)});
    EXPECT_THAT(user.text(), HasSubstr("(2, 2): visit 3, g 1, h 2, f 3, parent (2, 1)"));
    user.press('v');
    EXPECT_THAT(user.text(), Not(HasSubstr("parent (")));
}

TEST(Lecture, AClickOnTheTreeGoesToItsStep) {
    User user(alley);
    user.type(std::u32string{'y', keys::End});
    EXPECT_THAT(user.text(), AllOf(HasSubstr("Call tree"), HasSubstr("greatest depth 4")));
    user.clickOn("1,1");
    EXPECT_EQ(user.position(), 2U);
    EXPECT_THAT(user.text(), Not(HasSubstr("2,2")));
}

TEST(Lecture, BrokenOnPurposeItSaysWhy) {
    User user;
    user.press('o');
    user.clickOn("None");
    user.type(std::u32string{keys::Escape, keys::End});
    EXPECT_EQ(user.app().title(), "garden.txt — Recursive — overflow");
    EXPECT_THAT(user.text(), AllOf(HasSubstr("of 1,000"), HasSubstr("Nothing marks where")));
}

TEST(Lecture, ThePresentersLayoutIsLargeAndStaysPaused) {
    User user("garden", {.paused = true});
    user.send(action::Resize{{1920, 1080}});
    user.type(std::u32string{'b', keys::F5, '3'});
    EXPECT_EQ(user.app().title(), "garden.txt — Queue (BFS) — paused");
    EXPECT_GT(user.app().display().appearance().scale(), 1.6F);
    EXPECT_THAT(user.text(), AllOf(HasSubstr("pop the oldest"), Not(HasSubstr("Compare"))));
    user.press(keys::Escape);
    EXPECT_THAT(user.text(), HasSubstr("Compare"));
}

TEST(Lecture, AClickerWorksInPredictAndInDrive) {
    User user("swamp", {.method = {&searchNamed("astar")}, .paused = true});
    user.press('p');
    user.wait(1);
    const std::size_t first = user.position();
    EXPECT_THAT(user.text(), HasSubstr("A\n(4, 1)  g 1  h 19  pushed in step 1"));
    user.press(keys::PageDown);
    EXPECT_THAT(user.text(), HasSubstr("It is B, (5, 2)."));
    user.press(keys::PageDown);
    user.wait(3);
    EXPECT_GT(user.position(), first);
    user.press(keys::PageUp);
    EXPECT_EQ(user.position(), first);
    EXPECT_EQ(user.quiz()->state(), Quiz::State::Asking);
    EXPECT_EQ(user.quiz()->asked(), 0);

    User driver(alley);
    driver.type(std::u32string{'d', keys::Up, keys::PageDown, keys::PageDown, keys::PageDown});
    EXPECT_EQ(driver.drive()->position(), Point::at(2, 3));
    driver.press(keys::PageUp);
    EXPECT_EQ(driver.drive()->moves(), 3U);
}

TEST(Lecture, CompareAddsDijkstraWhereThereAreCostsAndExportsItsTable) {
    User user;
    user.drop("m.txt", "+++++\n+S5G+\n+   +\n+++++\n");
    user.type(std::u32string{'3', 'c', keys::End});
    EXPECT_THAT(user.text(),
                AllOf(HasSubstr("solved at a cost of 6"), HasSubstr("solved at a cost of 4")));
    user.send(action::Export{ExportKind::Csv});
    ASSERT_EQ(user.host.exports.size(), 1U);
    EXPECT_EQ(user.host.exports[0].path, "m-compared.csv");
    EXPECT_EQ(user.host.exports[0].request.compared.at(1)->narration().label, "Dijkstra");
}

TEST(Lecture, ASizeAndASeedCanBeTyped) {
    User user;
    user.press('g');
    user.type(std::u32string{keys::Tab} + U"19" + char32_t{keys::Backspace} + U"3" +
              char32_t{keys::Tab} + U"40" + char32_t{keys::Tab} + U"12345678901" +
              char32_t{keys::Enter});
    EXPECT_TRUE(user.replay().maze() == generateMaze({13, 40, "backtracker", 12'345'678'901,
                                                      user.app().library().recipe().loops}));
    user.type(std::u32string{keys::Tab} + U"99999" + char32_t{keys::Enter});
    EXPECT_THAT(user.text(), HasSubstr("16,384"));
}

TEST(Lecture, MovingTheWeightShowsTheResultAtOnce) {
    User user("hasty-weight", {.method = {&searchNamed("astar")}});
    user.press('o');
    user.clickOn("Drag to change it");
    EXPECT_THAT(user.app().title(), HasSubstr("solved"));
    EXPECT_THAT(user.text(), AllOf(HasSubstr("g + 2.5·h"), HasSubstr("can overestimate"),
                                   HasSubstr("and the cheapest")));
}

TEST(Lecture, DriveGoesDiagonallyButCutsNoCorner) {
    User user(Rows{"+++++", "+S  +", "+  ++", "++ G+", "+++++"},
              {.method = {.rules = {.diagonals = true}}});
    user.type(U"d33");
    EXPECT_EQ(user.drive()->position(), Point::at(2, 2));
    EXPECT_THAT(user.text(), HasSubstr("both beside it"));
}

TEST(Lecture, OneMoveIsSingular) {
    User user(Rows{"++++", "+SG+", "++++"});
    user.press(keys::End);
    EXPECT_THAT(user.app().title(), EndsWith("solved in 1 move"));
}

} // namespace

} // namespace turtlemaze
