#include "app/state/app.hpp"

#include <utility>
#include <variant>

namespace turtlemaze {

App::App(Launch launch, ThumbnailPainter paintThumbnail)
    : m_abilities(std::move(launch.abilities)), m_runOptions(launch.runOptions),
      m_display(launch.desktopScale),
      m_space{{},
              OpenMaze(launch.document, std::move(launch.leftBehind), !m_abilities.isWebPage),
              MazeLibrary(launch.seed, paintThumbnail,
                          m_abilities.isWebPage           ? ProgramHome::Editor
                          : launch.runOptions.isSandboxed ? ProgramHome::Sandbox
                                                          : ProgramHome::Computer),
              SearchPanes(launch.document.file.maze, launch.method, launch.speed)},
      m_modes(m_space) {
    Gallery& gallery = m_space.library.gallery();
    if (launch.document.stamp)
        gallery.add({launch.document.source});
    Opened opened;
    try {
        m_display.appearance().recall(settingsIn(launch.settings));
    } catch (const Error& failure) {
        opened.problems.push_back(failure.diagnostic());
    }
    if (launch.document.recording) {
        m_space.panes.setRecording(launch.document.recording);
        opened.review = reviewOfSavedTrace(launch.document, launch.method);
    }
    introduce(std::move(opened));
    if (!launch.moreMazes.empty()) {
        gallery.add(launch.moreMazes);
        m_space.out.messages.remark(fmt::format("{} are in the gallery: press M.",
                                                counted(launch.moreMazes.size() + 1, "file")));
    }
    if (launch.solver)
        m_modes.startProgram({*launch.solver, m_runOptions, !launch.namesSearch, launch.paused},
                             m_space);
    constexpr double newcomersPace = 3; // slow enough for each step to show its parts
    m_isWelcoming = launch.isFirstScreen;
    if (m_isWelcoming)
        m_space.panes.playback().setSpeed(newcomersPace);
    if (launch.isAssignment)
        m_space.panes.hideRealCode();
    if (launch.setup)
        setUp(*launch.setup);
    if (launch.lesson)
        beginLesson(launch.lesson, launch.lessonPage);
    if (launch.paused)
        m_space.panes.playback().pause();
    if (!launch.folder.empty()) {
        m_space.library.opener().openFiles({launch.folder}, launch.folderOptions, std::nullopt,
                                           m_space.out.effects);
        m_opensPaused = launch.paused;
    }
    followUp();
}

App::Update App::update(Action action) {
    const std::size_t position = panes().playback().position();
    m_isClosed = m_isClosed || std::holds_alternative<action::Close>(action);
    m_hasChanged = !std::holds_alternative<action::Tick>(action);
    m_display.setFocus(mode().focus(panes()));
    attempt([&] {
        if (auto* reply = std::get_if<action::Reply>(&action))
            receive(*reply);
        else
            apply(action);
    });
    if (!m_isClosed)
        followUp();
    if (panes().playback().position() != position && !isOn(Command::Symbols))
        m_display.scrollListToTop();
    return {m_space.out.effects.take(), m_hasChanged};
}

void App::advance(double seconds) {
    m_hasChanged |= m_space.panes.advance(seconds);
    constexpr double longerThanAnyGlide = 60;
    const double forGliding = panes().playback().glides() ? seconds : longerThanAnyGlide;
    m_hasChanged |= m_modes.current().advance(forGliding);
    m_display.setFocus(mode().focus(panes()));
    m_hasChanged |= m_display.advance(forGliding);
    m_hasChanged |= m_space.out.messages.advance(seconds);
}

// Each part looks whether the reply is to a task of its own. One that is to nobody's is stale.
void App::receive(action::Reply& reply) {
    m_space.out.effects.noteEnd(reply.task);
    if (std::optional<Opened> opened = m_space.library.receive(reply, libraryContext()))
        accept(std::move(*opened));
    if (const std::optional<Saved> saved = m_space.openMaze.receive(reply, m_space.out);
        saved && saved->maze)
        m_space.library.gallery().add({MazeSource::fromFile(saved->path)});
    m_space.panes.receive(reply, m_space.out.effects);
    m_modes.current().receive(reply, m_space);
}

void App::notice(const action::FileChanged& change) {
    Opener& opener = m_space.library.opener();
    if (!opener.isBusy() && m_space.openMaze.notice(change))
        opener.reopen(openMaze().document().source, openMaze().document().options,
                      Opened::Cause::FileChanged, m_space.out.effects);
    m_modes.take(change, m_space);
}

// In the order in which one change leads to the next.
void App::followUp() {
    Effects& effects = m_space.out.effects;
    attempt([&] {
        if (m_space.openMaze.adoptEdits())
            m_modes.showOpenMaze(m_space);
        if (std::optional<Departure> departure = m_space.openMaze.takeAllowedDeparture())
            departure->next ? show(std::move(*departure->next)) : effects.add(effect::Quit{});
        m_space.openMaze.keepRecoveryCopy(effects);

        if (mode().isOver(m_space))
            m_modes.leave(m_space);
        m_isWelcoming &= m_modes.isWatching() && !m_course.isOpen() && !isOn(Command::Present);
        m_space.panes.syncReplays();
        m_modes.current().followUp(m_space);
        noticePeeking();
        m_space.panes.followUp(wantsValues(), effects);

        Gallery& gallery = m_space.library.gallery();
        gallery.fitTo(m_display.appearance().size());
        if (isOn(Command::Gallery))
            gallery.makeThumbnail(m_display.appearance().palette(), effects);
        watchFiles();
    });
}

void App::watchFiles() {
    std::vector<WatchedFile> files = mode().filesToWatch();
    if (const std::optional<WatchedFile> file = openMaze().fileToWatch();
        file && !library().opener().isBusy())
        files.push_back(*file);
    if (std::exchange(m_watched, files) != files)
        m_space.out.effects.add(effect::Watch{std::move(files)});
}

void App::accept(Opened opened) {
    if (opened.cause == Opened::Cause::Asked || opened.cause == Opened::Cause::Corrected)
        m_overlays.close();
    if (m_space.library.lacksAssignment(openMaze()) && (opened.review || opened.program)) {
        opened.review.reset();
        if (!opened.document)
            throw Error("Choose how {} is to be read first, and then open this again.",
                        m_space.openMaze.document().source.name);
    }
    if (opened.lesson) {
        beginLesson(opened.lesson, 0);
    } else if (opened.document) {
        m_space.openMaze.askToDepart({std::move(opened)}, m_space.out.effects);
    } else if (opened.program) {
        m_space.out.messages.banner.reset();
        m_modes.leave(m_space); // which gives back the search that the user chose
        m_modes.startProgram({*opened.program, m_runOptions,
                              m_space.panes.selected().method.search == Method().search},
                             m_space);
    } else if (opened.review) {
        m_space.out.messages.banner.reset();
        m_display.camera().fit();
        m_modes.startReview(std::move(*opened.review), m_space);
    }
}

void App::show(Opened opened) {
    // A file that comes back edited keeps the view that the user has set up for it.
    if (!opened.document->isVersionOf(m_space.openMaze.document())) {
        m_display.camera().fit();
        m_space.panes.playback().forgetSpeed();
    }
    m_space.openMaze.replace(std::move(*opened.document), opened.cause);
    m_modes.showOpenMaze(m_space, m_space.openMaze.document().recording);
    if (std::exchange(m_opensPaused, false))
        m_space.panes.playback().pause();
    m_isWelcoming = false;
    if (opened.cause == Opened::Cause::ForLesson)
        showLessonPage();
    introduce(std::move(opened));
}

void App::introduce(Opened opened) {
    m_space.library.introduce(std::move(opened), openMaze(), m_space.out.messages);
    if (m_space.openMaze.isInDoubt() && isOn(Command::Present))
        m_display.appearance().togglePresenting(); // which has no room for the question
    if (m_space.openMaze.document().awaitsPick() && !isOn(Command::Gallery))
        run(Command::Gallery);
}

MazeLibrary::Context App::libraryContext() {
    return {openMaze(),
            mode().assignment().value_or(
                library().assignmentWith(panes().selected().method, openMaze())),
            m_space.out};
}

void App::attempt(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception&) {
        m_space.out.messages.announce(Banner::Kind::Failure, "That did not work",
                                      {caughtDiagnostic()});
        m_hasChanged = true;
    }
}

std::optional<Busy> App::busy() const {
    if (const std::optional<double> fraction = m_space.library.opener().progressToShow())
        return Busy{m_overlays.current() == Overlay::Generate ? "Generating" : "Reading the maze",
                    *fraction};
    if (const std::optional<double> fraction = m_space.openMaze.saver().progressToShow())
        return Busy{"Writing the file", *fraction};
    if (const std::optional<double> fraction = m_space.panes.progressToShow())
        return Busy{"Searching", *fraction};
    return std::nullopt;
}

bool App::isEnabled(Command command) const {
    if (command == Command::SaveResult && !scoreSheet())
        return false;
    // These would give the answer away.
    if ((movesPlayHead(command) || command == Command::Export || command == Command::Values ||
         command == Command::View) &&
        isAskingInLesson())
        return false;
    return m_abilities.offers(command) && openMaze().allows(command) &&
           library().allows(command, openMaze()) && panes().allows(command) &&
           mode().allows(command);
}

bool App::isOn(Command command) const {
    return m_overlays.isOn(command) || m_display.isOn(command) ||
           library().isOn(command, openMaze()) || m_modes.isOn(command);
}

bool App::wantsValues() const {
    return isOn(Command::Values) || isOn(Command::Tree) || mode().needsValues(panes()) ||
           isAskingInLesson();
}

const std::optional<Question>& App::question() const {
    return openMaze().question() ? openMaze().question() : library().question();
}

std::string App::title() const {
    return fmt::format(
        "{} — {} — {}", openMaze().document().source.name, panes().selected().narration.label,
        lessonPage() != nullptr ? fmt::format("lesson {} of {}", m_course.pageIndex() + 1,
                                              m_course.lesson()->pages.size())
                                : mode().titleState(panes()));
}

} // namespace turtlemaze
