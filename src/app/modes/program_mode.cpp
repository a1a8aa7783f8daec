#include "app/modes/program_mode.hpp"

#include "students/run/attempts.hpp"

namespace turtlemaze {

ProgramMode::ProgramMode(const ModeContext& context, AgreedProgram agreed)
    : Mode(context), m_agreed(std::move(agreed)), m_sources{m_agreed.program.file} {
    start(nullptr);
}

ProgramMode::Stamps ProgramMode::stampsNow() const {
    Stamps stamps;
    for (const std::filesystem::path& source : m_sources)
        stamps.push_back(FileStamp::of(source));
    return stamps;
}

void ProgramMode::start(std::shared_ptr<const Execution> execution) {
    if (!execution)
        m_stamps = m_lastSeen = stampsNow();
    m_maze = panes().maze();
    m_result.reset();
    m_talkBack = 0;
    const Document& document = context().openMaze.document();
    const Assignment assignment{
        document.source.name,      m_maze,
        panes().selected().method, document.file.floor,
        document.file.format,      m_maze == document.file.maze ? document.source.path : ""};
    Narration waiting;
    waiting.label = waiting.shortLabel = m_agreed.program.name;
    panes().awaitRecording(std::move(waiting));
    m_worker.start([agreed = m_agreed, assignment,
                    execution = std::move(execution)](Progress& progress) mutable {
        Checker::requireCheckable(*assignment.maze);
        auto [judged, run] = runAndJudge(agreed.program, assignment, agreed.options,
                                         agreed.mayInferSearch, progress, std::move(execution));
        Replay reference(recordingOf(
            assignment.maze, traceOf(*assignment.maze, run.report.method, progress), progress));
        return Result{std::move(judged), std::move(run), std::move(reference)};
    });
}

bool ProgramMode::collect(std::chrono::milliseconds patience) {
    // A new maze, search or rule puts a search of ours into the pane.
    if (panes().selected().narration.isOwn) {
        start(m_result && m_maze == panes().maze() ? m_result->execution : nullptr);
        return true;
    }
    std::optional<Result> result = m_worker.poll(patience);
    if (!result)
        return syncReference();
    m_result = std::move(result);
    // Those that it has only now been seen to use are watched from here on.
    for (const std::filesystem::path& source : m_result->execution->sources) {
        if (std::ranges::count(m_sources, source) == 0) {
            m_sources.push_back(source);
            m_stamps.push_back(FileStamp::of(source));
        }
    }
    panes().setRecording(m_result->run.recording);
    if (std::exchange(m_agreed.startsPaused, false))
        panes().playback().pause();
    m_showsReference = false;
    m_followed = {};
    return true;
}

bool ProgramMode::syncReference() {
    if (!m_result || !m_showsReference || !panes().isReady())
        return false;
    Replay& reference = m_result->reference;
    const Recording& recording = reference.recording();
    const Report& report = m_result->run.report;
    std::size_t step = recording.stepWhenExplored(panes().selected().replay->board().explored);
    // Where the student goes wrong, it takes the square that was expected.
    if (isAtWrongStep() && report.firstWrongStep)
        step =
            recording.stepOfVisit(std::min(report.agreed.size(), recording.trace().expanded) + 1);
    else if (isAtWrongStep() || panes().isAtEnd())
        step = recording.lastStep();
    const bool moves = step != reference.step();
    reference.seek(step);
    return moves;
}

bool ProgramMode::advance(double /*seconds*/) {
    // Two looks must agree, so that a file is not run while an editor is still writing it.
    const Stamps now = stampsNow();
    if (std::exchange(m_lastSeen, now) != now || now == m_stamps || !now.front())
        return false;
    start(nullptr);
    return true;
}

bool ProgramMode::takeKey(KeyPress press) {
    if (press.key == keys::Escape && m_worker.isBusy()) {
        m_worker.cancel();
    } else if (press.key == keys::Escape && m_showsReference) {
        m_showsReference = false;
    } else if (press.key == 'w' && m_result) {
        const std::optional<std::size_t> wrong = m_result->run.wrongStep;
        m_showsReference = !m_showsReference || (wrong && !isAtWrongStep());
        if (wrong && m_showsReference)
            panes().playback().seek(*wrong);
    } else {
        return false;
    }
    return true;
}

bool ProgramMode::take(const Action& action) {
    return handle(
               action, [&](action::ScrollSource scroll) { m_sourceScroll = scroll.row; },
               [&](action::ScrollTalk scroll) { m_talkBack = scroll.linesBack; }) ||
           Mode::take(action);
}

bool ProgramMode::takeSearch(const Search& /*search*/) {
    m_agreed.mayInferSearch = false;
    return false;
}

void ProgramMode::restart() {
    if (m_result)
        panes().restart();
    else if (!m_worker.isBusy())
        start(nullptr);
}

void ProgramMode::leave() {
    panes().setMethod(panes().selected().method);
}

bool ProgramMode::isAtWrongStep() const {
    return m_result && panes().isReady() &&
           m_result->run.wrongStep == panes().selected().replay->step();
}

} // namespace turtlemaze
