#include "app/state/lessons/course.hpp"

#include "loading/file_names.hpp"

#include <algorithm>

namespace turtlemaze {

void Course::begin(SharedLesson lesson) {
    *this = Course();
    m_lesson = std::move(lesson);
}

const LessonQuestion* Course::question() const {
    const bool hasOne = page().kind == LessonPage::Asking || page().kind == LessonPage::Answering;
    return hasOne ? &m_lesson->questions[page().question] : nullptr;
}

void Course::turnTo(std::size_t page) {
    m_isOpen = true;
    if (page != m_page)
        m_chosen.reset();
    m_page = std::min(page, m_lesson->pages.size() - 1);
    if (this->page().kind == LessonPage::Answering)
        forfeit();
}

void Course::answer(Point square) {
    m_firstAnswers.try_emplace(page().question, square);
    turnTo(m_page + 1);
    m_chosen = square;
}

ScoreSheet Course::scoreSheet() const {
    ScoreSheet sheet{stemOf(m_lesson->source.name) + "-result.txt",
                     "turtlemaze lesson: " + m_lesson->title};
    for (const LessonQuestion& question : m_lesson->questions) {
        const auto first = m_firstAnswers.find(sheet.rows.size());
        sheet.rows.push_back({question.title,
                              first == m_firstAnswers.end() ? std::nullopt : first->second,
                              question.answer});
    }
    return sheet;
}

} // namespace turtlemaze
