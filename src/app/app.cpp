#include "app/app.hpp"

#include "students/listing_program.hpp"

namespace turtlemaze {

App::App(Launch launch)
    : m_display({std::move(launch.settingsFolder), launch.desktopScale}, m_messages),
      m_openMaze(std::move(launch.document), launch.stateFolder, m_messages),
      m_library(
          m_openMaze, m_messages,
          [this] {
              return mode().assignment().value_or(
                  m_library.assignmentWith(m_panes.selected().method));
          },
          std::move(launch.newSeed)),
      m_panes(m_openMaze.maze(), launch.method, launch.speed),
      m_modes({m_panes, m_openMaze, m_library.opener(), m_messages}),
      m_runOptions(launch.runOptions) {
    Opened opened;
    try {
        m_display.appearance().recall();
    } catch (const Error& failure) {
        opened.problems.push_back(failure.diagnostic());
    }
    if (const Document& document = m_openMaze.document(); document.recording) {
        m_panes.setRecording(document.recording);
        opened.review = reviewOfSavedTrace(document, launch.method);
    }
    introduce(std::move(opened));
    if (!launch.moreMazes.empty()) {
        m_library.gallery().add(launch.moreMazes);
        m_messages.remark(fmt::format("{} are in the gallery: press M.",
                                      counted(launch.moreMazes.size() + 1, "file")));
    }
    if (launch.solver)
        m_modes.startProgram({*launch.solver, m_runOptions, !launch.namesSearch, launch.paused});
    if (launch.paused)
        m_panes.playback().pause();
    if (!launch.folder.empty()) {
        m_library.opener().openFirstOf({launch.folder}, launch.folderOptions, std::nullopt);
        m_opensPaused = launch.paused;
    }
    update(action::Resize{m_display.appearance().preferredPixels()});
}

bool App::update(const Action& action) {
    const bool isTick = std::holds_alternative<action::Tick>(action);
    const bool wasWorking = isWorking();
    const std::size_t position = m_panes.playback().position();
    m_hasChanged = !isTick;
    m_display.setFocus(mode().focus());
    attempt([&] { apply(action); });
    m_library.gallery().fitTo(m_display.appearance().size());
    // Only work that this very action has started is worth a wait.
    collect(isTick || wasWorking ? std::chrono::milliseconds() : briefWait);
    if (m_panes.playback().position() != position && !isOn(Command::Symbols))
        m_display.scrollListToTop();
    return m_hasChanged;
}

void App::apply(const Action& action) {
    if (handle(
            action, [&](action::Tick tick) { advance(tick.seconds); },
            [&](KeyPress press) { pressKey(press); }, [&](Command command) { run(command); },
            [&](Answer chosen) { answer(chosen); },
            [&](const action::Fail& failure) { throw Error(failure.why); },
            [&](action::DismissBanner) { m_messages.banner.reset(); },
            [&](const action::Export& request) { exportSearch(request); }))
        return;
    // A click on anything else ends the typing of a number.
    if (std::holds_alternative<Brush>(action) || std::holds_alternative<action::GiveRole>(action) ||
        std::holds_alternative<action::BeginStroke>(action))
        m_overlays.typing().cancel();
    for (Part* part : m_parts)
        if (part->take(action))
            return;
}

bool App::isEnabled(Command command) const {
    return std::ranges::all_of(m_parts, [&](const Part* part) { return part->allows(command); });
}

bool App::isOn(Command command) const {
    return std::ranges::any_of(m_parts, [&](const Part* part) { return part->isOn(command); });
}

void App::run(Command command) {
    if (!isEnabled(command))
        return;
    for (Part* part : m_parts)
        part->run(command);
    if (command == Command::Leave)
        escape();
    else if (command == Command::Paste)
        m_effects.push_back(Effect::ReadClipboard);
    else if (command == Command::FullScreen)
        m_effects.push_back(Effect::ToggleFullScreen);
    if (command == Command::CopyFlags) {
        m_effects.push_back(Effect::CopyFlags);
        m_messages.remark("Copied.");
    }
    if (command == Command::CopyListing) {
        m_effects.push_back(Effect::CopyListing);
        m_messages.remark(m_panes.showsRealCode() ? "Copied, inside a whole program that runs it."
                                                  : "Copied.");
    }
}

// From the front of the window to the back: a question, a pop-up, the mode, and then the hotkeys.
void App::pressKey(KeyPress press) {
    if (question()) {
        if (const std::optional<Answer> chosen = question()->answerFor(press))
            answer(*chosen);
        return;
    }
    const Overlay overlay = m_overlays.current();
    if (overlay == Overlay::Gallery && press == KeyPress{keys::Enter})
        return apply(action::OpenFromGallery{m_library.gallery().selected()});
    if (overlay == Overlay::Gallery && !press.ctrl && m_library.gallery().takeKey(press))
        return;
    if (m_overlays.typing().wants(press, overlay == Overlay::Generate)) {
        if (const std::optional<Action> typed = m_overlays.typing().take(press, m_library.recipe()))
            apply(*typed);
        return;
    }
    if (overlay == Overlay::None && press == KeyPress{keys::Tab} && isOn(Command::Edit))
        return apply(action::TypeInto{action::TypeInto::BrushCost});
    if (overlay == Overlay::None && press == KeyPress{keys::Enter} && m_openMaze.isInDoubt())
        return apply(action::ChooseReading{0});
    if (overlay == Overlay::None && !press.ctrl && m_modes.current().takeKey(press))
        return;
    if (const std::optional<int> digit = digitOf(press)) {
        if (overlay != Overlay::Rules)
            m_overlays.close();
        const bool staysPaused = isOn(Command::Present) && !m_panes.playback().isPlaying();
        apply(action::ChooseSearch{static_cast<std::size_t>(*digit - 1)});
        if (staysPaused)
            m_panes.playback().pause();
    } else if (const CommandInfo* info = commandFor(press)) {
        run(info->command);
    }
}

// One thing at a time, in the same order.
void App::escape() {
    if (question())
        return answer(Answer::Cancel);
    if (m_overlays.typing().cancel())
        return;
    if (m_overlays.current() != Overlay::None && !busy())
        return m_overlays.close();
    if (m_openMaze.saver().progressToShow())
        return m_openMaze.cancelWriting();
    if (m_library.stopPicking())
        return;
    if (m_library.opener().isBusy()) {
        m_library.opener().cancel();
        return m_messages.remark("Opening was cancelled.");
    }
    if (m_panes.isSearching() && mode().showsSearch())
        return m_panes.cancelSearches();
    if (isOn(Command::Present))
        return m_display.appearance().togglePresenting();
    if (m_modes.leave())
        return;
    m_messages.banner.reset();
    m_library.hideSymbols();
}

void App::answer(Answer answer) {
    if (m_openMaze.question())
        m_openMaze.answer(answer);
    else
        accept(m_library.answer(answer));
}

void App::exportSearch(const action::Export& action) {
    m_overlays.close();
    if (!isEnabled(Command::Export))
        return;
    const Replay& replay = *m_panes.selected().replay;
    ExportRequest request{action.kind, replay.sharedRecording(), m_openMaze.document().source.name,
                          &m_display.appearance().palette(), isOn(Command::Frontier)};
    const bool isPicture = action.kind != ExportKind::Csv;
    request.value = isPicture ? m_display.value() : std::nullopt;
    request.showsTree = isPicture && isOn(Command::Tree) && isEnabled(Command::Tree);
    request.language = m_panes.language();
    for (std::size_t pane = 0; pane < m_panes.paneCount() && m_panes.isComparing(); ++pane)
        request.compared.push_back(m_panes.pane(pane).replay->sharedRecording());
    if (action.range)
        request.range = action.range;
    else if (action.kind != ExportKind::Gif && action.kind != ExportKind::Csv)
        request.step = m_panes.playback().position();
    m_openMaze.exportSearch(request);
}

void App::advance(double seconds) {
    m_hasChanged |= m_panes.advance(seconds);
    m_hasChanged |= m_modes.current().advance(seconds);
    m_display.setFocus(mode().focus());
    m_hasChanged |= m_display.advance(seconds);
    m_hasChanged |= m_messages.advance(seconds);
    m_hasChanged |= busy().has_value();
    if (Opener& opener = m_library.opener();
        !opener.isBusy() && m_openMaze.noticeChangeOnDisk(seconds))
        opener.reopen(m_openMaze.document().source, m_openMaze.document().options,
                      Opened::Cause::FileChanged);
}

bool App::isWorking() const {
    return m_library.opener().isBusy() || m_openMaze.saver().isBusy() || m_panes.isSearching();
}

void App::settle() {
    while (isWorking() || m_panes.isFindingValues() || mode().isWorking() ||
           m_library.isAskingForFiles() || (isOn(Command::Gallery) && m_library.gallery().isBusy()))
        collect(briefWait);
}

// In the order in which one result leads to the next, so that a small maze is read, searched and
// shown within one frame.
void App::collect(std::chrono::milliseconds patience) {
    attempt([&] {
        if (m_openMaze.adoptEdits())
            m_modes.showOpenMaze();
        if (std::optional<Opened> opened = m_library.collect(patience))
            accept(std::move(*opened));
        if (isOn(Command::Gallery))
            m_hasChanged |=
                m_library.gallery().makeThumbnails(m_display.appearance().palette(), patience);
    });
    attempt([&] {
        const std::optional<SaveTask> written = m_openMaze.collect(patience);
        m_hasChanged |= written.has_value();
        if (written && written->maze && !written->path.empty())
            m_library.gallery().add({MazeSource::fromFile(written->path)});
    });
    attempt([&] {
        if (std::optional<Departure> departure = m_openMaze.takeAllowedDeparture())
            departure->next ? show(std::move(*departure->next)) : m_effects.push_back(Effect::Quit);
    });
    attempt([&] { m_openMaze.keepRecoveryCopy(); });
    attempt([&] {
        m_hasChanged |= m_panes.collect(patience);
        m_hasChanged |= m_modes.current().collect(patience);
        m_panes.syncReplays();
        if (wantsValues() || m_panes.isFindingValues())
            m_hasChanged |= m_panes.findValues(patience);
    });
    if (mode().isOver())
        m_modes.leave();
}

void App::accept(Opened opened) {
    m_hasChanged = true;
    if (opened.cause == Opened::Cause::Asked || opened.cause == Opened::Cause::Corrected)
        m_overlays.close();
    if (m_library.lacksAssignment() && (opened.review || opened.program)) {
        opened.review.reset();
        if (!opened.document)
            throw Error("Choose how {} is to be read first, and then open this again.",
                        m_openMaze.document().source.name);
    }
    if (opened.document) {
        m_openMaze.askToDepart({std::move(opened)});
    } else if (opened.program) {
        m_messages.banner.reset();
        m_modes.startProgram(
            {*opened.program, m_runOptions, m_panes.selected().method.search == Method().search});
    } else if (opened.review) {
        m_messages.banner.reset();
        m_display.camera().fit();
        m_modes.startReview(std::move(*opened.review));
    }
}

void App::show(Opened opened) {
    // A file that comes back edited keeps the view that the user has set up for it.
    if (!opened.document->isVersionOf(m_openMaze.document())) {
        m_display.camera().fit();
        m_panes.playback().forgetSpeed();
    }
    m_openMaze.replace(std::move(*opened.document), opened.cause);
    m_modes.showOpenMaze(m_openMaze.document().recording);
    if (std::exchange(m_opensPaused, false))
        m_panes.playback().pause();
    introduce(std::move(opened));
}

void App::introduce(Opened opened) {
    m_library.introduce(std::move(opened));
    if (m_openMaze.isInDoubt() && isOn(Command::Present))
        m_display.appearance().togglePresenting(); // which has no room for the question
    if (m_openMaze.document().awaitsPick() && !isOn(Command::Gallery))
        run(Command::Gallery);
}

void App::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception&) {
        m_messages.announce(Banner::Kind::Failure, "That did not work", {caughtDiagnostic()});
        m_hasChanged = true;
    }
}

std::optional<Busy> App::busy() const {
    if (const std::optional<double> fraction = m_library.opener().progressToShow())
        return Busy{m_overlays.current() == Overlay::Generate ? "Generating" : "Reading the maze",
                    *fraction};
    if (const std::optional<double> fraction = m_openMaze.saver().progressToShow())
        return Busy{"Writing the file", *fraction};
    if (const std::optional<double> fraction = m_panes.progressToShow())
        return Busy{"Searching", *fraction};
    return std::nullopt;
}

std::string App::listingToCopy() const {
    return textOfListing(m_panes.selected().narration, m_panes.language());
}

std::string App::title() const {
    return fmt::format("{} — {} — {}", m_openMaze.document().source.name,
                       m_panes.selected().narration.label, mode().titleState());
}

} // namespace turtlemaze
