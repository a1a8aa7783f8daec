#include "app/state/modes/mode_switch.hpp"

#include "app/state/modes/asking.hpp"
#include "app/state/modes/class_review.hpp"
#include "app/state/modes/compare.hpp"
#include "app/state/modes/drive.hpp"
#include "app/state/modes/edit.hpp"
#include "app/state/modes/predict.hpp"

#include <utility>
#include <variant>

namespace turtlemaze {

static std::unique_ptr<Mode> modeStartedBy(Command command, Workspace& space) {
    switch (command) {
    case Command::Compare:
        return std::make_unique<CompareMode>(space);
    case Command::Drive:
        return std::make_unique<DriveMode>(space);
    case Command::Predict:
        return std::make_unique<PredictMode>(space);
    default:
        return std::make_unique<EditMode>(space);
    }
}

/// The mode that is on when no other is.
static std::unique_ptr<Mode> restingMode(const Workspace& space) {
    return space.openMaze.isInDoubt() ? std::make_unique<AskingMode>() : std::make_unique<Mode>();
}

ModeSwitch::ModeSwitch(const Workspace& space) : m_mode(restingMode(space)) {}

bool ModeSwitch::leave(Workspace& space) {
    m_mode->leave(space);
    m_mode = restingMode(space);
    return std::exchange(m_startedBy, std::nullopt).has_value();
}

void ModeSwitch::startReview(Review review, Workspace& space) {
    leave(space);
    if (review.results)
        m_mode = std::make_unique<ClassMode>(std::move(review), space);
    else
        m_mode = std::make_unique<ReviewMode>(std::move(review), space);
    m_startedBy = Command::CheckOutput;
}

void ModeSwitch::startProgram(AgreedProgram agreed, Workspace& space) {
    leave(space);
    if (space.isHandedOver())
        showOpenMaze(space);
    m_mode = std::make_unique<ProgramMode>(std::move(agreed), space);
    m_startedBy = Command::OpenProgram;
}

void ModeSwitch::showOpenMaze(Workspace& space, const SharedRecording& saved) {
    if ((saved && m_startedBy == Command::OpenProgram) || space.openMaze.isInDoubt())
        leave(space);
    prepareForNewSearch(space);
    space.panes.setMaze(space.openMaze.maze());
    if (saved)
        space.panes.setRecording(saved);
}

void ModeSwitch::run(Command command, Workspace& space) {
    if (switchesMode(command))
        toggle(command, space);
    else if (command == Command::Restart ||
             (command == Command::PlayPause && space.panes.isStopped()))
        m_mode->restart(space);
    else if (command == Command::PlayPause)
        space.panes.playback().togglePlay();
}

void ModeSwitch::toggle(Command command, Workspace& space) {
    const bool wasOn = isOn(command);
    leave(space);
    if (wasOn)
        return;
    if (space.isHandedOver())
        showOpenMaze(space);
    m_mode = modeStartedBy(command, space);
    m_startedBy = command;
}

void ModeSwitch::take(const Action& action, Workspace& space) {
    const auto* choice = std::get_if<action::ChooseSearch>(&action);
    const auto* click = std::get_if<action::ClickSquare>(&action);
    const bool isOutOfRange = (choice != nullptr && choice->index >= allSearches().size()) ||
                              (click != nullptr && !space.panes.maze()->contains(click->square));
    if (isOutOfRange || m_mode->take(action, space))
        return;
    if (choice != nullptr)
        chooseSearch(allSearches()[choice->index], space);
    else if (const auto* change = std::get_if<action::SetRules>(&action))
        setRules(change->rules, space);
}

void ModeSwitch::prepareForNewSearch(Workspace& space) {
    if (!m_mode->prepareForNewSearch(space))
        leave(space);
}

void ModeSwitch::chooseSearch(const Search& search, Workspace& space) {
    prepareForNewSearch(space);
    space.panes.setMethod({&search, space.panes.selected().method.rules});
    if (space.isHandedOver())
        showOpenMaze(space);
}

void ModeSwitch::setRules(const Rules& rules, Workspace& space) {
    SearchPanes& panes = space.panes;
    const Rules before = panes.selected().method.rules;
    if (rules == before)
        return;
    const bool wasPaused = !panes.playback().isPlaying();
    const bool wasAtEnd = panes.playback().isAtEnd();
    prepareForNewSearch(space);
    panes.setMethod({panes.selected().method.search, rules});
    // Whoever was looking at the result wants to see how the rule changes it.
    if (rules.weight != before.weight && m_mode->allows(Command::Last))
        panes.playback().seek(Playback::theEnd);
    else if (wasPaused)
        panes.playback().seek(wasAtEnd ? Playback::theEnd : 0);
}

} // namespace turtlemaze
