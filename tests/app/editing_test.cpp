#include "formats/samples.hpp"
#include "helpers/user.hpp"

namespace turtlemaze {

namespace {

class Editing : public testing::Test {
protected:
    void SetUp() override {
        user.drop("room.txt", joined(openRoom(6)));
        user.type(U"3e");
    }

    void paint(int row, int col) { user.click(user.centreOf(row, col)); }
    Rows shown() const { return rowsOf(user.replay().maze()); }

    User user;
};

TEST_F(Editing, AFastStrokeLeavesNoGapAndTheResultFollows) {
    EXPECT_THAT(user.app().title(), EndsWith("editing"));
    user.drag(user.centreOf(1, 3), user.centreOf(4, 2));
    EXPECT_THAT(user.text(), HasSubstr("No path."));
    for (int row = 1; row < 5; ++row)
        EXPECT_FALSE(
            user.replay().board().marks[Point::at(row, 4)].has(Mark::Explored | Mark::Path));
    user.pressCtrl('z');
    EXPECT_EQ(shown(), openRoom(6));
    EXPECT_THAT(user.text(), HasSubstr("Solved in 6 moves"));
    user.pressCtrl('y');
    EXPECT_THAT(user.text(), HasSubstr("No path."));
}

TEST_F(Editing, PaintsCostsErasesAndMovesTheEnds) {
    paint(2, 2);
    paint(2, 3);
    paint(2, 2);
    user.press('7');
    paint(3, 1);
    user.drag(user.centreOf(1, 1), user.centreOf(1, 2));
    user.drag(user.centreOf(4, 4), user.centreOf(2, 3)); // onto a wall, so it stays
    user.press('a');
    paint(4, 1);
    EXPECT_THAT(shown(), ElementsAre("++++++", "+ S  +", "+  + +", "+7   +", "+G  G+", "++++++"));
}

TEST_F(Editing, TheBrushLiftsWhenTheWindowLosesThePointer) {
    user.send(input::Press{PointerButton::Left, user.centreOf(2, 2)});
    user.send(input::LoseFocus{});
    user.send(input::MovePointer{user.centreOf(2, 4)});
    EXPECT_EQ(shown()[2], "+ +  +");
}

TEST_F(Editing, ResizesInsideTheOuterWallAndStartsBlank) {
    paint(2, 2);
    user.clickOn("Columns: more");
    user.clickOn("Rows: less");
    EXPECT_THAT(shown(), ElementsAre("+++++++", "+S    +", "+ +   +", "+   G +", "+++++++"));
    user.clickOn("Blank");
    EXPECT_THAT(shown(), ElementsAre("+++++++", "+S    +", "+     +", "+    G+", "+++++++"));
}

TEST_F(Editing, SavesInPlaceButAsksBeforeReplacingAnotherFormat) {
    paint(2, 2);
    user.pressCtrl('s');
    EXPECT_EQ(user.host.files.contentsOf("room.txt"), joined(shown()));
    const std::string cecs = "3 5\n*****\n*s f*\n*****\n";
    user.drop("lab.txt", cecs);
    paint(1, 2);
    user.pressCtrl('s');
    EXPECT_THAT(user.text(), HasSubstr("Replace lab.txt?"));
    user.press(keys::Enter);
    EXPECT_EQ(user.host.files.contentsOf("lab.txt"), cecs);
    EXPECT_EQ(user.host.files.contentsOf("lab-edited.txt"), "+++++\n+S+G+\n+++++\n");
    EXPECT_FALSE(user.app().openMaze().editor().isUnsaved());
}

TEST_F(Editing, NothingTakesUnsavedWorkWithoutAQuestion) {
    paint(2, 2);
    const Rows edited = shown();
    const auto expectQuestion = [&] {
        EXPECT_TRUE(user.app().openMaze().question());
        user.press(keys::Escape);
        EXPECT_EQ(shown(), edited);
        EXPECT_FALSE(user.host.hasQuit);
    };
    for (const Action& threat : std::vector<Action>{
             action::OpenFiles{{user.host.files.write("b.txt", "S.G")}}, action::PasteText{"S.G"},
             action::OpenFromGallery{3}, Command::Quit, Command::Generate}) {
        user.send(threat);
        expectQuestion();
    }
    user.host.files.write("room.txt", "S..G");
    user.wait(1);
    expectQuestion();
    user.send(Command::Quit);
    user.clickOn("Save");
    EXPECT_THAT(user.text(), HasSubstr("changed on disk"));
    EXPECT_EQ(user.host.files.contentsOf("room.txt"), "S..G");
    user.clickOn("Replace");
    EXPECT_EQ(user.host.files.contentsOf("room.txt"), joined(edited));
    EXPECT_TRUE(user.host.hasQuit);
}

TEST_F(Editing, SavingKeepsCommentsAndAsksAboutOldMarks) {
    const std::string comments = "; Lab 3\n; due on Friday\n";
    user.drop("lab.txt", comments + joined(openRoom(6)));
    for (const int col : {2, 3}) {
        paint(2, col);
        user.pressCtrl('s');
        EXPECT_EQ(user.host.files.contentsOf("lab.txt"), comments + joined(shown()));
    }
    const std::string marked = "++++++\n+S.- +\n+ OOG+\n++++++\n";
    user.drop("marked.txt", marked);
    paint(1, 4);
    user.pressCtrl('s');
    EXPECT_THAT(user.text(), HasSubstr("Replace marked.txt?"));
    EXPECT_EQ(user.host.files.contentsOf("marked.txt"), marked);
}

TEST_F(Editing, TheRightButtonErasesWhateverTheBrush) {
    user.drag(user.centreOf(2, 1), user.centreOf(2, 4));
    user.press('7');
    user.send(input::Press{PointerButton::Right, user.centreOf(2, 2)});
    user.send(input::MovePointer{user.centreOf(2, 3)});
    user.send(input::Release{PointerButton::Right, user.centreOf(2, 3)});
    EXPECT_EQ(shown()[2], "++  ++");
}

TEST_F(Editing, UndoBringsBackWhatTheGeneratorReplaced) {
    paint(2, 2);
    const Rows edited = shown();
    user.type(U"gd");
    user.press(keys::Escape);
    const Rows generated = shown();
    ASSERT_NE(generated, edited);
    user.pressCtrl('z');
    EXPECT_EQ(shown(), edited);
    EXPECT_THAT(user.app().title(), StartsWith("room.txt"));
    user.pressCtrl('s');
    user.pressCtrl('y');
    EXPECT_EQ(shown(), generated);
    EXPECT_EQ(user.host.files.contentsOf("room.txt"), joined(edited));
}

TEST_F(Editing, TheExportPanelHoldsTheStepStill) {
    user.clickOn("Done");
    user.type(U"rx");
    user.wait(1);
    EXPECT_THAT(user.text(),
                AllOf(HasSubstr("Export Queue (BFS)"), HasSubstr("a picture of step 0")));
}

TEST_F(Editing, GeneratesAndExportsByButton) {
    user.clickOn("More commands");
    user.clickOn("Export");
    user.clickOn("SVG");
    ASSERT_EQ(user.host.exports.size(), 1U);
    EXPECT_EQ(user.host.exports[0].path, "room-bfs.svg");
    EXPECT_EQ(user.host.exports[0].request.kind, ExportKind::Svg);
    EXPECT_EQ(user.host.exports[0].request.step, user.position());
    user.press('g');
    user.clickOn("prim");
    EXPECT_THAT(user.app().title(),
                StartsWith("prim seed " + std::to_string(user.app().library().recipe().seed)));
    EXPECT_TRUE(user.replay().maze() == generateMaze(user.app().library().recipe()));
}

TEST_F(Editing, ASaveThatFailsOrIsCancelledDoesNotQuit) {
    paint(2, 2);
    user.host.whyNoWriting = "The disk is full.";
    user.send(Command::Quit);
    user.press('s');
    EXPECT_THAT(user.text(), HasSubstr("The disk is full."));
    user.host.whyNoWriting.reset();
    user.send(action::PasteText{joined(openRoom(7))});
    user.press('d');
    paint(2, 2);
    user.host.chosenName = "";
    user.send(Command::Quit);
    user.press('s');
    EXPECT_TRUE(user.app().openMaze().editor().isUnsaved());
    EXPECT_FALSE(user.host.hasQuit);
}

TEST_F(Editing, QuittingWaitsForAFileThatIsBeingWritten) {
    user.host.holdTasks();
    user.send(action::Export{ExportKind::Svg});
    user.host.finishHeldTasks(); // the dialog
    user.send(Command::Quit);
    EXPECT_THAT(user.text(), HasSubstr("still being written"));
    user.press(keys::Enter);
    EXPECT_FALSE(user.host.hasQuit);
    user.host.releaseTasks();
    EXPECT_EQ(user.host.exports.size(), 1U);
    EXPECT_TRUE(user.host.hasQuit);
}

} // namespace

} // namespace turtlemaze
