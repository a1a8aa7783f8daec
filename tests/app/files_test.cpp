#include "formats/read_options.hpp"
#include "formats/writers.hpp"
#include "helpers/user.hpp"
#include "platform/file_uri.hpp"

namespace turtlemaze {

namespace {

TEST(Opening, KeepsTheSearchAndStartsItOnTheNewMaze) {
    const ScratchFolder folder;
    User user;
    user.press('3');
    user.send(action::OpenFiles{{folder.write("new.txt", "S..G")}});
    EXPECT_EQ(user.app.title(), "new.txt — Queue (BFS) — exploring");
}

TEST(Opening, ABadFileLeavesTheMazeAndSaysWhy) {
    const ScratchFolder folder;
    User user;
    user.send(action::OpenFiles{{folder.write("bad.txt", "+++++\n+S+S+\n+++G+\n")}});
    EXPECT_THAT(user.app.title(), StartsWith("garden.txt"));
    EXPECT_THAT(user.app.messages().banner->lines, ElementsAre(HasSubstr("line 2, column 4")));
}

TEST(Opening, AFolderFillsTheGalleryAndOpensItsFirstMaze) {
    const ScratchFolder folder;
    for (const auto& [name, text] :
         {std::pair("c.txt", "S.G"), {"b.txt", "S..G"}, {"a.txt", ""}, {".hidden", "SG"}})
        folder.write(name, text);
    User user;
    user.send(action::OpenFiles{{folder.path()}});
    EXPECT_THAT(user.app.title(), StartsWith("b.txt"));
    user.press('m');
    EXPECT_THAT(user.text(), Not(HasSubstr(".hidden")));
    user.clickOn("c.txt");
    EXPECT_THAT(user.app.title(), StartsWith("c.txt"));
}

TEST(Opening, ReloadsAChangedFileUnlessItIsBroken) {
    const ScratchFolder folder;
    User user;
    user.send(action::OpenFiles{{folder.write("a.txt", "S.G")}});
    folder.write("a.txt", "S....G");
    user.wait(1);
    EXPECT_EQ(user.replay().maze().cols(), 6);
    folder.write("a.txt", "");
    user.wait(1);
    EXPECT_EQ(user.replay().maze().cols(), 6);
    EXPECT_EQ(user.app.messages().banner->kind, Banner::Kind::Failure);
}

TEST(Opening, PastesAMazeOrACopiedFile) {
    const ScratchFolder folder;
    User user;
    user.send(action::PasteText{"S.G"});
    EXPECT_THAT(user.app.title(), StartsWith("pasted maze"));
    user.send(action::PasteText{"file://" + folder.write("copied.txt", "S.G")});
    EXPECT_THAT(user.app.title(), StartsWith("copied.txt"));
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
    EXPECT_THAT(user.app.title(), EndsWith("solved in 3 moves"));
}

TEST(Opening, ThePickerCorrectsASymbolsRole) {
    const ScratchFolder folder;
    const std::string file = folder.write("odd.txt", "MMMMMM\nM'..@M\nM.M;.M\nM...XM\nMMMMMM\n");
    User user;
    user.send(action::OpenFiles{{file}});
    user.clickOn("Symbols");
    EXPECT_THAT(user.text(),
                AllOf(HasSubstr("What is each symbol?"), HasSubstr("19×"), HasSubstr("no flags")));
    user.clickOn("Read ';' as wall");
    user.clickOn("Read ''' as start");
    const Maze& maze = user.replay().maze();
    EXPECT_EQ(writeTurtle(maze), "++++++\n+S   +\n+ ++ +\n+   G+\n++++++\n");
    const std::string flags = flagsLine(user.app.openMaze().document().options);
    EXPECT_THAT(user.text(), HasSubstr("--role ';=wall'"));
    EXPECT_EQ(shell("\"$PROGRAM\" convert " + file + " -o - " + flags).out, writeTurtle(maze));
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
        EXPECT_THAT(user.app.messages().banner.value().lines,
                    testing::Each(AllOf(Not(HasSubstr("--")), EndsWith("."))))
            << text;
    }
}

TEST(Opening, DecodesDraggedAddresses) {
    EXPECT_THAT(pathsInUriList("# "
                               "comment\r\nfile:///a%20b/%C3%A9%25\r\nfile://localhost/c\r\nfile://"
                               "elsewhere/e\r\nfile:/d%2\r\nother:x\r\n"),
                ElementsAre("/a b/é%", "/c", "/d%2"));
}

TEST(SettingsFile, RemembersThemeAndScale) {
    const ScratchFolder folder;
    {
        User user("garden", {.settingsFolder = folder / "config"});
        user.press('t');
        user.pressCtrl('+');
    }
    const User later("garden", {.settingsFolder = folder / "config"});
    EXPECT_EQ(later.app.display().appearance().palette().name, "dark");
    EXPECT_EQ(later.app.display().appearance().scale(), 1.125F);
    EXPECT_FALSE(later.app.messages().banner);
}

TEST(SettingsFile, Version1Opens) {
    const ScratchFolder folder;
    folder.write("settings.json", R"({"version": 1, "theme": "classic", "scale": 1.25})");
    EXPECT_EQ(loadSettings(folder.path()).palette->name, "classic");
    EXPECT_EQ(loadSettings(folder.path()).scale, 1.25F);
}

TEST(SettingsFile, ADamagedOneGivesTheDefaultsAndANote) {
    for (const std::string text : {"", "{", "[]", R"({"version":1,"theme":7})",
                                   R"({"version":1,"theme":"dark","scale":-3})"}) {
        const ScratchFolder folder;
        folder.write("settings.json", text);
        const User user("garden", {.settingsFolder = folder.path()});
        EXPECT_EQ(user.app.display().appearance().palette().name, "light");
        EXPECT_THAT(user.app.messages().banner.value().lines, ElementsAre(HasSubstr("damaged")))
            << text;
    }
}

} // namespace

} // namespace turtlemaze
