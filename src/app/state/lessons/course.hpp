#pragma once

#include "lessons/lesson.hpp"
#include "lessons/score_sheet.hpp"

#include <map>

namespace turtlemaze {

/// How far the user is in a lesson. It is kept while they wander off, and after they close it.
class Course {
public:
    void begin(SharedLesson lesson);
    /// Null if none was begun.
    const Lesson* lesson() const { return m_lesson.get(); }
    bool isOpen() const { return m_isOpen; }
    void close() { m_isOpen = false; }

    // These need a lesson.
    std::size_t pageIndex() const { return m_page; }
    const LessonPage& page() const { return m_lesson->pages[m_page]; }
    /// Null on a page that has none.
    const LessonQuestion* question() const;
    /// What was chosen just now, on the page that tells the answer.
    std::optional<Point> chosen() const { return m_chosen; }
    ScoreSheet scoreSheet() const;

    /// Opens it too. A question whose answer is seen can no longer score.
    void turnTo(std::size_t page);
    void forfeit() { m_firstAnswers.try_emplace(page().question); }
    /// Turns from a question to its answer.
    void answer(Point square);

private:
    SharedLesson m_lesson;
    bool m_isOpen = false;
    std::size_t m_page = 0;
    std::optional<Point> m_chosen;
    std::map<std::size_t, std::optional<Point>> m_firstAnswers; ///< by question
};

} // namespace turtlemaze
