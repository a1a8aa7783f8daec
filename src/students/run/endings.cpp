#include "students/run/endings.hpp"

#include "students/run/source_lines.hpp"

namespace turtlemaze {

/// "line 12 of solver.py, "found = ...""
static std::string describePlace(const Execution& execution) {
    const Fault& fault = execution.fault;
    const std::vector<std::string> lines = linesOfSource(execution.textOf(fault.file));
    std::string place = describeLine(fault.line, fault.file, execution);
    if (fault.line <= std::ssize(lines))
        place +=
            fmt::format(" ({})", trimmed(std::string_view(lines[fault.line - 1]).substr(0, 160)));
    return printable(place);
}

static Mishap crashOf(const Fault& fault, const std::optional<Crash>& printed,
                      std::string_view place) {
    // An abort or an exit status says less than what the program printed just before it.
    const Crash crash = printed && !fault.isTooDeep && fault.words.find(':') == std::string::npos
                            ? *printed
                            : Crash{kindOfCrash(fault.words), '"' + printable(fault.words) + '"'};
    return {fault.isOfSurroundings || fault.isOutOfAnswers ? Mishap::Lacked
            : fault.isTooDeep                              ? Mishap::TooDeep
                                                           : crash.kind,
            fmt::format("The program crashed, with {}{}.", crash.words, place)};
}

std::optional<Mishap> mishapOf(const Execution& execution, const std::optional<Crash>& printed) {
    const Fault& fault = execution.fault;
    const std::string place = fault.line > 0 ? " at " + describePlace(execution) : "";
    if (execution.ending == Ending::Finished)
        return std::nullopt;
    if (execution.ending == Ending::Crashed)
        return crashOf(fault, printed, place);
    if (execution.ending != Ending::NotBuilt)
        return Mishap{execution.ending == Ending::TimedOut ? Mishap::TimedOut : Mishap::TooLong,
                      fmt::format("{}, and was stopped{}.", fault.words, place)};
    if (fault.isOfSurroundings)
        return Mishap{Mishap::NotRun, printable(fault.words)};
    return Mishap{Mishap::NotRun, fmt::format("{}{}: {}",
                                              execution.program.language == Program::Python
                                                  ? "Python cannot read it"
                                                  : "The compiler stops",
                                              place, printable(fault.words))};
}

Mishap mishapOf(const TraceFault& fault) {
    if (fault.outside)
        return {Mishap::OffEdge,
                fmt::format("It walks off the edge of the maze, to {}.", toString(*fault.outside))};
    return {Mishap::BadEvent, "One of its events cannot be: " + fault.diagnostic().worded()};
}

bool endsInSearch(const Trace& trace, const Maze& maze, bool tellsReturns) {
    std::size_t openCalls = 0;
    bool wasOnGoal = false;
    bool goesOnFromGoal = false;
    bool hasPath = false;
    trace.forEachFrom({}, [&](Event event, std::size_t) {
        const Event::Kind kind = event.kind();
        openCalls += kind == Event::Call ? 1 : 0;
        openCalls -= kind == Event::ReturnTrue || kind == Event::ReturnFalse ? 1 : 0;
        hasPath = hasPath || kind == Event::Path;
        if (wasOnGoal && (kind == Event::Push || (arrivals.has(kind) && kind != Event::Move)))
            goesOnFromGoal = true;
        if ((kind == Event::Call || kind == Event::Pop) && maze.isGoal(event.square()))
            wasOnGoal = true;
        return true;
    });
    return (tellsReturns && openCalls > 0) ||
           (goesOnFromGoal && !hasPath && !trace.narration.shape.uses(Channel::FromGoal));
}

std::string_view likelyCauseOfEnding(const Execution& execution) {
    if (execution.ending == Ending::TimedOut || execution.ending == Ending::TooLong)
        return " It may be caught in an endless loop. If it asks questions, pipe in the answers, "
               "down to the one that quits.";
    if (execution.fault.isOutOfAnswers)
        return " If it asks questions, pipe in the answers, down to the one that quits.";
    return "";
}

} // namespace turtlemaze
