#include "app/modes/mode_switch.hpp"

#include "app/modes/asking.hpp"
#include "app/modes/class_review.hpp"
#include "app/modes/compare.hpp"
#include "app/modes/drive.hpp"
#include "app/modes/edit.hpp"
#include "app/modes/predict.hpp"

namespace turtlemaze {

namespace {

struct ModeRow {
    Command command;
    std::unique_ptr<Mode> (*make)(const ModeContext&);
};

template <typename Kind>
std::unique_ptr<Mode> makeMode(const ModeContext& context) {
    return std::make_unique<Kind>(context);
}

constexpr std::array modeRows = {
    ModeRow{Command::Compare, makeMode<CompareMode>}, ModeRow{Command::Drive, makeMode<DriveMode>},
    ModeRow{Command::Predict, makeMode<PredictMode>}, ModeRow{Command::Edit, makeMode<EditMode>}};

/// The mode that is on when no other is.
std::unique_ptr<Mode> restingMode(const ModeContext& context) {
    return context.openMaze.isInDoubt() ? makeMode<AskingMode>(context) : makeMode<Mode>(context);
}

} // namespace

ModeSwitch::ModeSwitch(const ModeContext& context)
    : m_context(context), m_mode(restingMode(context)) {}

bool switchesMode(Command command) {
    return std::ranges::find(modeRows, command, &ModeRow::command) != modeRows.end();
}

bool ModeSwitch::leave() {
    m_mode->leave();
    m_mode = restingMode(m_context);
    return std::exchange(m_startedBy, std::nullopt).has_value();
}

void ModeSwitch::startReview(Review review) {
    leave();
    if (review.results)
        m_mode = std::make_unique<ClassMode>(m_context, std::move(review));
    else
        m_mode = std::make_unique<ReviewMode>(m_context, std::move(review));
    m_startedBy = Command::CheckOutput;
}

void ModeSwitch::startProgram(AgreedProgram agreed) {
    leave();
    if (m_mode->isHandedOver())
        showOpenMaze();
    m_mode = std::make_unique<ProgramMode>(m_context, std::move(agreed));
    m_startedBy = Command::OpenProgram;
}

void ModeSwitch::showOpenMaze(const SharedRecording& saved) {
    if ((saved && m_startedBy == Command::OpenProgram) || m_context.openMaze.isInDoubt())
        leave();
    prepareForNewSearch();
    m_context.panes.setMaze(m_context.openMaze.maze());
    if (saved)
        m_context.panes.setRecording(saved);
}

void ModeSwitch::run(Command command) {
    if (!switchesMode(command))
        return m_mode->run(command);
    const bool wasOn = m_startedBy == command;
    leave();
    if (wasOn)
        return;
    if (m_mode->isHandedOver())
        showOpenMaze();
    m_mode = std::ranges::find(modeRows, command, &ModeRow::command)->make(m_context);
    m_startedBy = command;
}

bool ModeSwitch::take(const Action& action) {
    return handle(
               action, [&](action::ChooseSearch choice) { chooseSearch(choice.index); },
               [&](const action::SetRules& change) { setRules(change.rules); }) ||
           m_mode->take(action);
}

void ModeSwitch::prepareForNewSearch() {
    if (!m_mode->prepareForNewSearch())
        leave();
}

void ModeSwitch::chooseSearch(std::size_t index) {
    if (index >= allSearches().size() || m_mode->takeSearch(allSearches()[index]))
        return;
    prepareForNewSearch();
    m_context.panes.setMethod({&allSearches()[index], m_context.panes.selected().method.rules});
    if (m_mode->isHandedOver())
        showOpenMaze();
}

void ModeSwitch::setRules(const Rules& rules) {
    SearchPanes& panes = m_context.panes;
    const Rules before = panes.selected().method.rules;
    if (rules == before)
        return;
    const bool wasPaused = !panes.playback().isPlaying();
    const bool wasAtEnd = panes.playback().isAtEnd();
    prepareForNewSearch();
    panes.setMethod({panes.selected().method.search, rules});
    // Whoever was looking at the result wants to see how the rule changes it.
    if (rules.weight != before.weight && m_mode->allows(Command::Last))
        panes.playback().seek(Playback::theEnd);
    else if (wasPaused)
        panes.playback().seek(wasAtEnd ? Playback::theEnd : 0);
}

} // namespace turtlemaze
