#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>
#include <optional>

namespace turtlemaze {

/// The play head: a position from 0 to last(), and how far the move to that position has got.
class Playback {
public:
    static constexpr std::size_t theEnd = std::numeric_limits<std::size_t>::max();

    /// `speed`, in steps a second, replaces the one that would suit each search.
    explicit Playback(std::optional<double> speed = {});

    std::size_t position() const { return m_position; }
    std::size_t last() const { return m_last; }
    bool isPlaying() const { return m_isPlaying; }
    bool isAtEnd() const { return m_position >= m_last; }
    bool isMoving() const { return m_isPlaying || (!m_isByLine && (m_phase < 1 || m_traced < 1)); }
    bool isByLine() const { return m_isByLine; }
    /// How much of the path is drawn, once the last step has been played and not jumped to.
    float traced() const {
        return m_isPlaying || m_phase < 1 ? 0 : m_glides ? static_cast<float>(m_traced) : 1;
    }
    /// In steps a second: as chosen, or as suits the search.
    double speed() const { return m_chosenSpeed.value_or(m_suitableSpeed); }

    /// From 0 to 1. Always 1 when steps go by too fast to show their parts.
    float phase() const {
        return isBlurred() || !(m_glides || m_isByLine) ? 1 : static_cast<float>(m_phase);
    }
    bool isBrisk() const { return m_isPlaying && pace() >= 4; }
    bool isBlurred() const { return m_isPlaying && pace() > 40; }

    /// Goes to the start of a search whose length is not known yet. Keys still count meanwhile.
    void rewind(bool play);

    /// With `staysLegible`, the speed that it picks is never so high that the steps blur.
    void setLast(std::size_t last, bool staysLegible = false);

    void pause() { m_isPlaying = false; }
    void togglePlay();

    void seek(std::size_t position);

    /// Pauses part of the way to `position`, where a line of the listing ends.
    void holdAt(std::size_t position, float phase);

    /// A step that is held at one of its lines is finished first.
    void stepOn();

    void stepBack() { seek(m_position - (m_position > 0 ? 1 : 0)); }

    /// Plays as far as `position`, in `mostSeconds` or less, and pauses there.
    void playTo(std::size_t position, double mostSeconds = 2);

    /// Moves `notches` up or down the ladder of speeds.
    void changeSpeed(int notches);

    /// Goes back to the speed that it was made with.
    void forgetSpeed() { m_chosenSpeed = m_givenSpeed; }

    void setSpeed(double speed) { m_chosenSpeed = speed; }
    const std::optional<double>& chosenSpeed() const { return m_chosenSpeed; }
    /// Without gliding, each step is shown whole.
    void setGliding(bool glides) { m_glides = glides; }
    bool glides() const { return m_glides; }
    void advance(double seconds);

private:
    double pace() const { return std::max(speed(), m_leastSpeed); }

    std::size_t m_position = 0;
    std::size_t m_last = theEnd;
    std::size_t m_stop = theEnd;
    double m_phase = 1;
    double m_traced = 1;
    bool m_isPlaying = false;
    bool m_isByLine = false;
    bool m_glides = true;
    std::optional<double> m_givenSpeed;
    std::optional<double> m_chosenSpeed;
    double m_suitableSpeed = 6;
    double m_leastSpeed = 0;
};

} // namespace turtlemaze
