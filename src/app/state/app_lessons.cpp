// A lesson lies over the modes. Each page sets the window up, and the user may then do as they
// like.
#include "app/actions/handle.hpp"
#include "app/state/app.hpp"
#include "lessons/shelf.hpp"

namespace turtlemaze {

const LessonPage* App::lessonPage() const {
    if (!m_course.isOpen())
        return nullptr;
    const LessonPage& page = m_course.page();
    const std::vector<Method>& methods = page.setup.methods;
    bool isOnShow = panes().maze() == page.maze->file.maze &&
                    panes().paneCount() == methods.size() &&
                    (m_modes.isWatching() || isOn(Command::Compare));
    for (std::size_t pane = 0; isOnShow && pane < methods.size(); ++pane)
        isOnShow = panes().pane(pane).method == methods[pane];
    return isOnShow ? &page : nullptr;
}

bool App::isAskingInLesson() const {
    return lessonPage() != nullptr && lessonPage()->kind == LessonPage::Asking;
}

std::optional<ScoreSheet> App::scoreSheet() const {
    if (lessonPage() != nullptr && lessonPage()->kind == LessonPage::Result)
        return m_course.scoreSheet();
    return mode().scoreSheet(m_space);
}

void App::beginLesson(SharedLesson lesson, std::size_t page) {
    m_course.begin(std::move(lesson));
    m_space.out.messages.banner.reset();
    turnLessonTo(page);
}

void App::turnLessonTo(std::size_t page) {
    m_course.turnTo(page);
    m_overlays.close();
    const LessonMaze& maze = *m_course.page().maze;
    if (openMaze().maze() == maze.file.maze)
        return showLessonPage();
    m_space.openMaze.askToDepart(
        {Opened{Opened::Cause::ForLesson, Document{.source = maze.source, .file = maze.file}}},
        m_space.out.effects);
}

void App::showLessonPage() {
    constexpr double longestStretch = 25; // in seconds
    const LessonPage& page = m_course.page();
    m_space.library.stopPicking();
    m_space.library.hideSymbols();
    setUp(page.setup);
    if (page.playsTo)
        m_space.panes.playback().playTo(*page.playsTo, longestStretch);
}

/// The first lesson, or back to the page that was left, or from a page to the list.
void App::goToLesson() {
    if (m_course.lesson() == nullptr)
        apply(action::OpenLesson{0});
    else if (lessonPage() == nullptr)
        turnLessonTo(m_course.pageIndex());
    else
        run(Command::Lessons);
}

bool App::takeLessonKey(KeyPress press) {
    if (m_overlays.current() == Overlay::Lessons) {
        if (press.key == keys::PageDown || press.key == keys::PageUp) {
            m_overlays.close();
            return true;
        }
        const std::optional<int> digit = digitOf(press);
        return digit && takeLessonAction(action::OpenLesson{static_cast<std::size_t>(*digit - 1)});
    }
    if (!m_course.isOpen() || press.ctrl || m_overlays.current() != Overlay::None)
        return false;
    if (press.key == keys::PageDown || press.key == keys::PageUp)
        return takeLessonAction(action::TurnPage{press.key == keys::PageDown});
    const std::size_t letter = press.key - U'a';
    return isAskingInLesson() && letter < m_course.question()->choices.size() &&
           takeLessonAction(action::ClickSquare{0, m_course.question()->choices[letter]});
}

bool App::takeLessonAction(const Action& action) {
    const auto answer = [&](action::ClickSquare click) {
        const std::vector<Point>& choices = m_course.question()->choices;
        if (choices.empty() ? panes().maze()->isWall(click.square)
                            : std::ranges::count(choices, click.square) == 0)
            return m_space.out.messages.remark(choices.empty() ? "Choose an open square."
                                                               : "Choose a square with a letter.");
        m_course.answer(click.square);
        showLessonPage();
    };
    const auto turn = [&](action::TurnPage way) {
        const std::size_t page = m_course.pageIndex();
        if (!m_course.isOpen())
            return;
        if (lessonPage() == nullptr) // after wandering off, the first press only comes back
            turnLessonTo(page);
        else if (way.isForwards ? lessonPage()->kind != LessonPage::Result : page > 0)
            turnLessonTo(way.isForwards ? page + 1 : page - 1);
    };
    const auto open = [&](action::OpenLesson chosen) {
        if (chosen.index >= bundledLessons().size())
            return;
        const MazeSource& source = bundledLessons()[chosen.index].source;
        const Lesson* begun = m_course.lesson();
        if (begun != nullptr && begun->source.bytes == source.bytes &&
            m_course.page().kind != LessonPage::Result)
            turnLessonTo(m_course.pageIndex()); // with the answers so far
        else
            m_space.library.opener().openLesson(source, m_space.out.effects);
    };
    // The search on show would otherwise play from its start, under a question too.
    if (const auto* choice = std::get_if<action::ChooseSearch>(&action);
        choice != nullptr && lessonPage() != nullptr &&
        panes().selected().method.search - allSearches().data() ==
            static_cast<std::ptrdiff_t>(choice->index)) {
        showLessonPage();
        return true;
    }
    return (isAskingInLesson() && handle(action, answer)) ||
           handle(action, turn, open, [&](action::CloseLesson) { closeLesson(); });
}

/// Whoever leaves a question, and watches its search go on, has seen the answer.
void App::noticePeeking() {
    if (m_course.lesson() == nullptr || m_course.page().kind != LessonPage::Asking)
        return;
    const LessonPage& page = m_course.page();
    if (panes().maze() == page.maze->file.maze && panes().isReady() &&
        panes().selected().method == page.setup.methods.front() &&
        panes().selected().replay->step() > page.setup.step)
        m_course.forfeit();
}

void App::closeLesson() {
    m_course.close();
    m_space.out.messages.remark("H brings the lesson back.");
}

} // namespace turtlemaze
