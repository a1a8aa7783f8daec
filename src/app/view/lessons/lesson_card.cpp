#include "app/state/modes/quiz.hpp"
#include "app/view/lessons/lesson_views.hpp"
#include "app/view/lessons/rich_text.hpp"
#include "app/view/widgets/button.hpp"
#include "draw/panels/card.hpp"

namespace turtlemaze {

constexpr float lessonMargin = 14;

/// What goes before the explanation of an answer.
static Span openingOfAnswer(const Course& course) {
    const LessonQuestion& question = *course.question();
    const std::size_t index =
        std::ranges::find(question.choices, question.answer) - question.choices.begin();
    const std::string square =
        (question.choices.empty() ? "" : Quiz::letterFor(index, question.choices.size()) + ", ") +
        toString(question.answer);
    const char* opening = !course.chosen()                     ? "It is"
                          : course.chosen() == question.answer ? "Right: it is"
                                                               : "No, it is";
    return {fmt::format("{} {}. ", opening, square), Span::Strong};
}

static Paragraph wordsOfResult(const ScoreSheet& sheet) {
    if (sheet.answered() == 0)
        return {{"That is the end of this lesson. ", Span::Strong},
                {sheet.rows.empty() ? ""
                                    : "To get a score, begin it again and answer each question "
                                      "before you turn the page."}};
    const std::size_t passedOver = sheet.rows.size() - sheet.answered();
    return {
        {fmt::format("You got {} of {} right. ", sheet.right(), sheet.rows.size()), Span::Strong},
        {(passedOver > 0 ? fmt::format("You turned the page on {} without an answer. ", passedOver)
                         : "") +
         "Only the first answer to each question counts. Save the result to hand it in."}};
}

static std::vector<Paragraph> wordsOfPage(const Course& course) {
    std::vector<Paragraph> text = course.page().text;
    if (course.page().kind == LessonPage::Result)
        return {wordsOfResult(course.scoreSheet())};
    if (course.page().kind == LessonPage::Answering) {
        text.resize(std::max<std::size_t>(1, text.size()));
        text.front().insert(text.front().begin(), openingOfAnswer(course));
    }
    return text;
}

/// That of the longest page, so that the maze holds still from one to the next.
static float heightOfWords(const Lesson& lesson, float size, float width) {
    float height = 0;
    for (const LessonPage& page : lesson.pages) {
        std::vector<Paragraph> text = page.text;
        if (page.kind == LessonPage::Answering && !text.empty())
            text.front().insert(text.front().begin(), {"Right: it is W, (00, 00). ", Span::Strong});
        if (page.kind == LessonPage::Result)
            text = {wordsOfResult({.rows = {{"", Point(), Point()}, {}}})};
        height = std::max(height, RichText(text, size, width).height());
    }
    return height;
}

static void drawLessonButtons(Frame& frame, Rect& row) {
    const Course& course = frame.app.course();
    const LessonPage::Kind kind = course.page().kind;
    const auto add = [&](Button button) {
        button.textSize = 13;
        takeButton(frame, row, button);
    };
    add({.action = action::CloseLesson{},
         .tooltip = "Close the lesson (Esc)",
         .icon = Icon::Close,
         .style = ButtonStyle::Flat});
    if (kind == LessonPage::Result) {
        Button save = buttonFor(frame, Command::SaveResult);
        save.style = ButtonStyle::Filled;
        add(save);
    } else {
        add({.action = action::TurnPage{true},
             .label = kind == LessonPage::Asking ? "Show me" : "Next",
             .tooltip = "The next page (PageDown)",
             .style = kind == LessonPage::Asking ? ButtonStyle::Outlined : ButtonStyle::Filled});
    }
    add({.action = action::TurnPage{false},
         .label = "Back",
         .tooltip = "The page before (PageUp)",
         .isEnabled = course.pageIndex() > 0});
    if (!frame.isNarrow())
        add(buttonFor(frame, Command::Lessons));
}

static std::string placeInLesson(const Course& course) {
    return fmt::format("{} of {}", course.pageIndex() + 1, course.lesson()->pages.size());
}

static void drawWayBack(Frame& frame, Rect strip) {
    const Course& course = frame.app.course();
    frame.scene.borderedBox(strip, frame.palette.accentWash, frame.palette.accent, 10);
    strip = strip.inset(6, 5);
    strip.takeLeft(8);
    takeButton(frame, strip,
               {.action = action::CloseLesson{},
                .tooltip = "Close the lesson",
                .icon = Icon::Close,
                .style = ButtonStyle::Flat});
    Button back = buttonFor(frame, Command::Lesson);
    back.style = ButtonStyle::Filled;
    back.textSize = 13;
    takeButton(frame, strip, back);
    const std::string place = "age " + placeInLesson(course);
    frame.scene.text(strip, frame.isNarrow() ? 'P' + place : course.lesson()->title + ", p" + place,
                     {14, frame.palette.text});
}

static void drawLessonHeading(Frame& frame, Rect row, float size) {
    const Course& course = frame.app.course();
    const TextStyle aside{std::max(13.F, std::round(size * 0.7F)), frame.palette.muted};
    const std::string& title = course.page().title;
    const std::string whole = course.lesson()->title + "  ·  " + placeInLesson(course);
    const bool isRoomy =
        textWidth(title, {size, {}, Font::Bold}) + textWidth(whole, aside) + 40 < row.width;
    row.takeRight(
        frame.scene.text(row, isRoomy ? whole : placeInLesson(course), aside, Align::Right), 12);
    frame.scene.text(row, title,
                     {std::clamp(sizeToFit(title, row.width, Font::Bold), 11.F, size),
                      frame.palette.accent, Font::Bold});
}

void drawLessonCard(Frame& frame, Rect& area) {
    const Course& course = frame.app.course();
    if (!course.isOpen())
        return;
    const float side = frame.isNarrow() ? 8 : 16;
    area.takeTop(frame.app.isOn(Command::Present) ? 2 : 10);
    if (frame.app.lessonPage() == nullptr)
        return drawWayBack(frame, area.takeTop(38).inset(side, 0));

    // As large as the room allows, for the back of a lecture hall.
    const float width = area.width - 2 * side - 2 * lessonMargin;
    float size = std::clamp(std::round(area.width / 62), 15.F, 30.F);
    float height = heightOfWords(*course.lesson(), size, width);
    while (size > 13 && height > area.height * 0.17F)
        height = heightOfWords(*course.lesson(), --size, width);
    const float headingHeight = std::max(28.F, std::round(size * 1.5F));
    Rect card =
        area.takeTop(headingHeight + height + (frame.isNarrow() ? 46.F : 18.F)).inset(side, 0);
    const bool isAsking = course.page().kind == LessonPage::Asking;
    frame.scene.borderedBox(card, isAsking ? frame.palette.litLine : frame.palette.card,
                            isAsking ? frame.palette.litEdge : frame.palette.border, 10);
    card = card.inset(lessonMargin, 7);

    Rect heading = card.takeTop(headingHeight, 2);
    Rect buttons =
        frame.isNarrow() ? card.takeBottom(28) : heading.inset(0, (headingHeight - 28) / 2);
    buttons.width += 6;
    if (!frame.app.isOn(Command::Present) || frame.showsPresentersButtons(heading) ||
        course.page().kind == LessonPage::Result)
        drawLessonButtons(frame, buttons);
    heading.width = frame.isNarrow() ? heading.width : buttons.width - 6;
    drawLessonHeading(frame, heading, std::round(size * 1.15F));

    const std::vector<Paragraph> words = wordsOfPage(course);
    RichText(words, size, width).draw(frame.scene, {card.x, card.y}, frame.palette.text);
    frame.say(course.page().title + '.');
    for (const Paragraph& paragraph : words)
        frame.say(plainTextOf(paragraph));
}

} // namespace turtlemaze
