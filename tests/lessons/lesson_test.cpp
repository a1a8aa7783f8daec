#include "helpers/helpers.hpp"
#include "lessons/lesson.hpp"
#include "lessons/score_sheet.hpp"
#include "lessons/shelf.hpp"

#include <random>

namespace turtlemaze {

namespace {

// The queue explores (1, 1), (2, 1), (1, 2) and (1, 3), and then pops the goal: five steps.
const std::string opening = R"(# Mine

```maze hook
++++++
+S  G+
+ ++++
++++++
```

## First

```show
search: bfs
step: 1
)";
constexpr int lineAfterOpening = 15;

SharedLesson lessonOf(const std::string& markdown) {
    Progress progress;
    return readLesson(MazeSource::fromBytes("mine.md", markdown), progress);
}

std::string faultOf(const std::string& markdown) {
    try {
        lessonOf(markdown);
    } catch (const Error& failure) {
        return failure.what();
    }
    return "no fault";
}

std::string wordsOf(const LessonPage& page) {
    return page.text.empty() ? "" : plainTextOf(page.text.front());
}

TEST(Lessons, FiguresComeFromTheSearchAtTheStepWhereThePageRests) {
    const SharedLesson lesson =
        lessonOf(opening + "play: 3\n```\n{explored} of {steps = 5}; {moves}, {turtle=1,2}, {g "
                           "1,3}, {parent (1, 3)}, `{code}`\n\n## Next\n{step} {next}\n");
    ASSERT_EQ(lesson->pages.size(), 3U);
    EXPECT_EQ(wordsOf(lesson->pages[0]), "3 of 5; 3, (1, 2), 2, (1, 2), {code}");
    EXPECT_EQ(wordsOf(lesson->pages[1]), "3 (1, 3)");
    EXPECT_EQ(lesson->pages[2].kind, LessonPage::Result);
}

TEST(Lessons, ComparedSearchesAreNamedOrNumbered) {
    const SharedLesson lesson =
        lessonOf(opening + "```\n## Two\n```show\nsearch: bfs, dfs\nplay: end\n```\n{queue: "
                           "explored} and {2: explored}\n");
    EXPECT_EQ(wordsOf(lesson->pages[1]), "4 and 3");
}

TEST(Lessons, AQuestionTakesTwoPagesAndItsAnswerFromTheSearch) {
    const SharedLesson lesson =
        lessonOf(opening + "ask: next\nplay: answer\n```\nWhich?\n\n> Now at {turtle}.\n");
    ASSERT_EQ(lesson->questions.size(), 1U);
    EXPECT_THAT(lesson->questions[0].choices, ElementsAre(Point::at(1, 2), Point::at(2, 1)));
    EXPECT_EQ(lesson->questions[0].answer, Point::at(2, 1));
    EXPECT_EQ(wordsOf(lesson->pages[0]), "Which?");
    EXPECT_EQ(wordsOf(lesson->pages[1]), "Now at (2, 1).");
    EXPECT_EQ(lesson->pages[1].playsTo, 2U);
}

TEST(Lessons, AFaultGetsItsLineAndCause) {
    struct Case {
        std::string rest;
        int linesOn;
        const char* cause;
    };
    for (const auto& [rest, linesOn, cause] : std::vector<Case>{
             {"```\nFine.\nIt takes {moves = 4}.\n", 2,
              "states that moves is 4, but at step 1 the search gives 3"},
             {"```\n{mvoes}\n", 1, "no figure called 'mvoes'"},
             {"```\n{g 0,0}\n", 1, "(0, 0) is no open square"},
             {"```\n{caller}\n", 1, "has no 'caller'"},
             {"```\nA { alone\n", 1, "does not end"},
             {"play: 9\n```\n", 0, "from 1 to 5, not '9'"},
             {"maze: nowhere\n```\n", 0, "no maze called 'nowhere'"},
             {"maze: /etc/passwd\n```\n", 0, "no maze called"},
             {"solver: x.py\n```\n", 0, "no setting called 'solver'"},
             {"order: NS\n```\n", 0, "order takes the letters"},
             {"just words\n```\n", 0, "a name, a colon and a value"},
             {"format: 2\n```\n", 0, "newer turtlemaze"},
             {"ask: next\nchoices: 1,2; 1,3\n```\n", 1, "answer is (2, 1), which is not among"},
             {"```\n## Two\n```show\nsearch: bfs, dfs\n```\n{moves}\n", 5, "say whose"},
             {"```\n## Two\n```show\nmaze: swamp\nsearch: jump\n```\n", 1,
              "every square to cost the same"},
             {"```\n## Two\n```maze\n+++\n+++\n```\n", 2, "maze"},
             {"```\n## Two\n" + std::string(600, 'x') + '\n', 1, "Split it"},
             {"step: 2\n```\n", 0, "sets step twice"},
             {"ask: moves\n```\n", 0, "is a number"},
             {"```\n### Two\n", 1, "begins with ##"},
             {"```\nText\n\n> Stray\n", 3, "no 'ask:'"},
             {"```\n# Again\n", 1, "one title"}})
        EXPECT_THAT(faultOf(opening + rest),
                    AllOf(StartsWith("mine.md"),
                          HasSubstr(fmt::format("line {}:", lineAfterOpening + linesOn)),
                          HasSubstr(cause)));
    EXPECT_THAT(faultOf(""), HasSubstr("begins with its title"));
    EXPECT_THAT(faultOf("# Only a title\n"), HasSubstr("no pages"));
    EXPECT_THAT(faultOf(std::string(mostLessonBytes + 1, 'x')), HasSubstr("too large"));
}

TEST(Lessons, ItsTextStaysText) {
    const SharedLesson lesson = lessonOf(
        opening + "```\nA <b>tag</b>, [a link](javascript:x), \x1b[2J\x07 and **bold**.\n");
    EXPECT_THAT(wordsOf(lesson->pages[0]), AllOf(StartsWith("A <b>tag</b>, a link, "),
                                                 Not(HasSubstr("\x1b")), Not(HasSubstr("\x07"))));
    EXPECT_EQ(lesson->pages[0].text[0].at(1).style, Span::Strong);
}

TEST(Lessons, AFileAsNotepadSavesItIsTheSameLesson) {
    std::string wide = "\xFF\xFE";
    for (const char letter : opening + "```\n{moves}\n")
        wide += letter == '\n' ? std::string("\r\0\n\0", 4) : std::string{letter, '\0'};
    EXPECT_TRUE(isLesson(wide));
    EXPECT_EQ(wordsOf(lessonOf(wide)->pages[0]), "3");
    EXPECT_FALSE(isLesson("# A maze\n```\n+++\n```\n"));
}

TEST(BundledLessons, AllPassTheirCheckAndAskBeforeTheyEnd) {
    const auto checked = run({"lesson", "--check"});
    EXPECT_EQ(checked.status, 0) << checked.err;
    EXPECT_EQ(split(checked.out).size(), 6U);
    for (const BundledLesson& bundled : bundledLessons()) {
        EXPECT_THAT(run({"lesson"}).out, AllOf(HasSubstr(bundled.name), HasSubstr(bundled.title)));
        EXPECT_EQ(run({"lesson", bundled.name, "--check"}).status, 0);
        EXPECT_GE(lessonOf(*bundled.source.bytes)->questions.size(), 4U) << bundled.name;
    }
    EXPECT_THAT(run({"lesson", "nothing", "--check"}).err,
                HasSubstr("name a bundled lesson: recursion"));
}

TEST(BundledLessons, AnyStatedFigureThatIsChangedIsFoundOnItsLine) {
    std::mt19937 random(27);
    const ScratchFolder folder;
    for (const BundledLesson& bundled : bundledLessons()) {
        std::string text = *bundled.source.bytes;
        std::vector<std::size_t> ends;
        for (std::size_t at = 0; (at = text.find('}', at + 1)) != std::string::npos;)
            ends.push_back(at);
        const std::size_t end = ends.at(random() % ends.size());
        text.insert(end, "7");
        const auto checked = run({"lesson", folder.write("changed.md", text), "--check"});
        EXPECT_EQ(checked.status, 2);
        EXPECT_THAT(checked.err,
                    HasSubstr(fmt::format("line {}: It states",
                                          std::ranges::count(text.substr(0, end), '\n') + 1)));
    }
}

TEST(ScoreSheets, TellEachAnswer) {
    const Point one = Point::at(1, 2);
    const Point other = Point::at(3, 4);
    EXPECT_EQ((ScoreSheet{"", "Mine", {{"A", one, one}, {"B", one, other}, {"C", {}, one}}}.text()),
              "Mine\n1 of 3 right, and 1 not answered.\n\n1. A: right, (1, 2)\n2. B: wrong, (1, 2) "
              "and not (3, 4)\n3. C: not answered\n");
}

} // namespace

} // namespace turtlemaze
