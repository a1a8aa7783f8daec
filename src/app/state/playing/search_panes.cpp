#include "app/state/playing/search_panes.hpp"

#include "app/actions/handle.hpp"
#include "search/running.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace turtlemaze {

SearchPanes::SearchPanes(std::shared_ptr<const Maze> maze, const Method& method,
                         std::optional<double> speed)
    : m_maze(std::move(maze)), m_playback(speed) {
    m_panes.emplace_back(method);
    restart();
}

bool SearchPanes::isReady() const {
    return std::ranges::all_of(m_panes, [](const Pane& pane) { return pane.replay.has_value(); });
}

bool SearchPanes::isSearching() const {
    return std::ranges::any_of(m_panes, [&](const Pane& pane) {
        return pane.searching.isRunning() || (m_wantsSearches && !pane.replay);
    });
}

std::optional<double> SearchPanes::progressToShow() const {
    for (const Pane& pane : m_panes)
        if (const std::optional<double> fraction = pane.searching.progressToShow())
            return fraction;
    return std::nullopt;
}

std::optional<Moment> SearchPanes::momentOf(std::size_t index) const {
    if (!pane(index).replay)
        return std::nullopt;
    return Moment{*pane(index).replay,  pane(index).phase,
                  m_playback.isBrisk(), m_playback.isByLine(),
                  m_language,           isComparing() ? 1 : m_playback.traced()};
}

std::size_t SearchPanes::stepAt(std::size_t index, std::size_t position) const {
    return isComparing() ? pane(index).replay->recording().stepWhenExplored(position) : position;
}

void SearchPanes::setMaze(std::shared_ptr<const Maze> maze) {
    m_maze = std::move(maze);
    for (Pane& pane : m_panes)
        pane = Pane(pane.method);
    restart();
}

void SearchPanes::setMethod(const Method& method) {
    Pane& pane = m_panes[m_selected];
    if (pane.method != method || !pane.narration.isOwn)
        pane = Pane(method);
    restart();
}

void SearchPanes::setMethods(const std::vector<Method>& methods) {
    while (m_panes.size() > methods.size())
        m_panes.pop_back();
    for (m_selected = 0; m_selected < methods.size(); ++m_selected) {
        if (m_selected == m_panes.size())
            m_panes.emplace_back(methods[m_selected]);
        setMethod(methods[m_selected]);
    }
    m_selected = 0;
}

void SearchPanes::setRecording(const SharedRecording& recording) {
    Pane& pane = m_panes[m_selected];
    pane = Pane(methodNamedIn(recording->trace()).value_or(pane.method));
    pane.narration = recording->narration();
    pane.replay.emplace(recording);
    restart();
}

void SearchPanes::awaitRecording(Narration narration) {
    Pane& pane = m_panes[m_selected];
    pane = Pane(pane.method);
    pane.narration = std::move(narration);
    m_wantsSearches = false;
    m_playback.rewind(false);
}

void SearchPanes::restart() {
    m_wantsSearches = true;
    m_playback.rewind(true);
    measure();
}

void SearchPanes::addPane() {
    if (m_panes.size() >= mostPanes)
        return;
    Method method = selected().method;
    // Beside a search that always goes diagonally, only one that does too makes a fair race.
    method.rules.diagonals = method.rules.diagonals || method.followed().diagonals;
    for (const Search* contrast : contrastsFor(*method.search, *m_maze)) {
        method.search = contrast;
        if (std::ranges::none_of(m_panes,
                                 [&](const Pane& pane) { return pane.method.search == contrast; }))
            break;
    }
    m_panes.emplace_back(method);
    if (m_panes.size() > 2)
        m_selected = m_panes.size() - 1;
    restart();
}

void SearchPanes::removePane(std::size_t index) {
    if (index >= m_panes.size() || !isComparing())
        return;
    m_panes.erase(m_panes.begin() + static_cast<std::ptrdiff_t>(index));
    m_selected -= m_selected > 0 && m_selected >= index ? 1 : 0;
    restart();
}

void SearchPanes::stopComparing() {
    if (!isComparing())
        return;
    std::swap(m_panes.front(), m_panes[m_selected]);
    m_panes.erase(m_panes.begin() + 1, m_panes.end());
    m_selected = 0;
    // The play head counts steps again, and goes to the one that this pane was showing.
    const bool wasPlaying = m_playback.isPlaying();
    m_playback.rewind(wasPlaying);
    measure();
    if (const std::optional<Replay>& replay = selected().replay) {
        m_playback.seek(replay->step());
        if (wasPlaying && !m_playback.isAtEnd())
            m_playback.togglePlay();
    }
}

void SearchPanes::select(std::size_t index) {
    m_selected = std::min(index, m_panes.size() - 1);
}

void SearchPanes::cancelSearches() {
    for (Pane& pane : m_panes)
        pane.searching.cancel();
    m_wantsSearches = false;
    m_playback.rewind(false);
}

bool SearchPanes::jumpTo(Point square) {
    const Recording& recording = selected().replay->recording();
    const std::optional<std::size_t> visit = recording.visitNumberOf(square);
    if (visit)
        m_playback.seek(isComparing() ? *visit : recording.stepOfVisit(*visit));
    return visit.has_value();
}

bool SearchPanes::allows(Command command) const {
    if (stepsByCalls(command))
        return isReady() && selected().narration.shape.holdsCalls();
    if (stepsByLines(command))
        return isReady() && !isComparing() && !selected().narration.listing.lines.empty();
    if (command == Command::NextLanguage)
        return !m_hidesRealCode && !selected().narration.python.lines.empty();
    if (command == Command::CopyListing)
        return !selected().narration.listing.lines.empty();
    return command != Command::Export || isReady();
}

void SearchPanes::run(Command command) {
    switch (command) {
    case Command::StepOn:
        return m_playback.stepOn();
    case Command::StepBack:
        return m_playback.stepBack();
    case Command::LineOn:
        return stepLineOn();
    case Command::LineBack:
        return stepLineBack();
    case Command::NextLanguage:
        m_language =
            static_cast<Language>((static_cast<int>(m_language) + 1) % languageNames.size());
        return;
    case Command::First:
        return m_playback.seek(0);
    case Command::Last:
        return m_playback.seek(Playback::theEnd);
    case Command::StepOver:
        return m_playback.seek(selected().replay->stepAfterCalls(0));
    case Command::StepOut:
        return m_playback.seek(selected().replay->stepAfterCalls(1));
    case Command::Faster:
        return m_playback.changeSpeed(1);
    case Command::Slower:
        return m_playback.changeSpeed(-1);
    case Command::Export:
        return m_playback.pause(); // so that "this step" holds still
    default:
        return;
    }
}

bool SearchPanes::take(const Action& action) {
    return handle(
        action,
        [&](Language language) { m_language = m_hidesRealCode ? Language::Pseudocode : language; },
        [&](action::ReduceMotion reduce) { m_playback.setGliding(!reduce.isWanted); });
}

void SearchPanes::stepLineOn() {
    const std::size_t position = m_playback.position();
    const float phase = m_playback.isByLine() ? m_playback.phase() : 1;
    for (const Beat& beat : momentOf(0)->beats())
        if (beat.phase > phase)
            return m_playback.holdAt(position, beat.phase);
    if (m_playback.isAtEnd())
        return m_playback.holdAt(position, 1);
    m_panes.front().replay->seek(position + 1);
    const std::vector<Beat> next = momentOf(0)->beats();
    m_playback.holdAt(position + 1, next.empty() ? 1 : next.front().phase);
}

void SearchPanes::stepLineBack() {
    const std::size_t position = m_playback.position();
    const float phase = m_playback.isByLine() ? m_playback.phase() : 1;
    const std::vector<Beat> beats = momentOf(0)->beats();
    const auto earlier = std::find_if(beats.rbegin(), beats.rend(),
                                      [&](const Beat& beat) { return beat.phase < phase; });
    if (earlier != beats.rend() && position > 0)
        m_playback.holdAt(position, earlier->phase);
    else
        m_playback.holdAt(position - (position > 0 ? 1 : 0), 1);
}

bool SearchPanes::advance(double seconds) {
    if (!isReady() || !m_playback.isMoving())
        return false;
    m_playback.advance(seconds);
    syncReplays();
    return true;
}

void SearchPanes::receive(action::Reply& reply, Effects& effects) {
    for (Pane& pane : m_panes)
        if (pane.receive(reply, effects))
            measure();
}

void SearchPanes::followUp(bool wantsValues, Effects& effects) {
    for (Pane& pane : m_panes) {
        if (m_wantsSearches)
            pane.search(m_maze, effects);
        if (wantsValues)
            pane.findValues(effects);
    }
    m_wantsSearches = false;
    if (isStopped())
        m_playback.pause();
    syncReplays();
}

void SearchPanes::measure() {
    if (!isReady())
        return;
    std::size_t mostExplored = 0;
    for (const Pane& pane : m_panes)
        mostExplored = std::max(mostExplored, pane.replay->recording().trace().expanded);
    // One more than the squares explored, for arriving at the goal or giving up.
    m_playback.setLast(isComparing() ? mostExplored + 1 : selected().replay->recording().lastStep(),
                       selected().narration.depthLimit > 0);
}

void SearchPanes::syncReplays() {
    const std::size_t position = isReady() ? m_playback.position() : 0;
    for (std::size_t index = 0; index < m_panes.size(); ++index) {
        Pane& pane = m_panes[index];
        if (!pane.replay)
            continue;
        // While comparing, one move of the play head can span several steps, or none.
        const auto from = static_cast<double>(stepAt(index, position - (position > 0 ? 1 : 0)));
        const double exact = from + (static_cast<double>(stepAt(index, position)) - from) *
                                        std::max(m_playback.phase(), 1e-3F);
        pane.replay->seek(static_cast<std::size_t>(std::ceil(exact)));
        pane.phase = m_playback.isByLine() ? m_playback.phase()
                                           : static_cast<float>(1 - (std::ceil(exact) - exact));
    }
}

bool SearchPanes::showsRealCode() const {
    return m_language != Language::Pseudocode && allows(Command::NextLanguage);
}

} // namespace turtlemaze
