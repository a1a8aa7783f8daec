#include "app/state/playing/playback.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace turtlemaze {

static const std::vector<double>& speedLadder() {
    static const std::vector<double> ladder = [] {
        std::vector<double> speeds = {0.25, 0.5, 1, 2, 3, 4, 6, 8};
        for (int power = 1; power <= 10'000'000; power *= 10)
            for (const double factor : {10, 12, 15, 20, 25, 30, 40, 50, 60, 80})
                speeds.push_back(factor * power);
        return speeds;
    }();
    return ladder;
}

/// Easy to follow for a short search; about half a minute in all for a long one.
static double suitableSpeed(std::size_t steps) {
    if (steps <= 600)
        return steps <= 240 ? 6 : 8;
    const std::vector<double>& ladder = speedLadder();
    return *std::lower_bound(ladder.begin(), ladder.end() - 1, static_cast<double>(steps) / 33);
}

Playback::Playback(std::optional<double> speed) : m_givenSpeed(speed), m_chosenSpeed(speed) {}

void Playback::rewind(bool play) {
    m_last = theEnd;
    seek(0);
    if (play)
        togglePlay();
}

void Playback::setLast(std::size_t last, bool staysLegible) {
    m_last = last;
    m_position = std::min(m_position, last);
    m_suitableSpeed = std::min(suitableSpeed(last), staysLegible ? 25 : HUGE_VAL);
}

void Playback::togglePlay() {
    const bool play = !m_isPlaying || isAtEnd();
    if (isAtEnd())
        seek(0);
    m_isPlaying = play;
    m_isByLine = false;
    m_stop = theEnd;
    m_leastSpeed = 0;
}

void Playback::seek(std::size_t position) {
    m_position = std::min(position, m_last);
    m_phase = m_traced = 1;
    m_isPlaying = m_isByLine = false;
}

void Playback::holdAt(std::size_t position, float phase) {
    seek(position);
    m_phase = phase;
    m_isByLine = true;
}

void Playback::stepOn() {
    const bool isHeld = m_isByLine && m_phase < 1;
    const bool moves = !isHeld && !isAtEnd();
    const double phase = isHeld ? m_phase : moves ? 0 : 1;
    seek(m_position + (moves ? 1 : 0));
    m_phase = phase;
    m_traced = phase < 1 && isAtEnd() ? 0 : 1;
}

void Playback::playTo(std::size_t position, double mostSeconds) {
    m_stop = std::max(position, m_position);
    m_leastSpeed = static_cast<double>(m_stop - m_position) / mostSeconds;
    m_isPlaying = m_stop > m_position;
}

void Playback::changeSpeed(int notches) {
    // Keys move in bigger strides than the ladder's rungs, which are fine to hit half a minute.
    const std::vector<double>& ladder = speedLadder();
    const double now = speed();
    if (notches > 0)
        m_chosenSpeed = *std::lower_bound(ladder.begin(), ladder.end() - 1, now * 1.32);
    else
        m_chosenSpeed = *(std::upper_bound(ladder.begin() + 1, ladder.end(), now / 1.32) - 1);
}

void Playback::advance(double seconds) {
    if (!m_isPlaying) {
        constexpr double secondsToTrace = 1.4;
        m_traced = std::min(1.0, m_traced + (m_phase >= 1 ? seconds / secondsToTrace : 0));
        // A single step is shown slowly enough to see, whatever the speed.
        m_phase = std::min(1.0, m_phase + seconds * std::min(speed(), 3.0));
        return;
    }
    const std::size_t stop = std::min(m_stop, m_last);
    const double reached = static_cast<double>(m_position) - 1 + m_phase + seconds * pace();
    if (reached >= static_cast<double>(stop)) {
        seek(stop);
        m_traced = isAtEnd() ? 0 : 1;
        return;
    }
    m_position = static_cast<std::size_t>(std::ceil(reached));
    m_phase = 1 - (std::ceil(reached) - reached);
}

} // namespace turtlemaze
