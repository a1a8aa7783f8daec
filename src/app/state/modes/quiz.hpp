#pragma once

#include "app/state/playing/playback.hpp"
#include "lessons/score_sheet.hpp"
#include "replay/prediction.hpp"

#include <optional>
#include <string>
#include <vector>

namespace turtlemaze {

/// Stops a search at each choice, and asks which square is explored next.
class Quiz {
public:
    enum class State { Travelling, Asking, Answered, Finished };

    /// Sends `playback` to the first question at or after the step that `replay` shows.
    Quiz(const Replay& replay, Playback& playback);

    /// Asks, or finishes, once `playback` has arrived.
    void notice(const Playback& playback);

    /// Moves the cursor to the nearest waiting square that way.
    void moveCursor(Direction direction);

    /// Moves the cursor to the next waiting square in reading order.
    void cycleCursor();

    void answer(Point square);

    /// Answers once the letters of a square are complete. Returns false if `letter` is of none.
    bool typeLetter(char32_t letter);
    /// Gives the answer away, as after a show of hands. It does not count in the score.
    void reveal();

    /// Asks the question on show again, or if it is unanswered the one before it.
    void goBack(Playback& playback);

    /// After an answer, plays on to the next question.
    void proceed(Playback& playback);

    State state() const { return m_state; }

    /// Whether the order of the waiting squares must be kept from view.
    bool isSecret() const { return m_state == State::Travelling || m_state == State::Asking; }

    const std::vector<Point>& candidates() const { return m_candidates; }
    /// A, B, C… in reading order, for a show of hands. Of more than 26, each has two letters.
    static std::string letterFor(std::size_t index, std::size_t count);
    std::optional<Point> cursor() const { return m_cursor; }
    Point rightAnswer() const { return m_rightAnswer; }
    bool wasRight() const { return m_cursor == m_rightAnswer; }
    /// Only the first answer to each question counts.
    const ScoreSheet& sheet() const { return m_sheet; }
    int asked() const { return static_cast<int>(m_sheet.answered()); }
    int right() const { return static_cast<int>(m_sheet.right()); }
    std::string headline() const;

    const std::string& explanation() const { return m_explanation; }

private:
    void score(std::optional<Point> chosen);
    bool findQuestion(std::size_t notBefore);

    bool isAmongCandidates(Point square) const;

    void travel(std::size_t notBefore, Playback& playback);

    Replay m_scout; ///< stands on the step of the question
    State m_state = State::Travelling;
    bool m_hasQuestion = false;
    bool m_wasRevealed = false;
    std::vector<std::size_t> m_stepsAsked;
    std::vector<Point> m_candidates;
    Point m_rightAnswer{};
    std::optional<Point> m_cursor;
    std::string m_explanation;
    std::string m_typed;
    ScoreSheet m_sheet;
};

} // namespace turtlemaze
