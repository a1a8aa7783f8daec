#include "desktop/desktop_user.hpp"
#include "formats/samples.hpp"

namespace turtlemaze {

namespace {

class Writing : public testing::Test {
protected:
    void SetUp() override {
        setenv("PATH", folder.path().c_str(), 1); // no desktop dialog
        user.send(action::OpenFiles{{folder.write("room.txt", joined(openRoom(6)))}});
        user.type(U"3e");
    }

    void TearDown() override { setenv("PATH", path.c_str(), 1); }
    void standInForZenity(const std::string& script) const {
        std::filesystem::permissions(folder.write("zenity", "#!/bin/sh\n" + script + '\n'),
                                     std::filesystem::perms::owner_all);
    }
    void paint(int row, int col) { user.click(user.centreOf(row, col)); }
    Rows shown() const { return rowsOf(user.replay().maze()); }

    const std::string path = std::getenv("PATH");
    ScratchFolder folder;
    DesktopUser user;
};

TEST_F(Writing, AFailedSaveSaysSoAndDoesNotQuit) {
    paint(2, 2);
    std::filesystem::remove(folder / "room.txt");
    std::filesystem::create_symlink("/dev/full", folder / "room.txt");
    user.send(Command::Quit);
    user.type(U"sr");
    EXPECT_THAT(user.app().messages().banner.value().lines,
                ElementsAre(HasSubstr("No space left")));
    EXPECT_TRUE(user.app().openMaze().editor().isUnsaved());
    EXPECT_FALSE(user.hasQuit());
}

TEST_F(Writing, ANameThatDoesNotSuitGetsItsExtensionAndReplacesNothing) {
    standInForZenity("echo " + folder / "mine.pdf");
    user.clickOn("Save as…");
    EXPECT_EQ(contentsOf(folder / "mine.pdf.txt"), joined(openRoom(6)));
    folder.write("slide.svg", "precious");
    standInForZenity("echo " + folder / "slide");
    user.send(action::Export{ExportKind::Svg});
    EXPECT_EQ(contentsOf(folder / "slide.svg"), "precious");
    EXPECT_THAT(contentsOf(folder / "slide-2.svg"), HasSubstr("<svg"));
}

TEST_F(Writing, ADialogThatFailsIsNotTakenForCancel) {
    for (const auto& [script, words] : {std::pair("exit 255", "zenity, failed"),
                                        {"kill -SEGV $$", "zenity, failed"},
                                        {"echo '(null)'", "could not give the name"}}) {
        standInForZenity(script);
        user.send(Command::SaveAs);
        EXPECT_THAT(user.text(), HasSubstr(words));
        user.send(action::DismissBanner{});
    }
    standInForZenity("exit 1");
    user.send(Command::SaveAs);
    EXPECT_FALSE(user.app().messages().banner);
    standInForZenity("case \"$*\" in *--confirm-overwrite*) exit 255; esac; echo " +
                     folder / "$CHARSET.txt");
    user.send(Command::SaveAs);
    EXPECT_EQ(contentsOf(folder / "UTF-8.txt"), joined(openRoom(6)));
}

TEST_F(Writing, QuittingAsksAboutAnExportThatIsRunning) {
    ASSERT_EQ(shell("/usr/bin/mkfifo " + folder / "slow.svg").status, 0); // holds the writer up
    standInForZenity("echo " + folder / "slow.svg");
    user.sendOnly(action::Export{ExportKind::Svg});
    while (!user.app().openMaze().saver().isWriting())
        user.sendOnly(action::Tick{0.01});
    user.sendOnly(Command::Quit);
    EXPECT_THAT(user.text(), HasSubstr("still being written"));
    user.sendOnly(KeyPress{keys::Enter});
    EXPECT_FALSE(user.hasQuit());
    EXPECT_THAT(shell("/bin/cat " + folder / "slow.svg").out, HasSubstr("</svg>"));
    user.awaitWork();
    EXPECT_TRUE(user.hasQuit());
}

TEST_F(Writing, SavesInPlaceButAsksBeforeReplacingAnotherFormat) {
    paint(2, 2);
    user.pressCtrl('s');
    EXPECT_EQ(contentsOf(folder / "room.txt"), joined(shown()));
    const std::string cecs = "3 5\n*****\n*s f*\n*****\n";
    user.send(action::OpenFiles{{folder.write("lab.txt", cecs)}});
    paint(1, 2);
    user.pressCtrl('s');
    EXPECT_THAT(user.text(), HasSubstr("Replace lab.txt?"));
    user.press(keys::Enter);
    EXPECT_EQ(contentsOf(folder / "lab.txt"), cecs);
    EXPECT_EQ(contentsOf(folder / "lab-edited.txt"), "+++++\n+S+G+\n+++++\n");
    EXPECT_FALSE(user.app().openMaze().editor().isUnsaved());
}

TEST_F(Writing, ExportsAComparisonAsATableAndADocument) {
    user.send(action::OpenFiles{{folder.write("m.txt", "+++++\n+S5G+\n+   +\n+++++\n")}});
    user.type(std::u32string{'c', keys::End});
    user.send(action::Export{ExportKind::Csv});
    user.send(action::Export{ExportKind::Pdf});
    setenv("PATH", path.c_str(), 1);
    EXPECT_THAT(
        split(contentsOf(folder / "m-compared.csv")),
        ElementsAre(StartsWith("search,"), HasSubstr("solved,4,2,6,"), HasSubstr("solved,4,4,4,")));
    EXPECT_THAT(shell("pdftotext " + folder / "m-compared.pdf" + " -").out,
                AllOf(HasSubstr("Dijkstra"), HasSubstr("Queue (BFS)"), HasSubstr("explored")));
}

} // namespace

} // namespace turtlemaze
