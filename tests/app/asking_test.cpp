#include "formats/writers.hpp"
#include "helpers/user.hpp"

namespace turtlemaze {

namespace {

const std::string marsh = "#######\n#S~ ~G#\n#~### #\n#     #\n#######\n";

TEST(Asking, ADoubtfulFileIsNotSearchedUntilTheUserHasChosen) {
    User user;
    user.press('4');
    user.send(action::PasteText{marsh});
    for (const char32_t key :
         std::u32string{' ', 'r', keys::End, '3', 'c', 'e', 'd', 'p', 'x', keys::Escape}) {
        user.press(key);
        user.wait(1);
        EXPECT_THAT(user.app().title(), EndsWith("paused"));
        EXPECT_FALSE(user.app().panes().isReady());
        EXPECT_THAT(user.text(), AllOf(HasSubstr("Which is meant?"), HasSubstr("'~' (3 squares)")));
    }
    user.clickOn("'~' is wall");
    EXPECT_THAT(user.app().title(), EndsWith("Queue (BFS) — exploring"));
    EXPECT_THAT(user.text(),
                AllOf(Not(HasSubstr("Which is meant?")), HasSubstr("Read as grid: wall '#' '~'")));
    user.press(keys::End);
    EXPECT_THAT(user.app().title(), EndsWith("no path"));
}

TEST(Asking, ThePickerGivesASymbolACost) {
    User user;
    user.press('4');
    user.send(action::PasteText{marsh});
    user.clickOn("Type what it costs to enter '~'");
    user.type(U"250");
    user.press(keys::Enter);
    EXPECT_THAT(user.text(), HasSubstr("--cost '~=250'"));
    user.press(keys::End);
    EXPECT_EQ(user.replay().recording().trace().cost, 257);
}

TEST(Asking, NoProgramRunsOnADoubtfulMaze) {
    User user;
    user.send(action::PasteText{marsh});
    user.drop("solver.py", "print('@mark 1 1')\n");
    user.press('y');
    EXPECT_THAT(user.text(), HasSubstr("is to be read first"));
    EXPECT_THAT(user.app().title(), EndsWith("Recursive — paused"));
}

TEST(Asking, SeveralMazesAreListedInTheGallery) {
    User user;
    user.drop("set.txt", "#####\n#S G#\n#####\n\n######\n#G  S#\n######\n");
    EXPECT_THAT(user.text(), AllOf(HasSubstr("Your file holds 2 mazes"), HasSubstr("Maze 1"),
                                   HasSubstr("Maze 2")));
    EXPECT_THAT(user.app().title(), EndsWith("paused"));
    user.clickOn("Maze 2");
    EXPECT_EQ(user.replay().maze().cols(), 6);
    EXPECT_THAT(user.text(), HasSubstr("Maze 2 of 2"));
    user.press('m');
    user.clickOn("Maze 1");
    EXPECT_EQ(user.replay().maze().cols(), 5);
    user.pressCtrl('s');
    EXPECT_TRUE(user.app().question()); // saving would replace both
}

TEST(Asking, AGuessThatIsNotInDoubtGetsAQuietLineAndNoBanner) {
    User user;
    user.send(action::PasteText{"1 1 1 1 1\n1 S 0 G 1\n1 1 1 1 1\n"});
    EXPECT_FALSE(user.app().messages().banner);
    EXPECT_THAT(user.text(), HasSubstr("Read as csv: wall '1'"));
    user.clickOn("See or change how the file was read");
    EXPECT_THAT(user.text(),
                AllOf(HasSubstr("What is each symbol?"), HasSubstr("'1' was taken as the wall")));
}

TEST(EditingCosts, AnyCostCanBeTypedPaintedAndSaved) {
    User user;
    user.drop("a.txt", "+++++\n+S G+\n+++++\n");
    user.press('e');
    user.press(keys::Tab);
    user.type(U"65536");
    user.press(keys::Enter);
    EXPECT_THAT(user.text(), HasSubstr("from 1 to 65,535"));
    user.press(keys::Tab);
    user.type(U"65535");
    user.press(keys::Enter);
    user.click(user.centreOf(1, 2));
    user.pressCtrl('s');
    EXPECT_EQ(user.host.files.contentsOf("a.txt"), "; cost a 65535\n+++++\n+SaG+\n+++++\n");
}

} // namespace

} // namespace turtlemaze
