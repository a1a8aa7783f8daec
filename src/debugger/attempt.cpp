#include "debugger/attempt.hpp"

#include "debugger/diagnose.hpp"
#include "debugger/source/code.hpp"
#include "students/judge/checker.hpp"
#include "students/run/retelling.hpp"
#include "students/run/source_lines.hpp"
#include "students/run/story.hpp"

#include <algorithm>
#include <utility>

namespace turtlemaze {

namespace {

/// The program's talk and marks, among the calls or pushes and pops that the launcher saw.
Story witnessedStory(const Observation& seen, const Printout& printout) {
    Story story;
    for (PrintedLine line : printout.lines()) {
        const auto isOneOfEvents = [&](std::initializer_list<std::string_view> words) {
            return std::ranges::any_of(
                words, [&](std::string_view word) { return line.text.starts_with(word); });
        };
        if (line.kind == PrintedLine::SourceLine ||
            (line.kind == PrintedLine::Event &&
             !isOneOfEvents({"@mark", "@dead", "@path", "@unmark"})))
            continue;
        line.kind = line.kind == PrintedLine::Observed ? PrintedLine::Local : line.kind;
        story.lines.push_back(line);
    }
    for (const Deed& deed : seen.deeds) {
        if (deed.kind == Deed::Return && seen.isRecursive)
            story.events.push_back({deed.isTrue ? Event::ReturnTrue : Event::ReturnFalse,
                                    deed.square, deed.printedLine, deed.value});
        else if (deed.kind == Deed::Call || deed.kind == Deed::Push || deed.kind == Deed::Pop)
            story.events.push_back({deed.kind == Deed::Call   ? Event::Call
                                    : deed.kind == Deed::Push ? Event::Push
                                                              : Event::Pop,
                                    deed.square, deed.printedLine});
    }
    return story;
}

/// The search that a trace's container stands for, where the one that was assumed has another.
Method methodSuiting(const Trace& trace, Method method) {
    const FrontierShape& shape = trace.narration.shape;
    if (method.search == Method().search && (shape == stackShape || shape == queueShape))
        method.search = &searchNamed(shape == stackShape ? "dfs" : "bfs");
    return method;
}

void useWitness(Trial& trial, const Observation& seen, bool showsAll, Progress& progress) {
    Judgement& run = trial.run;
    const Printout& printout = trial.execution->printout;
    const bool lacksEvidence = run.report.verdict == Verdict::Unreadable &&
                               (run.trace.mishaps.empty() || trial.execution->fault.isOwnExit);
    if (!seen.isWitnessed || !(showsAll || lacksEvidence) ||
        std::ranges::count(printout.lines(), PrintedLine::Observed, &PrintedLine::kind) == 0)
        return;
    ToldStory told = tell(witnessedStory(seen, printout), *run.maze, progress);
    Trace& trace = told.trace;
    trace.mishaps = run.trace.mishaps;
    const Method method =
        lacksEvidence && run.mayBeInferred ? methodSuiting(trace, run.method) : run.method;
    Checker checker(run.maze, method, progress);
    const auto reportOnTrace = [&] { return checker.check(outputOf(trace, *run.maze)); };
    if (Report report = reportOnTrace(); lacksEvidence && report.passes() && !told.fault) {
        report.warnings.emplace_back(
            "Its output shows no search, so it was judged by what it was seen to do.");
        run.report = std::move(report);
        run.method = method;
        run.wrongStep.reset();
    } else if (report.verdict != run.report.verdict) {
        // Saved, the trace must get the verdict that the run has.
        trace.isRetold = true;
        if (printout.hasEvents() || reportOnTrace().verdict != run.report.verdict)
            return;
    }
    addImpliedPath(trace, *run.maze, run.report);
    narrateRun(trace, *trial.execution, run.method, true);
    run.wrongStep = run.wrongStep ? std::optional(trace.steps) : std::nullopt;
    run.trace = std::move(trace);
}

int firstLineOfSearch(const Trial& trial) {
    const Observation seen = observe(trial);
    const Code code(*trial.execution);
    const CodeLine* header =
        seen.file.empty() ? nullptr : code.functionAt(seen.file, seen.lineInSearch).header;
    return header != nullptr ? header->number : std::max(1, seen.lineInSearch - 2);
}

} // namespace

void examine(Trial& trial, bool showsAll, Progress& progress) {
    const Observation seen = observe(trial);
    useWitness(trial, seen, showsAll, progress);
    const Verdict bySquares = trial.run.report.verdict;
    diagnose(trial, seen);
    // A saved trace holds the squares, and so must be told what only the source showed.
    if (const Report& report = trial.run.report; report.verdict != bySquares)
        trial.run.trace.mishaps.push_back(
            {report.verdict == Verdict::Wrong ? Mishap::Slipped : Mishap::Unfit,
             report.explanation});
}

Attempt debugProgram(const Execute& execute, const Assignment& assignment, bool mayBeInferred,
                     Progress& progress, const std::shared_ptr<const Execution>& earlier) {
    Trial trial = tryProgram(execute, assignment, mayBeInferred, progress, earlier);
    examine(trial, true, progress);
    Judgement& run = trial.run;
    const int firstLine = firstLineOfSearch(trial);
    SharedRecording recording = recordingOf(run.maze, std::move(run.trace), progress);
    Listing faultyFile = run.line ? listingOf(run.source, *trial.execution) : Listing();
    return {std::move(trial.execution),
            {std::move(run), std::move(recording), firstLine, std::move(faultyFile)}};
}

} // namespace turtlemaze
