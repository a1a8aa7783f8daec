#include "app/modes/review.hpp"

namespace turtlemaze {

ReviewMode::ReviewMode(Stage& stage, Review review, std::shared_ptr<const Maze> openMaze)
    : ModeHandler(stage), m_review(std::move(review)), m_openMaze(std::move(openMaze)) {
    stage.setMethod(m_review.report.method);
    stage.setMaze(m_review.exercise.maze);
}

bool ReviewMode::collect(std::chrono::milliseconds /*patience*/) {
    constexpr double mostSeconds = 10;
    if (m_hasBegun || !stage().isReady())
        return false;
    m_hasBegun = true;
    const std::size_t stop = m_review.stopOn(stage().selected().board->recording());
    if (m_review.report.isList)
        stage().playback().playTo(stop, mostSeconds);
    else
        stage().playback().seek(stop);
    return true;
}

void ReviewMode::restart() {
    m_hasBegun = false;
    stage().restart();
}

void ReviewMode::leave() {
    stage().setMethod(m_review.exercise.method);
    if (stage().maze() != m_openMaze)
        stage().setMaze(m_openMaze);
}

} // namespace turtlemaze
