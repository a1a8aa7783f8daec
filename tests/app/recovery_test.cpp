#include "app/state/editing/recovery_copy.hpp"
#include "formats/samples.hpp"
#include "helpers/user.hpp"

namespace turtlemaze {

namespace {

class RecoveryCopy : public testing::Test {
protected:
    void SetUp() override {
        user.drop("room.txt", "; mine\n" + joined(openRoom(5)));
        user.press('e');
    }

    User user;
};

TEST_F(RecoveryCopy, BringsTheEditsBackToTheirFile) {
    user.click(user.centreOf(2, 2));
    user.send(action::Close{.wasForced = true});
    User later(
        "garden",
        {.leftBehind = documentInRecoveryCopy(user.host.recoveryCopy.value(), user.host.files)},
        user.host.files);
    EXPECT_THAT(later.text(), HasSubstr("Restore your changes to room.txt?"));
    later.press(keys::Enter);
    later.pressCtrl('s');
    EXPECT_EQ(later.host.files.contentsOf("room.txt"),
              "; mine\n+++++\n+S  +\n+ + +\n+  G+\n+++++\n");
}

TEST_F(RecoveryCopy, OfVersion1Opens) {
    const Document document =
        documentInRecoveryCopy("; unsaved "
                               "{\"name\":\"room.txt\",\"path\":\"ro%6Fm.txt\",\"size\":37,"
                               "\"time\":-4711,\"version\":1}\n+++++\n+S G+\n+++++\n",
                               user.host.files);
    EXPECT_EQ(document.source.path, "room.txt");
    EXPECT_TRUE((document.stampWhenRead == FileStamp{-4711, 37}));
    EXPECT_THAT(rowsOf(*document.file.maze), ElementsAre("+++++", "+S G+", "+++++"));
}

TEST_F(RecoveryCopy, EndsUpWithTheNewestMazeAndGoesWithTheEdits) {
    user.host.holdTasks();
    for (const int col : {1, 2, 3})
        user.click(user.centreOf(2, col));
    user.host.releaseTasks();
    EXPECT_THAT(user.host.recoveryCopy.value(), HasSubstr("+S  +\n+++++\n"));
    user.send(action::Close{.wasForced = false});
    user.wait(1);
    EXPECT_FALSE(user.host.recoveryCopy);
}

TEST_F(RecoveryCopy, ThatCannotBeKeptIsToldOfOnce) {
    user.host.whyNoWriting = "The disk is full.";
    user.click(user.centreOf(2, 1));
    EXPECT_THAT(user.text(), HasSubstr("No recovery copy"));
    user.send(action::DismissBanner{});
    user.click(user.centreOf(2, 2));
    EXPECT_FALSE(user.app().messages().banner);
}

} // namespace

} // namespace turtlemaze
