#include "app/tidiness.hpp"
#include "helpers/user.hpp"

namespace turtlemaze {

namespace {

TEST(Layout, NothingIsClippedInAnyModeOrSize) {
    for (const auto& [pixels, desktopScale] : {std::pair(Vec{800, 600}, 1.F),
                                               {{1024, 768}, 1.F},
                                               {{1280, 800}, 1.F},
                                               {{1280, 800}, 2.F},
                                               {{3840, 2160}, 1.F},
                                               {{3840, 2160}, 2.5F}}) {
        for (const std::u32string_view keys :
             {U"1",        U"2",       U"4",       U"5",   U"7",       U"b",   U"d",
              U"1p",       U"5p",      U"c",       U"m",   U"?",       U"o",   U"e",
              U"g",        U"x",       U"8",       U"9",   U"9k",      U"8kk", U"5o",
              U"8c",       U"1k",      U"5kk",     U"7kk", U"3y",      U"5vv", U"\uE00D",
              U"\uE00D2k", U"\uE00Dc", U"\uE00Dy", U"hh",  U"?\uE005", U"h2"}) {
            SCOPED_TRACE(testing::Message() << pixels.x << " wide at " << desktopScale << " after "
                                            << static_cast<char>(keys.back()));
            User user("swamp", {.desktopScale = desktopScale});
            user.send(action::Resize{pixels});
            user.type(keys);
            user.send(action::AddPane{});
            user.send(action::AddPane{});
            user.wait(3);
            expectTidy(user);
            user.press(keys::Tab);
            user.press(user.quiz() ? keys::Enter : keys::End);
            expectTidy(user);
            user.send(Command::Menu);
            expectTidy(user);
        }
    }
}

TEST(Layout, NothingIsClippedWhileChecking) {
    for (const Vec pixels : {Vec{720, 520}, {800, 600}, {1280, 800}}) {
        User user("garden", {.speed = 1e6});
        user.send(action::Resize{pixels});
        const Maze& maze = user.replay().maze();
        std::string visits;
        for (const Point square : traceOf(maze, {&searchNamed("bfs")}).visits(maze))
            visits += fmt::format("{} {}\n", square.row(), square.col());
        user.send(action::PasteText{visits});
        user.wait(1);
        ASSERT_TRUE(user.isReviewing());
        expectTidy(user);
    }
}

TEST(Layout, NothingIsClippedOnAPhone) {
    for (const Vec pixels : {Vec{360, 600}, {390, 656}, {390, 800}, {640, 724}}) {
        for (const std::u32string_view keys : {U"1", U"2", U"3", U"5", U"9", U"d", U"3p", U"c",
                                               U"5o", U"x", U"g", U"?", U"e", U"hh", U"h2"}) {
            SCOPED_TRACE(testing::Message() << pixels.x << " by " << pixels.y << " after "
                                            << static_cast<char>(keys.back()));
            User user("swamp");
            user.send(action::Resize{pixels});
            user.type(keys);
            user.wait(3);
            EXPECT_EQ(user.app().display().appearance().scale(), 1);
            expectTidy(user);
        }
    }
}

TEST(Layout, TheModesAndHelpFitAt800AndOnAPhoneGoIntoTheMenu) {
    User user;
    user.send(action::Resize{{800, 600}});
    user.press('4');
    for (const char* label : {"Drive", "Compare", "Predict", "Edit", "Help", "Dijkstra"})
        EXPECT_THAT(split(user.text()), testing::Contains(label));
    user.send(action::Resize{{390, 700}});
    EXPECT_THAT(user.text(), Not(HasSubstr("Predict")));
    user.clickOn("More commands");
    user.clickOn("Predict");
    EXPECT_TRUE(user.app().isOn(Command::Predict));
}

TEST(Layout, TheOtherSearchesAreUnderMore) {
    User user;
    EXPECT_THAT(user.text(), Not(HasSubstr("Jump")));
    user.clickOn("More");
    user.clickOn("Jump points");
    EXPECT_EQ(user.app().title(), "garden.txt — Jump points — exploring");
    EXPECT_FALSE(user.app().isOn(Command::Searches));
}

TEST(Layout, TooltipsNameTheKeys) {
    User user("garden", {.paused = true});
    user.send(input::MovePointer{Vec{105, 768}});
    user.wait(1);
    EXPECT_THAT(user.text(), HasSubstr("Play or pause (Space)"));
}

TEST(Palettes, EveryMarkStandsOutInGreyscale) {
    const auto grey = [](Color color) {
        return 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue;
    };
    for (const Palette& palette : allPalettes()) {
        for (const Color color : {palette.wall, palette.breadcrumb, palette.deadEnd, palette.pen,
                                  palette.path, palette.frontier})
            EXPECT_GT(std::abs(grey(color) - grey(palette.floor)), 60) << palette.name;
        EXPECT_GT(std::abs(grey(palette.path) - grey(palette.pen)), 60) << palette.name;
    }
}

} // namespace

} // namespace turtlemaze
