#include "helpers/user.hpp"
#include "trace/text_form.hpp"

#include <rapidcheck/gtest.h>

namespace turtlemaze {

namespace {

const std::string smallMazeHead = "@maze +.+\n@maze +SG\n";

RC_GTEST_PROP(PastedTraces, AnyEventsThatAreAcceptedCanBeShown, (unsigned seed)) {
    std::mt19937 random(seed);
    const Rows words = {"call", "return", "push", "pop", "mark", "dead", "path", "unmark", "move"};
    const auto maze = mazeOf({"S.+", ".+.", "..G"});
    Progress unwatched;
    const unsigned leftOut = random();
    std::string text = "@maze S.+\n@maze .+.\n@maze ..G\n";
    for (int i = 0; i < 80; ++i) {
        const std::size_t word = random() % words.size();
        const int row = static_cast<int>(random() % 5) - 1;
        const int col = static_cast<int>(random() % 5) - 1;
        const std::string line = word == 1 ? (row < 2 ? "@return false\n" : "@return true\n")
                                           : fmt::format("@{} {} {}{}\n", words[word], row, col,
                                                         word == 2 && seed % 2 == 0 ? " 1.5" : "");
        if ((leftOut >> word & 1U) == 0 &&
            errorFrom([&] { readTrace(text + line + "@end", *maze, unwatched); }).empty())
            text += line;
    }
    RC_LOG() << text;
    User user;
    user.send(action::PasteText{text + "@end"});
    const std::size_t last = user.replay().recording().lastStep();
    for (std::size_t step = 0; step <= last; ++step) {
        user.send(action::Seek{step});
        RC_ASSERT(user.text().find(fmt::format("step {} of {}", step, last)) != std::string::npos);
    }
}

TEST(SavedTraces, ThatDifferFromTheirSearchPlayAsTheyAre) {
    User user;
    user.drop("odd", "@turtlemaze 1\n@search bfs\n" + smallMazeHead +
                         "@pop 1 1\n@pop 1 2\n@path 1 1\n@path 1 2\n@end");
    user.press(keys::End);
    EXPECT_EQ(user.app().title(), "odd — Trace — solved in 1 move");
    user.clickOn("Check it");
    EXPECT_TRUE(user.isReviewing());
    user.press(keys::Escape);
    user.press('3');
    EXPECT_THAT(user.app().title(), StartsWith("odd — Queue (BFS)"));
    user.pressCtrl('s');
    EXPECT_TRUE(user.app().openMaze().question()) << "A bare maze would replace the trace.";
}

TEST(SavedTraces, ThatAreDamagedLeaveTheMazeAndSayWhere) {
    User user;
    for (const std::string& head : {smallMazeHead, std::string("one\ntwo\n")}) {
        user.send(action::PasteText{head + "@mark 1 1\n@return true\n@end"});
        EXPECT_THAT(user.app().title(), StartsWith("garden"));
        EXPECT_THAT(user.app().messages().banner.value().lines,
                    ElementsAre(HasSubstr("line 4: This returns")));
    }
}

} // namespace

} // namespace turtlemaze
