#include "desktop/desktop_user.hpp"
#include "formats/writers.hpp"
#include "hosting/disk_files.hpp"

namespace turtlemaze {

namespace {

TEST(Opening, AFolderFillsTheGalleryAndOpensItsFirstMaze) {
    const ScratchFolder folder;
    for (const auto& [name, text] :
         {std::pair("c.txt", "S.G"), {"b.txt", "S..G"}, {"a.txt", ""}, {".hidden", "SG"}})
        folder.write(name, text);
    DesktopUser user;
    user.send(action::OpenFiles{{folder.path()}});
    EXPECT_THAT(user.app().title(), StartsWith("b.txt"));
    user.press('m');
    EXPECT_THAT(user.text(), Not(HasSubstr(".hidden")));
    user.clickOn("c.txt");
    EXPECT_THAT(user.app().title(), StartsWith("c.txt"));
}

TEST(Opening, ReloadsAChangedFileUnlessItIsBroken) {
    const ScratchFolder folder;
    DesktopUser user;
    user.send(action::OpenFiles{{folder.write("a.txt", "S.G")}});
    folder.write("a.txt", "S....G");
    user.wait(1);
    EXPECT_EQ(user.replay().maze().cols(), 6);
    folder.write("a.txt", "");
    user.wait(1);
    EXPECT_EQ(user.replay().maze().cols(), 6);
    EXPECT_EQ(user.app().messages().banner->kind, Banner::Kind::Failure);
}

TEST(Opening, PastesAMazeOrACopiedFile) {
    const ScratchFolder folder;
    DesktopUser user;
    user.send(action::PasteText{"S.G"});
    EXPECT_THAT(user.app().title(), StartsWith("pasted maze"));
    user.send(action::PasteText{"file://" + folder.write("copied.txt", "S.G")});
    EXPECT_THAT(user.app().title(), StartsWith("copied.txt"));
}

TEST(Opening, DecodesDraggedAddresses) {
    EXPECT_THAT(
        pathsInAddresses("# "
                         "comment\r\nfile:///a%20b/%C3%A9%25\r\nfile://localhost/c\r\nfile://"
                         "elsewhere/e\r\nfile:/d%2\r\nother:x\r\n"),
        ElementsAre("/a b/é%", "/c", "/d%2"));
}

TEST(Opening, ASlowLoadShowsProgressAndEscapeCancelsIt) {
    const ScratchFolder folder;
    ASSERT_EQ(shell("mkfifo " + folder / "pipe").status, 0);
    DesktopUser user;
    user.sendOnly(action::OpenFiles{{folder / "pipe"}});
    while (!user.app().busy())
        user.sendOnly(action::Tick{0.01});
    user.sendOnly(action::Tick{0.01});
    EXPECT_THAT(user.text(), HasSubstr("Reading the maze"));
    user.press(keys::Escape);
    EXPECT_FALSE(user.app().busy());
    EXPECT_THAT(user.app().title(), StartsWith("garden.txt"));
}

TEST(Opening, ThePickersFlagsReadTheFileAlikeOnTheCommandLine) {
    const ScratchFolder folder;
    const std::string file = folder.write("odd.txt", "MMMMMM\nM'..@M\nM.M;.M\nM...XM\nMMMMMM\n");
    DesktopUser user;
    user.send(action::OpenFiles{{file}});
    user.send(action::GiveRole{";", Role::Wall});
    user.send(action::GiveRole{"'", Role::Start});
    const std::string flags = flagsLine(user.app().openMaze().document().options);
    EXPECT_EQ(shell("\"$PROGRAM\" convert " + file + " -o - " + flags).out,
              writeTurtle(user.replay().maze()));
}

// Version 1 as it was first released. It must open in every later release.
TEST(Opening, ATraceOfVersion1OpensWholeAndMatchesItself) {
    const std::string stored = PROJECT_FOLDER "/tests/trace/version-1.trace";
    DesktopUser user;
    user.send(action::OpenFiles{{stored}});
    user.press(keys::End);
    EXPECT_EQ(user.app().title(), "version-1.trace — Dijkstra — solved in 4 moves");
    EXPECT_FALSE(user.app().messages().banner);
    EXPECT_EQ(run({"check", stored, stored, "--json"}).json()[0]["verdict"], "match");
}

TEST(Opening, AFolderOfOutputsIsAClass) {
    const ScratchFolder folder;
    const std::string visits = run({"solve", "garden", "--show", "visits"}).out;
    folder.write("class/ada.txt", visits);
    folder.write("class/bo/out.txt", visits);
    std::filesystem::create_directory(folder / "class/cy");
    DesktopUser user;
    user.send(action::OpenFiles{{folder / "class/"}});
    EXPECT_THAT(user.text(), AllOf(HasSubstr("\nclass\n2 of 3 pass"), HasSubstr("\nbo/out.txt\n")));
}

} // namespace

} // namespace turtlemaze
