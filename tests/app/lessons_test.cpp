#include "app/tidiness.hpp"
#include "lessons/shelf.hpp"
#include "loading/file_names.hpp"

namespace turtlemaze {

namespace {

const std::string smallLesson = R"(# Mine
```maze hook
++++++
+S  G+
+ ++++
++++++
```
## Watch
```show
search: bfs
play: 1
```
First words.
## Guess
```show
ask: next
play: answer
```
Which?
> Because.
)";

TEST(LessonsInTheWindow, AClickerShowsEveryPageOfEachWhole) {
    for (const auto& [pixels, isPresenting] : {std::pair(Vec{1024, 768}, false),
                                               {{1024, 768}, true},
                                               {{1920, 1080}, true},
                                               {{800, 600}, false},
                                               {{390, 700}, false}}) {
        for (std::size_t index = 0; index < bundledLessons().size(); ++index) {
            User user;
            user.send(action::Resize{pixels});
            user.type(isPresenting ? U"\uE00D" : U"");
            user.send(action::OpenLesson{index});
            const std::vector<LessonPage>& pages = user.app().course().lesson()->pages;
            for (std::size_t page = 0; page < pages.size(); ++page) {
                SCOPED_TRACE(testing::Message()
                             << bundledLessons()[index].name << ' ' << page + 1 << " at "
                             << pixels.x << (isPresenting ? ", presenting" : ""));
                user.send(action::Tick{30});
                EXPECT_THAT(user.app().title(), testing::EndsWith(fmt::format(
                                                    "— lesson {} of {}", page + 1, pages.size())));
                EXPECT_EQ(user.position(), pages[page].playsTo.value_or(*pages[page].setup.step));
                expectTidy(user);
                user.press(keys::PageDown);
            }
            user.press(keys::PageUp);
            EXPECT_EQ(user.app().course().pageIndex(), pages.size() - 2);
        }
    }
}

TEST(LessonsInTheWindow, OnlyTheFirstAnswerCountsAndTheResultIsSaved) {
    User user;
    user.drop("mine.md", smallLesson);
    EXPECT_EQ(user.app().title(), "hook — Queue (BFS) — lesson 1 of 4");
    user.press(keys::PageDown);
    user.press(keys::Right);
    EXPECT_EQ(user.position(), 1U) << "a step on would tell the answer";
    EXPECT_THAT(user.text(), Not(HasSubstr("Because")));
    user.click(user.centreOf(1, 3));
    EXPECT_THAT(user.text(), HasSubstr("Choose a square with a letter"));
    user.press('a');
    EXPECT_THAT(user.text(), AllOf(HasSubstr("No, it is B, (2, 1)."), HasSubstr("Because.")));
    user.press(keys::PageUp);
    user.click(user.centreOf(2, 1));
    EXPECT_THAT(user.text(), HasSubstr("Right: it is B"));
    user.press(keys::PageDown);
    EXPECT_THAT(user.text(), HasSubstr("You got 0 of 1 right."));
    user.clickOn("Save the result");
    Progress progress;
    EXPECT_THAT(user.host.files.readText("mine-result.txt", progress),
                HasSubstr("1. Guess: wrong, (1, 2) and not (2, 1)"));
}

TEST(LessonsInTheWindow, TheUserCanWanderOffAndComeBack) {
    User user;
    user.drop("mine.md", smallLesson);
    for (const std::u32string_view away : {U"5", U"d", U"c", U"g\uE009", U"\uE009", U"p"}) {
        user.type(away);
        EXPECT_THAT(user.app().title(), Not(HasSubstr("lesson")));
        EXPECT_THAT(user.text(), Not(HasSubstr("First words")));
        user.press('h');
        EXPECT_EQ(user.app().title(), "hook — Queue (BFS) — lesson 1 of 4");
    }
    user.press('2');
    user.press(keys::PageDown);
    EXPECT_EQ(user.app().title(), "hook — Queue (BFS) — lesson 1 of 4");
}

TEST(LessonsInTheWindow, AnAnswerThatWasPlayedDoesNotScore) {
    User user;
    user.drop("mine.md", smallLesson);
    user.press(keys::PageDown);
    user.press('3');
    user.wait(2);
    EXPECT_EQ(user.position(), 1U);
    user.type(U"\uE009\uE001hb\uE005");
    EXPECT_THAT(user.app().title(), HasSubstr("lesson 4 of 4"));
    EXPECT_EQ(user.app().scoreSheet()->answered(), 0U);
}

TEST(LessonsInTheWindow, ComingBackAsksAboutEdits) {
    User user;
    user.drop("mine.md", smallLesson);
    user.press('e');
    user.send(action::ResizeMaze{2, 0});
    user.press('h');
    ASSERT_TRUE(user.app().question());
    user.send(Answer::Cancel);
    EXPECT_EQ(user.app().openMaze().maze()->rows(), 6);
    user.press('h');
    user.send(Answer::Discard);
    EXPECT_EQ(user.app().title(), "hook — Queue (BFS) — lesson 1 of 4");
}

TEST(LessonsInTheWindow, AFaultyOneLeavesTheMazeAndSaysWhy) {
    User user;
    user.drop("mine.md", smallLesson + "\n## More\n{moves = 9}\n");
    EXPECT_THAT(user.app().title(), StartsWith("garden.txt"));
    EXPECT_THAT(user.text(), HasSubstr("line 23"));
}

TEST(Assignments, KeepRealCodeOffTheScreenAndTheClipboard) {
    User user("garden", {.isAssignment = true});
    user.send(action::PasteText{"# T\n## P\n```show\nlisting: python\n```\n"});
    for (const char32_t search : std::u32string_view(U"123456789")) {
        user.press(search);
        user.press('k');
        user.send(Language::Cpp);
        user.pressCtrl('c');
        EXPECT_EQ(user.app().panes().language(), Language::Pseudocode);
        EXPECT_THAT(user.host.clipboard + user.text(),
                    AllOf(Not(HasSubstr("def ")), Not(HasSubstr("Maze&"))));
    }
    EXPECT_THAT(fieldsOf(user.app().setup()), testing::Contains(testing::Pair("assignment", "on")));
}

TEST(FirstScreen, ExploresAtAPaceThatCanBeFollowedAndSoonMeetsADeadEnd) {
    User user(stemOf(mazeOfFirstScreen().name), {.isFirstScreen = true});
    EXPECT_THAT(user.app().title(), testing::EndsWith("Recursive — exploring"));
    EXPECT_THAT(user.text(), AllOf(HasSubstr("Take a lesson"), HasSubstr("your own maze"),
                                   HasSubstr("your own program"), Not(HasSubstr("Rules"))));
    user.wait(5);
    EXPECT_GT(user.replay().board().deadEnds, 0U);
    EXPECT_LE(user.position(), 16U);
    for (const Vec pixels : {Vec{720, 520}, {800, 600}, {360, 600}}) {
        user.send(action::Resize{pixels});
        expectTidy(user);
    }
    user.send(action::Resize{{1280, 800}});
    user.clickOn("Take a lesson");
    user.clickOn("Stack against queue");
    EXPECT_THAT(user.app().title(), HasSubstr("Stack (DFS) — lesson 1 of"));
    EXPECT_THAT(user.text(), Not(HasSubstr("Take a lesson")));
}

TEST(FirstScreen, HelpBeginsWithTheMarks) {
    User user;
    user.press(keys::F1);
    const std::string text = user.text();
    EXPECT_LT(text.find("Every way on from here has failed."), text.find("Switch search"));
    EXPECT_THAT(text, HasSubstr("Switch search"));
}

} // namespace

} // namespace turtlemaze
