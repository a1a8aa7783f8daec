#include "app/app.hpp"

#include "replay/sentence.hpp"
#include "support/error.hpp"

namespace turtlemaze {

App::App(Launch launch)
    : m_document(std::move(launch.document)), m_editor(m_document.file.maze),
      m_stage(m_document.file.maze, launch.method, launch.speed),
      m_screen(std::move(launch.settingsFolder), launch.desktopScale), m_launchSpeed(launch.speed) {
    std::vector<std::string> problems;
    try {
        m_screen.recall();
    } catch (const Error& failure) {
        problems.push_back(explain(failure));
    }
    showNotes(std::move(problems));
    if (m_document.stamp)
        m_gallery.add({m_document.source});
    if (launch.paused)
        m_stage.playback().pause();
    if (!launch.folder.empty()) {
        m_opener.openFirstOf({launch.folder}, launch.folderOptions);
        m_opensPaused = launch.paused;
    }
    update(action::Resize{m_screen.preferredPixels()});
}

bool App::update(const Action& action) {
    const bool isTick = std::holds_alternative<action::Tick>(action);
    const bool wasBusy = m_opener.isBusy() || m_saver.isBusy() || m_stage.isSearching();
    const std::size_t position = m_stage.playback().position();
    m_hasChanged = !isTick;
    try {
        std::visit([this](const auto& alternative) { this->handle(alternative); }, action);
    } catch (const std::exception& failure) {
        report(failure);
    }
    collect(isTick || wasBusy ? std::chrono::milliseconds() : briefWait);
    if (m_stage.playback().position() != position)
        m_listScroll = 0;
    return m_hasChanged;
}

void App::settle() {
    while (m_opener.isBusy() || m_saver.isBusy() || m_stage.isSearching() ||
           (m_overlay == Overlay::Gallery && m_gallery.isBusy()))
        collect(briefWait);
}

void App::collect(std::chrono::milliseconds patience) {
    try {
        if (std::optional<std::vector<std::filesystem::path>> chosen = m_openDialog.poll();
            chosen && !chosen->empty())
            m_opener.openFirstOf(std::move(*chosen), {}, exercise());
        if (std::optional<Opened> opened = m_opener.collect(patience))
            accept(std::move(*opened));
        if (const std::optional<SaveTask> saved = m_saver.collect(patience))
            finishSaving(*saved);
        m_hasChanged |= m_stage.collect(patience);
        if (m_review && m_stage.isReady() && std::exchange(m_reviewNeedsCue, false)) {
            const std::size_t stop = m_review->stopOn(m_stage.selected().board->recording());
            m_review->report.isList ? m_stage.playback().playTo(stop, 10)
                                    : m_stage.playback().seek(stop);
        }
        if (m_isEditing) // the editor shows the result, live
            m_stage.playback().seek(Playback::theEnd);
        if (m_drive)
            m_hasChanged |= m_drive->advance(0, patience);
        if (m_isPredicting && !m_quiz && m_stage.isReady())
            m_quiz.emplace(*m_stage.selected().board, m_stage.playback());
        if (m_overlay == Overlay::Gallery)
            m_hasChanged |= m_gallery.makeThumbnails(m_screen.palette(), patience);
        m_stage.syncBoards();
    } catch (const std::exception& failure) {
        report(failure);
    }
}

void App::report(const std::exception& failure) {
    if (!m_question) // a save that failed must not be followed by what it was to make safe
        m_afterSaving.reset();
    m_messages.banner = Banner{true, "That did not work", {explain(failure)}};
    m_hasChanged = true;
}

void App::handle(action::Tick action) {
    Playback& playback = m_stage.playback();
    if (m_stage.isReady() && playback.isMoving()) {
        playback.advance(action.seconds);
        m_stage.syncBoards(); // before the camera looks for the turtle
        m_hasChanged = true;
    }
    if (m_quiz)
        m_quiz->notice(playback);
    if (m_drive)
        m_hasChanged |= m_drive->advance(action.seconds);
    m_hasChanged |= m_camera.follow(turtlePosition(), action.seconds);
    m_hasChanged |= m_messages.advance(action.seconds);
    m_hasChanged |= busy().has_value();
    if (!m_saver.isBusy() && !m_question)
        m_opener.watch(m_document, action.seconds);
}

void App::handle(action::Resize action) {
    m_screen.resize(action.pixels);
    m_gallery.fitTo(m_screen.size());
}

void App::handle(action::ChooseSearch action) {
    if (action.index >= allSearches().size())
        return;
    endReview();
    m_drive.reset();
    m_quiz.reset();
    m_stage.setMethod({&allSearches()[action.index], m_stage.selected().method.rules});
    forgetHandOver();
}

void App::handle(const action::SetRules& action) {
    const bool wasPaused = !m_stage.playback().isPlaying();
    const bool wasAtEnd = m_stage.playback().isAtEnd();
    m_quiz.reset();
    m_stage.setMethod({m_stage.selected().method.search, action.rules});
    // Whoever was looking at the result wants to see how the rule changes it.
    if (wasPaused)
        m_stage.playback().seek(wasAtEnd ? Playback::theEnd : 0);
}

void App::handle(action::Seek action) {
    if (isEnabled(Command::First))
        m_stage.playback().seek(action.position);
}

void App::handle(action::AddPane /*action*/) {
    if (m_stage.isComparing())
        m_stage.addPane();
}

void App::handle(action::ClickSquare action) {
    const Maze& maze = *m_stage.maze();
    if (!maze.contains(action.square))
        return;
    if (m_picking) {
        pick(action.square);
    } else if (m_drive) {
        if (manhattanDistance(m_drive->position(), action.square) == 1)
            m_drive->steer(directionTowards(m_drive->position(), action.square));
    } else if (m_quiz) {
        if (m_quiz->state() == Quiz::State::Answered)
            m_quiz->proceed(m_stage.playback());
        else
            m_quiz->answer(action.square);
    } else if (action.pane != m_stage.selectedIndex()) {
        m_stage.select(action.pane);
    } else if (m_stage.isReady() && !maze.isWall(action.square) && !m_stage.jumpTo(action.square)) {
        m_messages.remark(fmt::format("This search never explores {}.", toString(action.square)));
    }
}

Vec App::turtlePosition() const {
    if (m_drive)
        return m_drive->pose().position;
    if (m_quiz && m_quiz->cursor())
        return middleOf(*m_quiz->cursor());
    const std::optional<Moment> moment = m_stage.momentOf(m_stage.selectedIndex());
    return moment ? poseAt(*moment).position : middleOf(m_stage.maze()->start());
}

Mode App::mode() const {
    if (m_drive)
        return Mode::Drive;
    if (m_isPredicting)
        return Mode::Predict;
    if (m_isEditing)
        return Mode::Edit;
    if (m_review)
        return Mode::Review;
    return m_stage.isComparing() ? Mode::Compare : Mode::Watch;
}

std::optional<Busy> App::busy() const {
    if (const std::optional<double> fraction = m_opener.progressToShow())
        return Busy{m_overlay == Overlay::Generate ? "Generating" : "Reading the maze", *fraction};
    if (const std::optional<double> fraction = m_saver.progressToShow())
        return Busy{"Writing the file", *fraction};
    if (const std::optional<double> fraction = m_stage.progressToShow())
        return Busy{"Searching", *fraction};
    return std::nullopt;
}

std::string App::title() const {
    const Playback& playback = m_stage.playback();
    std::string state = playback.isPlaying() ? "exploring" : "paused";
    if (m_drive)
        state = "driving";
    else if (m_isEditing)
        state = "editing";
    else if (m_stage.isReady() && playback.isAtEnd())
        state = verdictOf(m_stage.selected().board->recording().trace());
    else if (m_isPredicting)
        state = "predicting";
    return fmt::format("{} — {} — {}", m_document.source.name,
                       m_stage.selected().method.search->label, state);
}

} // namespace turtlemaze
