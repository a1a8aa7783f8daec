#include "app/state/modes/program_mode.hpp"

#include "app/actions/handle.hpp"
#include "search/running.hpp"

#include <algorithm>
#include <utility>
#include <variant>

namespace turtlemaze {

namespace {

/// The pane may hold the search that a run was taken for, which says nothing of the next run.
Method methodAskedFor(const AgreedProgram& agreed, const SearchPanes& panes) {
    Method method = panes.selected().method;
    if (agreed.mayInferSearch)
        method.search = Method().search;
    return method;
}

} // namespace

ProgramMode::ProgramMode(AgreedProgram agreed, Workspace& space)
    : m_agreed(std::move(agreed)), m_sources{{m_agreed.program.file}} {
    start(nullptr, space);
}

void ProgramMode::start(std::shared_ptr<const Execution> earlier, Workspace& space) {
    m_maze = space.panes.maze();
    m_attempt.reset();
    m_findingReference.cancel();
    m_reference.reset();
    m_testing.cancel();
    m_test.reset();
    m_talkScroll = 0;
    const Document& document = space.openMaze.document();
    Assignment assignment{document.source.name, m_maze, methodAskedFor(m_agreed, space.panes),
                          document.file.floor, document.file.format};
    if (m_maze == document.file.maze) {
        assignment.fileBytes = isForeign(assignment.format) ? document.source.bytes : nullptr;
        assignment.file = assignment.fileBytes ? document.source.name : document.source.path;
    }
    Narration waiting;
    waiting.label = waiting.shortLabel = m_agreed.program.name;
    space.panes.awaitRecording(std::move(waiting));
    m_running.ask(space.out.effects,
                  effect::RunProgram{m_agreed.program, assignment, m_agreed.options,
                                     m_agreed.mayInferSearch, std::move(earlier)});
}

void ProgramMode::receive(action::Reply& reply, Workspace& space) {
    if (std::optional<Attempt> attempt = m_running.take(reply)) {
        m_attempt = std::move(attempt);
        m_findingReference.compute(
            space.out.effects,
            [maze = m_maze, method = m_attempt->run.report.method](Progress& progress) {
                return Replay(recordingOf(maze, traceOf(*maze, method, progress), progress));
            });
    }
    if (std::optional<Replay> reference = m_findingReference.take(reply)) {
        show(std::move(*reference), space.panes);
        if (run()->report.passes())
            startTest(space);
    }
    if (std::optional<TestResult> test = m_testing.take(reply))
        m_test = std::move(test);
}

void ProgramMode::startTest(Workspace& space) {
    const Document& document = space.openMaze.document();
    const TestPlan plan{run()->method, false,
                        std::make_shared<const Example>(
                            Example{document.source.name, document.file,
                                    document.source.bytes ? *document.source.bytes : ""})};
    m_testing.ask(space.out.effects, effect::TestProgram{m_agreed.program, plan,
                                                         document.source.path, m_agreed.options});
}

void ProgramMode::show(Replay reference, SearchPanes& panes) {
    m_reference = std::move(reference);
    // Those that it has only now been seen to use are watched from here on.
    for (const auto& source : m_attempt->execution->sources)
        if (std::ranges::count(m_sources, source.path, &WatchedFile::path) == 0)
            m_sources.push_back({source.path});
    panes.setRecording(m_attempt->run.recording);
    if (std::exchange(m_agreed.startsPaused, false))
        panes.playback().pause();
    m_showsReference = false;
    m_sourceScroll.reset();
}

void ProgramMode::followUp(Workspace& space) {
    // A new maze, search or rule puts a search of ours into the pane.
    if (space.panes.selected().narration.isOwn)
        start(run() != nullptr && m_maze == space.panes.maze() ? m_attempt->execution : nullptr,
              space);
    else if (reference() != nullptr && space.panes.isReady())
        syncReference(space.panes);
}

void ProgramMode::syncReference(const SearchPanes& panes) {
    const Recording& recording = m_reference->recording();
    const Report& report = run()->report;
    std::size_t step = recording.stepWhenExplored(panes.selected().replay->board().explored);
    // Where the student goes wrong, it takes the square that was expected.
    if (isAtWrongStep(panes) && report.firstWrongStep)
        step =
            recording.stepOfVisit(std::min(report.agreed.size(), recording.trace().expanded) + 1);
    else if (isAtWrongStep(panes) || panes.isAtEnd())
        step = recording.lastStep();
    m_reference->seek(step);
}

void ProgramMode::notice(const action::FileChanged& change, Workspace& space) {
    const auto source = std::ranges::find(m_sources, change.path, &WatchedFile::path);
    if (source != m_sources.end() && std::exchange(source->known, change.stamp) != change.stamp)
        start(nullptr, space);
}

bool ProgramMode::takeKey(KeyPress press, Workspace& space) {
    if (press.key == keys::Escape && isRunning()) {
        m_running.cancel();
        m_findingReference.cancel();
    } else if (press.key == keys::Escape && m_showsReference) {
        m_showsReference = false;
    } else if (press.key == 'w' && run() != nullptr) {
        const std::optional<std::size_t> wrong = run()->wrongStep;
        m_showsReference = !m_showsReference || (wrong && !isAtWrongStep(space.panes));
        if (wrong && m_showsReference)
            space.panes.playback().seek(*wrong);
    } else if (press.key == 'n' && m_test && m_test->verdict == TestResult::Wrong) {
        space.library.opener().reopen(
            MazeSource::fromBytes("smallest-" + m_test->mazeName, m_test->mazeText),
            m_test->readOptions, Opened::Cause::Asked, space.out.effects);
    } else {
        return false;
    }
    return true;
}

bool ProgramMode::take(const Action& action, Workspace& space) {
    if (std::holds_alternative<action::ChooseSearch>(action))
        m_agreed.mayInferSearch = false;
    return handle(
               action, [&](const action::FileChanged& change) { notice(change, space); },
               [&](const action::StartProgram& again) {
                   m_agreed.program = again.program;
                   m_agreed.options.input = again.answers;
                   start(nullptr, space);
               },
               [&](SourceScroll scroll) { m_sourceScroll = scroll; },
               [&](action::ScrollTalk scroll) { m_talkScroll = scroll.linesBack; }) ||
           Mode::take(action, space);
}

void ProgramMode::restart(Workspace& space) {
    if (run() != nullptr)
        space.panes.restart();
    else if (!isRunning())
        start(nullptr, space);
}

void ProgramMode::leave(Workspace& space) {
    space.panes.setMethod(methodAskedFor(m_agreed, space.panes));
}

std::string ProgramMode::titleState(const SearchPanes& panes) const {
    if (isRunning())
        return "exploring";
    if (run() != nullptr && panes.isAtEnd() && run()->ending != Ending::Finished)
        return std::string(nameOf(run()->ending));
    return Mode::titleState(panes);
}

bool ProgramMode::isAtWrongStep(const SearchPanes& panes) const {
    return run() != nullptr && panes.isReady() &&
           run()->wrongStep == panes.selected().replay->step();
}

} // namespace turtlemaze
