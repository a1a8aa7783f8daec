#include "app/view/lessons/lesson_views.hpp"
#include "app/view/panels/choices.hpp"

namespace turtlemaze {

namespace {

class LessonQuestionView : public ModeView {
public:
    explicit LessonQuestionView(const App& app)
        : ModeView(app, {.showsOrder = !app.isAskingInLesson(),
                         .describesSquares = !app.isAskingInLesson()}),
          m_course(app.course()), m_question(*m_course.question()),
          m_isAsking(app.isAskingInLesson()) {}

    Caption caption(const Palette& palette) const override {
        if (!m_isAsking)
            return ModeView::caption(palette);
        return {.sentence = m_question.choices.empty()
                                ? "Click a square to answer."
                                : "Click a square to answer, or type its letter."};
    }

    std::optional<Point> drawSidePanel(Frame& frame, SideRoom room) const override {
        if (m_isAsking && m_question.isOfNextSquare && panes().isReady() &&
            panes().selected().narration.shape.holdsEntries())
            return drawChoicesPanel(frame, room, m_question.choices, std::nullopt);
        return ModeView::drawSidePanel(frame, room);
    }

    void drawOnMaze(Frame& frame, const Viewport& viewport) const override {
        frame.scene.add(Clip{viewport.frame().inset(-std::max(22.F, viewport.side() / 4))});
        if (m_isAsking)
            drawLettersOnMaze(frame, viewport, m_question.choices, frame.app.isOn(Command::Values));
        else
            drawAnswerOnMaze(frame, viewport, m_course.chosen(), m_question.answer);
        frame.scene.add(Clip{});
    }

private:
    const Course& m_course;
    const LessonQuestion& m_question;
    bool m_isAsking;
};

} // namespace

std::unique_ptr<ModeView> viewOfLessonQuestion(const App& app) {
    if (app.lessonPage() == nullptr || app.course().question() == nullptr)
        return nullptr;
    return std::make_unique<LessonQuestionView>(app);
}

} // namespace turtlemaze
