#include "app/modes/mode.hpp"

#include "look/turtle.hpp"
#include "replay/sentence.hpp"

namespace turtlemaze {

std::string ModeHandler::titleState() const {
    if (m_stage.isAtEnd())
        return verdictOf(m_stage.selected().board->recording().trace());
    return m_stage.playback().isPlaying() ? "exploring" : "paused";
}

Vec ModeHandler::focus() const {
    const std::optional<Moment> moment = m_stage.momentOf(m_stage.selectedIndex());
    return moment ? poseAt(*moment).position : middleOf(m_stage.maze()->start());
}

} // namespace turtlemaze
