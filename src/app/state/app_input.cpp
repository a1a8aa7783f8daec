#include "app/actions/handle.hpp"
#include "app/state/app.hpp"
#include "search/narration/listing_program.hpp"

#include <utility>
#include <variant>

namespace turtlemaze {

void App::apply(const Action& action) {
    Effects& effects = m_space.out.effects;
    m_isTouched |=
        std::holds_alternative<KeyPress>(action) || std::holds_alternative<Command>(action) ||
        std::holds_alternative<action::ChooseSearch>(action) ||
        std::holds_alternative<action::Zoom>(action) ||
        std::holds_alternative<action::Pan>(action) || std::holds_alternative<action::Seek>(action);
    if (handle(
            action, [&](KeyPress press) { pressKey(press); },
            [&](Command command) { run(command); }, [&](Answer chosen) { answer(chosen); },
            [&](action::DismissBanner) { m_space.out.messages.banner.reset(); },
            [&](const action::Export& request) { exportSearch(request); },
            [&](action::Tick tick) { advance(tick.seconds); },
            [&](action::ReportProgress report) { effects.note(report); },
            [&](const action::FileChanged& change) { notice(change); },
            [&](const action::Fail& failure) {
                m_space.out.messages.announce(Banner::Kind::Failure, failure.title, {failure.why});
            },
            [&](const action::StartProgram& start) { startProgram(start); },
            [&](action::Close close) { m_space.openMaze.putAway(close.wasForced, effects); }))
        return;
    // A click on anything else ends the typing of a number.
    if (std::holds_alternative<Brush>(action) || std::holds_alternative<action::GiveRole>(action) ||
        std::holds_alternative<action::BeginStroke>(action))
        m_overlays.typing().cancel();
    // The first part that has a use for it keeps it.
    if (!m_overlays.take(action) && !m_display.take(action) &&
        !m_space.library.take(action, libraryContext()) && !takeLessonAction(action) &&
        !m_space.panes.take(action))
        m_modes.take(action, m_space);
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
        return apply(action::OpenFromGallery{m_space.library.gallery().selected()});
    if (overlay == Overlay::Gallery && !press.ctrl && m_space.library.gallery().takeKey(press))
        return;
    if (m_overlays.typing().wants(press, overlay == Overlay::Generate)) {
        if (const std::optional<Action> typed =
                m_overlays.typing().take(press, m_space.library.recipe()))
            apply(*typed);
        return;
    }
    if (overlay == Overlay::None && press == KeyPress{keys::Tab} && isOn(Command::Edit))
        return apply(action::TypeInto{action::TypeInto::BrushCost});
    if (overlay == Overlay::None && press == KeyPress{keys::Enter} && m_space.openMaze.isInDoubt())
        return apply(action::ChooseReading{0});
    if (overlay == Overlay::None && !press.ctrl && m_modes.current().takeKey(press, m_space))
        return;
    if (takeLessonKey(press))
        return;
    if ((overlay == Overlay::Help || overlay == Overlay::Keys) &&
        (press.key == keys::PageDown || press.key == keys::PageUp))
        return run(overlay == Overlay::Help ? Command::Keys : Command::Help);
    if (const std::optional<int> digit = digitOf(press)) {
        if (overlay != Overlay::Rules)
            m_overlays.close();
        const bool staysPaused = isOn(Command::Present) && !m_space.panes.playback().isPlaying();
        apply(action::ChooseSearch{static_cast<std::size_t>(*digit - 1)});
        if (staysPaused)
            m_space.panes.playback().pause();
    } else if (const CommandInfo* info = commandFor(press)) {
        run(info->command);
    }
}

void App::run(Command command) {
    if (command == Command::Save && scoreSheet())
        command = Command::SaveResult;
    if (command == Command::Restart && lessonPage() != nullptr)
        return showLessonPage();
    if (!isEnabled(command))
        return;
    // Every part hears of it.
    m_overlays.run(command);
    m_display.run(command, m_space.out);
    m_space.openMaze.run(command, m_space.out);
    m_space.library.run(command, libraryContext());
    m_space.panes.run(command);
    m_modes.run(command, m_space);

    if (command == Command::Leave)
        escape();
    else if (command == Command::Lesson)
        goToLesson();
    else if (command == Command::SaveResult)
        m_space.openMaze.saveResult(*scoreSheet(), m_space.out.effects);
    else if (command == Command::FullScreen)
        m_space.out.effects.add(effect::ToggleFullScreen{});
    else if (command == Command::CopyFlags)
        copy(flagsLine(openMaze().document().options), "Copied.");
    else if (command == Command::CopyListing)
        copy(textOfListing(panes().selected().narration, panes().language()),
             panes().showsRealCode() ? "Copied, inside a whole program that runs it." : "Copied.");
}

void App::startProgram(const action::StartProgram& start) {
    m_runOptions.input = start.answers;
    m_overlays.close();
    m_space.library.dropQuestion();
    if (isOn(Command::OpenProgram))
        m_modes.take(start, m_space);
    else
        accept({.program = start.program});
}

void App::copy(std::string text, std::string remark) {
    m_space.out.effects.add(effect::WriteClipboard{std::move(text)});
    m_space.out.messages.remark(std::move(remark));
}

// One thing at a time, from the front of the window to the back.
void App::escape() {
    if (question())
        return answer(Answer::Cancel);
    if (m_overlays.typing().cancel())
        return;
    if (m_overlays.current() != Overlay::None && !busy())
        return m_overlays.close();
    if (m_space.openMaze.saver().progressToShow())
        return m_space.openMaze.cancelWriting();
    if (m_space.library.stopPicking())
        return;
    if (m_space.library.opener().isBusy()) {
        m_space.library.opener().cancel();
        return m_space.out.messages.remark("Opening was cancelled.");
    }
    if (m_space.panes.isSearching() && mode().showsSearch())
        return m_space.panes.cancelSearches();
    if (isOn(Command::Present))
        return m_display.appearance().togglePresenting();
    if (lessonPage() == nullptr && m_modes.leave(m_space))
        return;
    if (!messages().banner && !isOn(Command::Symbols)) {
        m_isWelcoming = false;
        if (m_course.isOpen())
            closeLesson();
    }
    m_space.out.messages.banner.reset();
    m_space.library.hideSymbols();
}

void App::answer(Answer answer) {
    if (m_space.openMaze.question())
        m_space.openMaze.answer(answer, m_space.out.effects);
    else
        accept(m_space.library.answer(answer));
}

void App::exportSearch(const action::Export& action) {
    m_overlays.close();
    if (!isEnabled(Command::Export))
        return;
    const Replay& replay = *m_space.panes.selected().replay;
    ExportRequest request{action.kind, replay.sharedRecording(),
                          m_space.openMaze.document().source.name,
                          &m_display.appearance().palette(), isOn(Command::Frontier)};
    const bool isPicture = action.kind != ExportKind::Csv && action.kind != ExportKind::Trace;
    request.value = isPicture ? m_display.value() : std::nullopt;
    request.showsTree = isPicture && isOn(Command::Tree) && isEnabled(Command::Tree);
    request.language = m_space.panes.language();
    for (std::size_t pane = 0; pane < m_space.panes.paneCount() && m_space.panes.isComparing();
         ++pane)
        request.compared.push_back(m_space.panes.pane(pane).replay->sharedRecording());
    if (action.range)
        request.range = action.range;
    else if (isPicture && action.kind != ExportKind::Gif)
        request.step = m_space.panes.playback().position();
    m_space.openMaze.exportSearch(request, m_space.out.effects);
}

} // namespace turtlemaze
