#include "students/run/set_up.hpp"

#include "formats/maze_text.hpp"
#include "loading/file_names.hpp"
#include "support/decoding.hpp"
#include "trace/text_lines.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <optional>

namespace turtlemaze {

namespace {

/// Whether the search was only cut short, and nothing that it did is at fault.
bool wasOnlyCutShort(const Report& report) {
    using enum Mistake;
    return isAmong(report.mistake, {None, Crash, Endless, StopsEarly});
}

bool marksAWall(const Judgement& run) {
    bool does = false;
    run.trace.forEachFrom({}, [&](Event event, std::size_t) {
        does = event.kind() == Event::Mark && run.maze->isWall(event.square());
        return !does;
    });
    return does;
}

/// The text of each literal that is short enough to be a square, or a few kinds of square.
std::vector<std::string> shortLiteralsIn(std::string_view source) {
    constexpr std::size_t longest = 5;
    std::vector<std::string> literals;
    forEachLine(source, [&](const TraceLine& line) {
        const std::string_view text = line.rest();
        for (std::size_t at = 0; (at = text.find_first_of("'\"", at)) != std::string_view::npos;) {
            const std::size_t end = text.find(text[at], at + 1);
            if (end != std::string_view::npos && end - at - 1 <= longest)
                literals.emplace_back(text.substr(at + 1, end - at - 1));
            at = (end == std::string_view::npos ? at : end) + 1;
        }
    });
    return literals;
}

bool hasSource(const Execution& execution) {
    return std::ranges::any_of(execution.sources,
                               [](const SourceFile& file) { return !file.text.empty(); });
}

/// Whether a program that never opened its handout may have had the maze all the same.
bool mayHaveMazeOtherwise(const Execution& execution, const Assignment& assignment) {
    const std::string name = fileNameOf(assignment.file);
    const bool opensFilesFreely = execution.program.language >= Program::Executable;
    const auto hasName = [&](const std::string& text) {
        return opensFilesFreely && !name.empty() && text.find(name) != std::string::npos;
    };
    const auto isMazeFile = [&](const SourceFile& source) {
        return assignment.fileBytes && source.text == asPlainUtf8(*assignment.fileBytes);
    };
    return !hasSource(execution) || execution.inputBytes >= assignment.maze->terrain().area() ||
           std::ranges::any_of(execution.program.command, hasName) ||
           std::ranges::any_of(execution.sources, [&](const SourceFile& source) {
               return isMazeFile(source) || hasName(source.text);
           });
}

/// A program that gives up says why.
std::string lastWordsIn(const Execution& execution, const Judgement& run) {
    const std::vector<Remark>& remarks = run.trace.remarks;
    const auto last = std::find_if(remarks.rbegin(), remarks.rend(), [](const Remark& remark) {
        return remark.kind == Remark::Talk;
    });
    return execution.fault.isOwnExit && last != remarks.rend()
               ? fmt::format(" The last that it printed was \"{}\".", trimmed(last->text))
               : "";
}

std::string lackOfModule(const std::string& module) {
    return module == "turtle"
               ? "This Python has no turtle module, and what stood in for it only draws. Install "
                 "Python's Tk package, which has it."
               : fmt::format("It lacked its module {}, and what stood in for that may differ. Put "
                             "the module beside it.",
                             module);
}

/// What a program that does not pass lacked, if anything.
std::optional<std::string> lackOf(const Execution& execution, const Assignment& assignment,
                                  const std::vector<std::string>& tried, const Judgement& run) {
    const Handout& handout = execution.handout;
    const Fault& fault = execution.fault;
    const std::vector<std::string>& lentModules = execution.printout.kit().lentModules;
    const bool endedBadly = execution.ending != Ending::Finished;
    const bool isBlamed = run.report.verdict == Verdict::Wrong;
    if (fault.isOfSurroundings)
        return isBlamed && wasOnlyCutShort(run.report)
                   ? std::optional("It lacked something that it may have on its own computer.")
                   : std::nullopt;
    // The maze class that is lent neither waits nor recurses, but a stand-in for turtle may not
    // move.
    const bool isEndless = execution.wasStopped() || fault.isTooDeep;
    if (endedBadly && !lentModules.empty() && wasOnlyCutShort(run.report) &&
        (!isEndless || lentModules.front() == "turtle"))
        return lackOfModule(lentModules.front());
    if (!execution.hasOpenedMaze && isBlamed && (hasSearched(run) || !endedBadly) &&
        !mayHaveMazeOtherwise(execution, assignment))
        return "It never opened the maze's file, so it seems to search a maze of its own. Have it "
               "read the file that its first argument names.";
    if (mayNotReadItsFile(execution, run))
        return fmt::format("It may not read any form in which it was given the maze: {}. Run it on "
                           "a maze file of its own course.",
                           fmt::join(tried, ", "));
    if (fault.isOwnExit && !hasSearched(run) && wasOnlyCutShort(run.report))
        return "It gave up before it showed any search.";
    if (isBlamed && handout.mayBeOtherMaze)
        return fmt::format("It reads only {}, which by itself may not be the maze that was asked "
                           "for.",
                           handout.inWords());
    if (isBlamed && run.method.search->weighsCosts && handout.costs != Handout::All &&
        !execution.hasOpenedCosts.value_or(false))
        return "Its file may not have told it the costs. Have it read the table that "
               "TURTLEMAZE_COSTS names.";
    return std::nullopt;
}

} // namespace

bool hasSearched(const Judgement& run) {
    const Report& report = run.report;
    return report.passes() ||
           std::max({run.trace.expanded, report.agreed.size(), report.path.size()}) > 1;
}

bool seemsMisread(const Judgement& run) {
    using enum Mistake;
    return !hasSearched(run) || marksAWall(run) ||
           isAmong(run.report.mistake, {ThroughWall, OffEdge, Jump, WrongStart});
}

bool namesSymbolsOf(const Handout& handout, const Execution& execution) {
    std::vector<std::string> literals;
    for (const SourceFile& source : execution.sources)
        std::ranges::move(shortLiteralsIn(source.text), std::back_inserter(literals));
    const auto names = [&](const std::string& symbol) {
        return !symbol.empty() && std::ranges::count(literals, symbol) > 0;
    };
    // A file of another course is most likely the program's own.
    if (isForeign(handout.format))
        return names(handout.start);
    // Ours have common symbols: S is also South, and + a mark. A turtle program may know no goal.
    const Letters letters = lettersForFormat(handout.format);
    const bool namesWall = std::ranges::any_of(literals, [&](const std::string& literal) {
        return literal.find(letters.wall) != std::string::npos;
    });
    return (namesWall || names(" ")) && names({letters.start}) &&
           (names({letters.goal}) || execution.printout.kit().isTurtleProgram);
}

bool mayNotReadItsFile(const Execution& execution, const Judgement& run) {
    const bool hasFailed =
        run.report.verdict == Verdict::Wrong || execution.ending != Ending::Finished;
    const std::vector<std::string>& lent = execution.printout.kit().lentModules;
    const bool hasOurReader = std::ranges::any_of(lent, [](const std::string& module) {
        return !isOneOf(module, {"turtle", "cTurtle"});
    });
    if (execution.handout.isKnownToBeRead ||
        (hasOurReader && execution.handout.format == Format::Turtle))
        return false;
    return hasFailed && execution.hasOpenedMaze && seemsMisread(run) &&
           !execution.fault.isTooDeep &&
           (execution.fault.isOfParsing ||
            (hasSource(execution) ? !namesSymbolsOf(execution.handout, execution)
                                  : !hasSearched(run)));
}

bool lacksCosts(const Execution& execution, const Method& method) {
    return method.search->weighsCosts && execution.handout.costs == Handout::None &&
           !execution.hasOpenedCosts.value_or(true);
}

void weighSetUp(const Execution& execution, const Assignment& assignment,
                const std::vector<std::string>& tried, Judgement& run) {
    if (execution.ending == Ending::NotBuilt)
        return;
    Report& report = run.report;
    const Verdict asRun = report.verdict;
    std::optional<std::string> lack;
    if (!report.passes())
        lack = lackOf(execution, assignment, tried, run);
    if (lacksCosts(execution, run.method) && hasSearched(run))
        report = {.explanation = fmt::format(
                      "It lacked the costs, so it was not judged. They go up to {}, and a grid "
                      "holds only digits. Have it read the table that TURTLEMAZE_COSTS names.",
                      grouped(assignment.maze->highestCost())),
                  .method = report.method};
    else if (lack)
        report = {.explanation =
                      *lack + " As it was run: " + report.explanation + lastWordsIn(execution, run),
                  .method = report.method};
    else if (execution.handout.inWords() != tried.front())
        report.explanation += fmt::format(" It did not read {}, and was given {}.", tried.front(),
                                          execution.handout.inWords());
    if (report.verdict == Verdict::Unreadable && execution.fault.line == 0)
        run.line.reset();
    // A saved trace must not be held against a program that could not be judged.
    if (report.verdict != asRun)
        run.trace.mishaps.push_back({Mishap::Unfit, report.explanation});
}

} // namespace turtlemaze
