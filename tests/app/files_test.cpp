#include "formats/read_options.hpp"
#include "formats/writers.hpp"
#include "helpers/user.hpp"

namespace turtlemaze {

namespace {

TEST(Opening, KeepsTheSearchAndStartsItOnTheNewMaze) {
    User user;
    user.press('3');
    user.drop("new.txt", "S..G");
    EXPECT_EQ(user.app().title(), "new.txt — Queue (BFS) — exploring");
}

TEST(Opening, ABadFileLeavesTheMazeAndSaysWhy) {
    User user;
    user.drop("bad.txt", "+++++\n+S+S+\n+++G+\n");
    EXPECT_THAT(user.app().title(), StartsWith("garden.txt"));
    EXPECT_THAT(user.app().messages().banner->lines, ElementsAre(HasSubstr("line 2, column 4")));
}

TEST(Opening, ReloadsAChangedFileUnlessItIsBroken) {
    User user;
    user.drop("a.txt", "S.G");
    user.host.files.write("a.txt", "S....G");
    user.wait(1);
    EXPECT_EQ(user.replay().maze().cols(), 6);
    user.host.files.write("a.txt", "");
    user.wait(1);
    EXPECT_EQ(user.replay().maze().cols(), 6);
    EXPECT_EQ(user.app().messages().banner->kind, Banner::Kind::Failure);
}

TEST(Opening, PastesAMazeOrACopiedFile) {
    User user;
    user.send(action::PasteText{"S.G"});
    EXPECT_THAT(user.app().title(), StartsWith("pasted maze"));
    user.send(action::PasteText{"file://" + user.host.files.write("copied.txt", "S.G")});
    EXPECT_THAT(user.app().title(), StartsWith("copied.txt"));
}

TEST(Opening, TheBannerCorrectsAGuess) {
    User user;
    user.send(action::PasteText{"1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n"});
    EXPECT_THAT(user.text(), HasSubstr("No start or goal is marked"));
    user.clickOn("Swap walls and floor");
    EXPECT_TRUE(user.replay().maze().isWall(Point::at(1, 1)));
    user.clickOn("Set start");
    user.click(user.centreOf(0, 1));
    user.clickOn("See or change how the file was read");
    user.clickOn("Set goal");
    user.click(user.centreOf(1, 2));
    user.click(user.centreOf(0, 4));
    user.press('3');
    user.press(keys::End);
    EXPECT_THAT(user.app().title(), EndsWith("solved in 3 moves"));
}

TEST(Opening, ThePickerCorrectsASymbolsRole) {
    User user;
    user.drop("odd.txt", "MMMMMM\nM'..@M\nM.M;.M\nM...XM\nMMMMMM\n");
    user.clickOn("Symbols");
    EXPECT_THAT(user.text(),
                AllOf(HasSubstr("What is each symbol?"), HasSubstr("19×"), HasSubstr("no flags")));
    user.clickOn("Read ';' as wall");
    user.clickOn("Read ''' as start");
    const Maze& maze = user.replay().maze();
    EXPECT_EQ(writeTurtle(maze), "++++++\n+S   +\n+ ++ +\n+   G+\n++++++\n");
    EXPECT_THAT(user.text(), HasSubstr("--role ';=wall'"));
    user.clickOn("Copy");
    EXPECT_EQ(user.host.clipboard, flagsLine(user.app().openMaze().document().options));
    user.clickOn("Done");
    EXPECT_THAT(user.text(), Not(HasSubstr("What is each symbol?")));
    user.send(action::PasteText{"#####\n#S E#\n#####\n"});
    EXPECT_THAT(user.text(), Not(HasSubstr("What is each symbol?")));
}

TEST(Opening, NoBannerAdvisesAFlag) {
    for (const std::string text :
         {"1 1 1 1 1\n1 0 0 0 1\n1 1 1 1 1\n", "+++++\n+S  +\n+++++\n", "+++\n+ +\n+++\n",
          "#####\n#S S#\n###E#\n", "###\n###\n", "#####\n#@ X#\n#####\n", "#####\n#S  #\n#####\n",
          "#####\n#  E#\n#####\n", "3 3\n1 1\n0 0\n#..\n.#.\n..#\n", "Dear class,\nhello\n"}) {
        User user;
        user.send(action::PasteText{text});
        EXPECT_THAT(user.app().messages().banner.value().lines,
                    testing::Each(AllOf(Not(HasSubstr("--")), EndsWith("."))))
            << text;
    }
}

TEST(Opening, AFolderFillsTheGalleryAndOpensItsFirstMaze) {
    User user;
    for (const auto& [name, text] :
         {std::pair("lab/c.txt", "S.G"), {"lab/b.txt", "S..G"}, {"lab/a.txt", ""}})
        user.host.files.write(name, text);
    user.send(action::OpenFiles{{"lab"}});
    EXPECT_THAT(user.app().title(), StartsWith("b.txt"));
    user.press('m');
    user.clickOn("c.txt");
    EXPECT_THAT(user.app().title(), StartsWith("c.txt"));
}

TEST(Opening, AsksTheHostForItsDialogAndItsClipboard) {
    User user;
    user.host.chosenFiles = {user.host.files.write("chosen.txt", "S.G")};
    user.pressCtrl('o');
    EXPECT_THAT(user.app().title(), StartsWith("chosen.txt"));
    user.host.clipboard = "S..G";
    user.pressCtrl('v');
    EXPECT_THAT(user.app().title(), StartsWith("pasted maze"));
}

TEST(StoredSettings, RememberThemeAndScale) {
    User user;
    user.press('t');
    user.pressCtrl('+');
    const User later("garden", {.settings = {.text = user.host.settings}});
    EXPECT_EQ(later.app().display().appearance().palette().name, "dark");
    EXPECT_EQ(later.app().display().appearance().scale(), 1.125F);
    EXPECT_FALSE(later.app().messages().banner);
}

TEST(StoredSettings, OfVersion1Open) {
    const Settings settings =
        settingsIn({.text = R"({"version": 1, "theme": "classic", "scale": 1.25})"});
    EXPECT_EQ(settings.palette->name, "classic");
    EXPECT_EQ(settings.scale, 1.25F);
}

TEST(StoredSettings, ThatAreDamagedGiveTheDefaultsAndANote) {
    for (const std::string text : {"", "{", "[]", R"({"version":1,"theme":7})",
                                   R"({"version":1,"theme":"dark","scale":-3})"}) {
        const User user("garden", {.settings = {"settings.json", text}});
        EXPECT_EQ(user.app().display().appearance().palette().name, "light");
        EXPECT_THAT(user.app().messages().banner.value().lines,
                    ElementsAre(HasSubstr("settings.json is damaged")))
            << text;
    }
}

} // namespace

} // namespace turtlemaze
