#include "app/state/modes/predict.hpp"

#include "app/actions/handle.hpp"
#include "loading/file_names.hpp"

namespace turtlemaze {

PredictMode::PredictMode(Workspace& space) {
    if (!space.panes.isReady())
        space.panes.restart();
}

bool PredictMode::takeKey(KeyPress press, Workspace& space) {
    if (!m_quiz)
        return false;
    const bool goesOn = press.key == keys::Enter || press.key == ' ' || press.key == keys::PageDown;
    if (const std::optional<Direction> arrow = arrowOf(press))
        m_quiz->moveCursor(*arrow);
    else if (press.key == keys::Tab)
        m_quiz->cycleCursor();
    else if (goesOn && m_quiz->cursor())
        choose(*m_quiz->cursor(), space.panes.playback());
    else if (press.key == keys::PageDown)
        m_quiz->reveal();
    else if (press.key == keys::PageUp)
        m_quiz->goBack(space.panes.playback());
    else
        return m_quiz->typeLetter(press.key);
    return true;
}

bool PredictMode::take(const Action& action, Workspace& space) {
    return handle(action,
                  [&](action::ClickSquare click) { choose(click.square, space.panes.playback()); });
}

void PredictMode::choose(Point square, Playback& playback) {
    if (m_quiz && m_quiz->state() == Quiz::State::Answered)
        m_quiz->proceed(playback);
    else if (m_quiz)
        m_quiz->answer(square);
}

void PredictMode::followUp(Workspace& space) {
    if (m_quiz)
        m_quiz->notice(space.panes.playback());
    else if (space.panes.isReady())
        m_quiz.emplace(*space.panes.selected().replay, space.panes.playback());
}

void PredictMode::restart(Workspace& space) {
    m_quiz.reset();
    space.panes.restart();
}

bool PredictMode::prepareForNewSearch(const Workspace& /*space*/) {
    m_quiz.reset();
    return true;
}

bool PredictMode::allows(Command command) const {
    return !movesPlayHead(command) && command != Command::Frontier && command != Command::Export;
}

bool PredictMode::needsValues(const SearchPanes& panes) const {
    return panes.selected().narration.shape.isRanked;
}

std::optional<ScoreSheet> PredictMode::scoreSheet(const Workspace& space) const {
    if (!m_quiz || m_quiz->state() != Quiz::State::Finished || m_quiz->sheet().rows.empty())
        return std::nullopt;
    const std::string& maze = space.openMaze.document().source.name;
    const Narration& words = space.panes.selected().narration;
    return ScoreSheet{
        stemOf(maze) + "-predict-result.txt",
        fmt::format("turtlemaze Predict: {}, {}, {}", maze, words.label, words.rulesSummary),
        m_quiz->sheet().rows};
}

std::string PredictMode::titleState(const SearchPanes& panes) const {
    return panes.isAtEnd() ? Mode::titleState(panes) : "predicting";
}

Vec PredictMode::focus(const SearchPanes& panes) const {
    return m_quiz && m_quiz->cursor() ? middleOf(*m_quiz->cursor()) : Mode::focus(panes);
}

} // namespace turtlemaze
