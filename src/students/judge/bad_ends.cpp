#include "students/judge/bad_ends.hpp"

#include <algorithm>

namespace turtlemaze {

static bool wasRightSoFar(const Report& report) {
    return report.verdict != Verdict::Wrong || report.mistake == Mistake::StopsEarly;
}

/// Whether the only fault is that the path was still being laid when `mishap` came.
static bool cutsPathShort(const Mishap& mishap, const Report& report) {
    return mishap.isInSearch && report.mistake == Mistake::BrokenPath;
}

static void overrule(Report& report, Verdict verdict, Mistake mistake, std::string explanation) {
    report.verdict = verdict;
    report.mistake = mistake;
    report.explanation = std::move(explanation);
    report.warnings.clear();
    if (verdict == Verdict::Unreadable) {
        report.firstWrongStep.reset();
        report.picture.clear();
    }
}

static void weighEndlessLines(const EndlessLines& endless, const StudentOutput& output,
                              Report& report) {
    const std::string words =
        fmt::format("From line {} (\"{}\") it prints the same over and over, {} in all.",
                    endless.place.firstLine, endless.first, counted(endless.rounds, "time"));
    const std::size_t nearItsEnd =
        endless.place.lastLine - (endless.place.lastLine - endless.place.firstLine) / 10;
    if (report.passes() && report.isList && report.place.firstLine <= endless.place.firstLine &&
        report.place.lastLine >= nearItsEnd)
        return; // they are the repeats of a queue that does not skip, and come to an end
    // A menu that has run out of answers repeats its question, or its last whole search.
    const bool goesInCircles = std::ranges::any_of(output.lists, [&](const SquareList& list) {
        // The numbers in its question may look like a square or two.
        return list.isFirm && list.loop && list.place.overlaps(endless.place) &&
               (report.passes() || list.loop->start + list.loop->period > 2);
    });
    if (report.passes() && !goesInCircles)
        return report.warnings.push_back(words + " It may have been waiting for more input.");
    if (report.verdict == Verdict::Unreadable && !goesInCircles) {
        report.explanation.insert(0, words + " A menu does that when it gets no answers. ");
        return;
    }
    if (report.mistake == Mistake::NoBreadcrumbs || report.mistake == Mistake::Endless)
        return;
    const bool hasOtherFault = !wasRightSoFar(report);
    overrule(report, Verdict::Wrong,
             hasOtherFault && report.mistake != Mistake::Other ? report.mistake : Mistake::Endless,
             "It is caught in an endless loop. " + words +
                 (hasOtherFault ? ' ' + report.explanation : ""));
}

/// Makes `mishap` the mistake, if it cut short a search that had no other.
static void blame(const Mishap& mishap, Mistake mistake, Report& report) {
    if (!wasRightSoFar(report) && !cutsPathShort(mishap, report))
        report.explanation += ' ' + mishap.words;
    else if (report.mistake == Mistake::StopsEarly)
        overrule(report, Verdict::Wrong, mistake, mishap.words + ' ' + report.explanation);
    else if (mishap.isInSearch)
        overrule(report, Verdict::Wrong, mistake, mishap.words + " Its search had not ended.");
    else if (report.passes())
        report.warnings.push_back(mishap.words + " Its search was whole by then.");
    else
        report.explanation.insert(0, mishap.words + ' ');
}

/// Keeps a search that was cut short through no fault of its own from counting as wrong.
static void excuse(const std::string& words, Report& report) {
    if (report.passes())
        report.warnings.push_back(words);
    else if (wasRightSoFar(report))
        overrule(report, Verdict::Unreadable, Mistake::None, words);
    else
        report.explanation += ' ' + words;
}

/// A program that we ran `hadRoom` for as deep a recursion as a correct one.
static void weighCrash(const Mishap& crash, bool hadRoom, const Maze& maze, Report& report) {
    constexpr std::size_t pythonsDepth = 950; // a little under its limit, which the caller shares
    const bool endsTooDeep = crash.kind == Mishap::TooDeep && !report.passes();
    const std::size_t mayBeOpen =
        report.verdict == Verdict::Wrong ? report.agreed.size() : maze.openSquares();
    if (endsTooDeep && wasRightSoFar(report) && mayBeOpen >= pythonsDepth && !hadRoom)
        return excuse(crash.words + " A correct recursion can go that deep in a maze this large, "
                                    "so it need not be the student's mistake. Use a smaller maze, "
                                    "or raise the limit.",
                      report);
    if (endsTooDeep && report.verdict == Verdict::Unreadable)
        return overrule(report, Verdict::Wrong, Mistake::Crash,
                        fmt::format("{} The maze has only {}, so the recursion was endless: it may "
                                    "drop no breadcrumbs, or never look for them.",
                                    crash.words, counted(maze.openSquares(), "open square")));
    blame(crash, Mistake::Crash, report);
    if (report.verdict == Verdict::Unreadable)
        report.mistake = Mistake::Crash;
    const bool wasNotSearching = hadRoom && report.verdict != Verdict::Wrong;
    if (crash.kind == Mishap::BadIndex && !wasNotSearching &&
        !openBorderSquares(maze.terrain()).empty())
        report.explanation += " An index is out of range when a search walks off the edge.";
}

static void weighMishap(const Mishap& mishap, const Maze& maze, Report& report) {
    switch (mishap.kind) {
    case Mishap::Crashed:
    case Mishap::TooDeep:
    case Mishap::BadIndex:
        return weighCrash(mishap, true, maze, report);
    case Mishap::TimedOut:
    case Mishap::TooLong:
        if (report.method.narration().entersAgain)
            return excuse(mishap.words + " A search that enters squares again can rightly take "
                                         "that long. Use a smaller maze.",
                          report);
        return blame(mishap, Mistake::Endless, report);
    case Mishap::OffEdge:
        return wasRightSoFar(report)
                   ? overrule(report, Verdict::Wrong, Mistake::OffEdge, mishap.words)
                   : blame(mishap, Mistake::OffEdge, report);
    case Mishap::BadEvent:
        return report.passes() ? overrule(report, Verdict::Unreadable, Mistake::None, mishap.words)
                               : excuse(mishap.words, report);
    case Mishap::Lacked:
        return cutsPathShort(mishap, report)
                   ? overrule(report, Verdict::Unreadable, Mistake::None, mishap.words)
                   : excuse(mishap.words, report);
    case Mishap::Slipped:
        return overrule(report, Verdict::Wrong, Mistake::Other, mishap.words);
    case Mishap::NotRun:
    case Mishap::Unfit:
        if (!report.passes() || mishap.kind == Mishap::Unfit)
            report = {.explanation = mishap.words, .method = report.method};
    }
}

void weighBadEnds(const StudentOutput& output, const Maze& maze, Report& report) {
    if (output.endless)
        weighEndlessLines(*output.endless, output, report);
    if (output.crash)
        weighCrash({output.crash->kind, fmt::format("The program crashed, with {} (line {}).",
                                                    output.crash->words, output.crash->line)},
                   false, maze, report);
    if (!output.mishaps.empty() && !output.hasText && output.lists.empty())
        report.explanation = "It had shown no search by then.";
    for (const Mishap& mishap : output.mishaps)
        weighMishap(mishap, maze, report);
}

} // namespace turtlemaze
