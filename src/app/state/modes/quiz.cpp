#include "app/state/modes/quiz.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace turtlemaze {

Quiz::Quiz(const Replay& replay, Playback& playback) : m_scout(replay.sharedRecording()) {
    if (playback.isAtEnd())
        playback.seek(0);
    travel(playback.position(), playback);
}

void Quiz::notice(const Playback& playback) {
    if (m_state != State::Travelling || playback.isPlaying())
        return;
    m_state = m_hasQuestion ? State::Asking : State::Finished;
    if (m_hasQuestion) {
        m_candidates = candidatesAt(m_scout);
        m_rightAnswer = m_scout.nextVisit()->square;
        m_explanation = "Type its letter, click it, or choose it with the arrow keys and Enter.";
    } else {
        m_explanation = m_stepsAsked.empty()
                            ? "From there on, this search never had a choice. R starts again from "
                              "the beginning."
                            : "R starts again, a digit tries another search, and Esc leaves.";
    }
}

void Quiz::moveCursor(Direction direction) {
    if (m_state != State::Asking)
        return;
    const Point from = m_cursor.value_or(m_scout.board().turtle);
    const Offset way = offsetOf(direction);
    int nearest = std::numeric_limits<int>::max();
    for (const Point square : m_candidates) {
        const int along =
            (square.row() - from.row()) * way.rows + (square.col() - from.col()) * way.cols;
        const int distance = along + 2 * (manhattanDistance(from, square) - along);
        if (along > 0 && distance < nearest) {
            nearest = distance;
            m_cursor = square;
        }
    }
}

void Quiz::cycleCursor() {
    if (m_state != State::Asking)
        return;
    const auto current = std::find(m_candidates.begin(), m_candidates.end(), m_cursor);
    m_cursor = m_candidates.end() - current > 1 ? current[1] : m_candidates.front();
}

void Quiz::answer(Point square) {
    if (m_state != State::Asking)
        return;
    if (m_scout.board().marks[square].has(Mark::Wall | Mark::Explored)) {
        m_explanation =
            fmt::format("{} is {}. Choose one of the outlined squares.", toString(square),
                        m_scout.maze().isWall(square) ? "a wall" : "already explored");
        return;
    }
    m_cursor = square;
    m_state = State::Answered;
    score(square);
    m_explanation = whyNext(m_scout);
    if (!wasRight())
        m_explanation += ' ' + whyNotNext(m_scout, square);
}

bool Quiz::typeLetter(char32_t letter) {
    if (m_state != State::Asking || letter < U'a' || letter > U'z')
        return false;
    const std::string typed = std::exchange(m_typed, "") + static_cast<char>(letter - U'a' + U'A');
    for (std::size_t index = 0; index < m_candidates.size(); ++index) {
        const std::string label = letterFor(index, m_candidates.size());
        if (label == typed)
            answer(m_candidates[index]);
        else if (label.starts_with(typed))
            m_typed = typed;
    }
    return m_state == State::Answered || !m_typed.empty() || typed.size() > 1;
}

void Quiz::score(std::optional<Point> chosen) {
    const std::string question = fmt::format("The next square after step {}", m_scout.step());
    if (std::ranges::count(m_sheet.rows, question, &ScoreSheet::Row::question) == 0)
        m_sheet.rows.push_back({question, chosen, m_rightAnswer});
}

void Quiz::reveal() {
    if (m_state != State::Asking)
        return;
    m_cursor = m_rightAnswer;
    m_state = State::Answered;
    m_wasRevealed = true;
    score(std::nullopt);
    m_explanation = whyNext(m_scout);
}

void Quiz::goBack(Playback& playback) {
    if (m_hasQuestion && m_state != State::Answered && m_stepsAsked.size() > 1)
        m_stepsAsked.pop_back();
    if (m_stepsAsked.empty())
        return;
    const std::size_t step = m_stepsAsked.back();
    m_stepsAsked.pop_back();
    playback.seek(step);
    travel(step, playback);
}

void Quiz::proceed(Playback& playback) {
    if (m_state == State::Answered)
        travel(m_scout.step() + 1, playback);
}

std::string Quiz::letterFor(std::size_t index, std::size_t count) {
    constexpr std::size_t letters = 26;
    return (count <= letters ? "" : letterFor(index / letters, (count + letters - 1) / letters)) +
           static_cast<char>('A' + index % letters);
}

std::string Quiz::headline() const {
    if (m_state == State::Answered && wasRight() && !m_wasRevealed)
        return "Right!";
    if (m_state == State::Answered)
        return fmt::format(
            "{} is {}, {}.", m_wasRevealed ? "It" : "No, it",
            letterFor(std::ranges::find(m_candidates, m_rightAnswer) - m_candidates.begin(),
                      m_candidates.size()),
            toString(m_rightAnswer));
    if (m_state == State::Finished)
        return asked() == 0
                   ? (m_stepsAsked.empty() ? "No questions." : "That was the last question.")
                   : fmt::format("You got {} of {} right.", right(), asked());
    return m_state == State::Asking ? "Which square is explored next?" : "On to the next choice…";
}

// Questions come straight after a square is explored: the steps that follow would give hints.
// A search that only walks is asked at the last moment, as it can walk a long way first.
bool Quiz::findQuestion(std::size_t notBefore) {
    const bool asksLate = m_scout.shape().holdsWay();
    m_scout.seek(notBefore);
    bool isFresh = notBefore == 0 || m_scout.latest().explores();
    while (const std::optional<Visit> next = m_scout.nextVisit()) {
        if (asksLate)
            m_scout.seek(next->step - 1);
        if ((std::exchange(isFresh, true) || asksLate) && hasChoice(m_scout) &&
            isAmongCandidates(next->square))
            return true;
        m_scout.seek(next->step);
    }
    return false;
}

// It is not where the next square is one that is entered again.
bool Quiz::isAmongCandidates(Point square) const {
    return !m_scout.narration().entersAgain ||
           std::ranges::count(candidatesAt(m_scout), square) > 0;
}

void Quiz::travel(std::size_t notBefore, Playback& playback) {
    m_hasQuestion = findQuestion(notBefore);
    if (m_hasQuestion)
        m_stepsAsked.push_back(m_scout.step());
    m_wasRevealed = false;
    m_state = State::Travelling;
    m_cursor.reset();
    m_typed.clear();
    m_candidates.clear();
    m_explanation = "Steps with only one possible answer are played through.";
    playback.playTo(m_hasQuestion ? m_scout.step() : playback.last());
    notice(playback);
}

} // namespace turtlemaze
