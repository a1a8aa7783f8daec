#include "debugger/diagnose.hpp"

#include "debugger/plain_words.hpp"
#include "debugger/rules/slip.hpp"
#include "debugger/source/odd_line.hpp"
#include "students/reading/squares.hpp"
#include "students/run/set_up.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace turtlemaze {

namespace {

/// Whether it had its maze and all else that it needs, so that what it did can count against it.
bool hadItsChance(const Trial& trial) {
    const Fault& fault = trial.execution->fault;
    return !fault.isOfSurroundings && !fault.isOutOfAnswers && trial.execution->hasOpenedMaze &&
           !mayNotReadItsFile(*trial.execution, trial.run) &&
           std::ranges::none_of(trial.run.trace.mishaps, [](const Mishap& mishap) {
               return mishap.kind == Mishap::Unfit || mishap.kind == Mishap::NotRun;
           });
}

/// The maze with the goals that the program was judged by.
Maze asSearched(const Trial& trial) {
    const Maze& maze = *trial.run.maze;
    const bool looksForExits =
        trial.run.report.isOfExits || trial.execution->printout.kit().looksForExits;
    return looksForExits ? maze.withEnds(maze.start(), openBorderSquares(maze.terrain())) : maze;
}

/// A search that was watched from the start, and never came to its end.
bool endsInsideSearch(const Trial& trial, const Observation& seen) {
    const auto count = [&](Deed::Kind kind) {
        return std::ranges::count(seen.deeds, kind, &Deed::kind);
    };
    return seen.isWitnessed && trial.run.ending != Ending::Finished &&
           !trial.execution->fault.isOwnExit &&
           count(Deed::Return) < count(Deed::Call) + count(Deed::Loop);
}

/// Whether it had squares left to try, and had not come near the goal.
bool hadMoreToSearch(const Observation& seen, const Maze& maze) {
    std::unordered_set<Point> entered;
    for (const Deed& deed : seen.deeds)
        if ((deed.kind == Deed::Call || deed.kind == Deed::Pop) && !maze.isWall(deed.square))
            entered.insert(deed.square);
    const auto isAtGoal = [&](Point square) {
        return maze.isGoal(square) || goalNear(maze, square);
    };
    const auto leadsOn = [&](Point square) {
        return std::ranges::any_of(movesFrom(maze, square),
                                   [&](Point next) { return !entered.contains(next); });
    };
    return std::ranges::none_of(entered, isAtGoal) && std::ranges::any_of(entered, leadsOn);
}

void accept(const Slip& slip, Trial& trial, const Observation& seen) {
    Judgement& run = trial.run;
    Report& report = run.report;
    if (report.verdict != Verdict::Wrong)
        report = {.method = report.method, .agreed = report.agreed, .isList = report.isList};
    report.verdict = slip.mistake == Mistake::NotWritten ? Verdict::Unreadable : Verdict::Wrong;
    report.mistake = slip.mistake;
    report.explanation = slip.words;
    report.differences = {slip.square};
    run.wrongStep =
        seen.stepIn(run.trace, slip.deed).value_or(run.wrongStep.value_or(run.trace.steps));
    // The line of a crash stands where no other is known, unless it only gave up there.
    const Fault& fault = trial.execution->fault;
    if (slip.line != nullptr) {
        run.line = slip.line->number;
        run.source = slip.line->file->path;
    } else if (fault.isTooDeep || fault.isOwnExit || slip.mistake == Mistake::NotWritten) {
        run.line.reset();
    }
    if (run.ending == Ending::Crashed && !fault.isOwnExit)
        report.explanation += fmt::format(" Then it crashed, with \"{}\".", printable(fault.words));
    if (slip.mistake == Mistake::NotWritten) {
        report = {.mistake = slip.mistake, .explanation = slip.words, .method = report.method};
        run.wrongStep.reset();
        run.details.clear();
    }
}

} // namespace

void diagnose(Trial& trial, const Observation& seen) {
    Judgement& run = trial.run;
    Report& report = run.report;
    const bool hasChance = hadItsChance(trial);
    const Maze maze = asSearched(trial);
    if (report.verdict != Verdict::Wrong && hasChance && endsInsideSearch(trial, seen) &&
        !run.trace.mishaps.empty() && (!report.passes() || hadMoreToSearch(seen, maze))) {
        report.verdict = Verdict::Wrong;
        report.mistake = run.ending == Ending::Crashed ? Mistake::Crash : Mistake::Endless;
        report.warnings.clear();
    }
    if (report.verdict == Verdict::Wrong) {
        run.details = report.explanation;
        report.explanation = plainWordsFor(run);
    }
    const Search& search = *run.method.search;
    if (seen.deeds.empty() || !hasChance || search.shape.holdsWay() ||
        run.method.narration().entersAgain || search.hasFixedRules)
        return;
    const Code code(*trial.execution);
    const Case given{seen,
                     maze,
                     run.method,
                     code,
                     seen.file.empty() ? Function() : code.functionAt(seen.file, seen.lineInSearch),
                     run.ending != Ending::Finished && !trial.execution->fault.isOwnExit};
    std::optional<Slip> slip = seen.isRecursive ? slipOfRecursion(given) : slipOfLoop(given);
    if (slip && slip->line != nullptr && hasSwappedAxes(*slip->line, given.search))
        slip->mistake = Mistake::Swapped;
    // Where the output shows too little to judge, a search that was watched speaks for itself.
    const bool isOnlyEvidence =
        report.verdict == Verdict::Unreadable && !given.search.lines.empty();
    if (slip && (report.verdict == Verdict::Wrong ||
                 (slip->isFirm && !given.search.lines.empty()) || isOnlyEvidence))
        accept(*slip, trial, seen);
}

} // namespace turtlemaze
