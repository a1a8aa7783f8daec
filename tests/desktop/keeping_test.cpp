#include "desktop/desktop_user.hpp"
#include "formats/samples.hpp"

namespace turtlemaze {

namespace {

class Recovering : public testing::Test {
protected:
    std::unique_ptr<DesktopUser> open() const {
        return std::make_unique<DesktopUser>(launchOn("garden"),
                                             UserFolders{folder / "config", folder / "state"});
    }

    /// A window with an unsaved wall in room.txt.
    std::unique_ptr<DesktopUser> edit() const {
        std::unique_ptr<DesktopUser> user = open();
        user->send(action::OpenFiles{{folder.write("room.txt", "; mine\n" + joined(openRoom(5)))}});
        user->press('e');
        user->click(user->centreOf(2, 2));
        return user;
    }

    ScratchFolder folder;
    const Rows edited = {"+++++", "+S  +", "+ + +", "+  G+", "+++++"};
};

TEST_F(Recovering, EditsThatWereCutOffAreOfferedUntilTheyAreSaved) {
    edit()->close(true);
    open()->clickOn("Not now");
    std::unique_ptr<DesktopUser> user = open();
    EXPECT_THAT(user->text(), HasSubstr("Restore your changes to room.txt?"));
    user->press(keys::Enter);
    EXPECT_EQ(rowsOf(user->replay().maze()), edited);
    user->pressCtrl('s');
    EXPECT_EQ(contentsOf(folder / "room.txt"), "; mine\n" + joined(edited));
    user->close(true);
    user.reset();
    EXPECT_FALSE(open()->app().openMaze().question());
}

TEST_F(Recovering, ARestoredMazeDoesNotReplaceWhatItsFileHasBecome) {
    edit()->close(true);
    folder.write("room.txt", "S..G");
    const std::unique_ptr<DesktopUser> user = open();
    user->press(keys::Enter);
    user->pressCtrl('s');
    EXPECT_THAT(user->text(), HasSubstr("changed on disk"));
    EXPECT_EQ(contentsOf(folder / "room.txt"), "S..G");
}

TEST_F(Recovering, NothingIsOfferedOfALivingWindowOrOfEditsThatWereLetGo) {
    std::unique_ptr<DesktopUser> user = edit();
    EXPECT_FALSE(open()->app().openMaze().question());
    user->close(false);
    user.reset();
    EXPECT_FALSE(open()->app().openMaze().question());
}

TEST_F(Recovering, TwoWindowsKeepEachOthersSettings) {
    const std::unique_ptr<DesktopUser> first = open();
    const std::unique_ptr<DesktopUser> second = open();
    first->send(Command::Theme);
    second->send(Command::Smaller);
    const Settings stored = settingsIn(SettingsFile(folder / "config").read());
    EXPECT_EQ(stored.palette, &first->app().display().appearance().palette());
    EXPECT_EQ(stored.scale, 0.875F);
    EXPECT_EQ(open()->app().display().appearance().scale(), 0.875F);
}

TEST_F(Recovering, ADamagedSettingsFileIsNamed) {
    const std::string file = folder.write("config/settings.json", "{");
    EXPECT_THAT(open()->app().messages().banner.value().lines,
                ElementsAre(StartsWith(file + " is damaged")));
}

} // namespace

} // namespace turtlemaze
