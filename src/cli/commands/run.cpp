#include "cli/files.hpp"
#include "cli/programs.hpp"
#include "cli/reports.hpp"
#include "platform/process.hpp"
#include "runner/runner.hpp"
#include "students/judge/checker.hpp"

namespace turtlemaze {

static void printLastTalk(std::ostream& err, const Trace& trace) {
    constexpr std::size_t most = 30;
    std::vector<std::string_view> lines;
    for (const Remark& remark : trace.remarks)
        if (remark.kind == Remark::Talk)
            lines.emplace_back(remark.text);
    if (lines.size() > most)
        err << fmt::format("| … {} before these\n", counted(lines.size() - most, "line"));
    for (const std::string_view line : std::span(lines).last(std::min(lines.size(), most)))
        err << "| " << line << '\n';
}

ExitStatus runCommand(const Arguments& arguments, Console& console) {
    const Program program = programIn(arguments, "run maze.txt solver.py");
    const MazeSource source = sourceFromArgument(arguments.maze);
    if (!arguments.output.empty() &&
        lowercase(std::filesystem::path(arguments.output).extension().string()) != ".trace")
        throw Error("{}: A run is saved as a trace. End the name in .trace.", arguments.output);
    refuseToOverwrite(source.path, arguments.output);
    const MazeFile maze = loadAndReport(source, arguments.reading, console);
    const Assignment assignment{source.name, maze.maze,   arguments.method,
                                maze.floor,  maze.format, source.path};
    Checker::requireCheckable(*maze.maze);

    RunOptions options = arguments.running;
    if (inputIsPiped() && arguments.maze != "-")
        options.input.reset();
    Progress unwatched;
    const Attempt attempt =
        runAndJudge(program, assignment, options, !arguments.namesSearch, unwatched);
    const JudgedRun& run = attempt.run;

    const Marked marked{arguments.solver.empty() ? program.name : arguments.solver, run.report};
    if (arguments.json) {
        Json json = reportAsJson(marked);
        json["ending"] = nameOf(run.ending);
        json["algorithm"] = run.method.search->name;
        addPlaceTo(json, run);
        printJson(console.out, json);
    } else {
        printLastTalk(console.err, run.recording->trace());
        // The marker's picture is of where the squares part, which may be long after the slip.
        Marked shown = marked;
        shown.report.picture = run.line ? "" : shown.report.picture;
        printReport(console.out, shown);
        printPlace(console.out, run, *attempt.execution);
    }
    if (!arguments.output.empty()) {
        writeOutput(arguments.output,
                    renderExport({ExportKind::Trace, run.recording, source.name}, unwatched),
                    console);
        console.err << "Wrote " << printable(arguments.output) << '\n';
    }
    const bool isLoose = run.report.verdict != Verdict::Match;
    return !run.report.passes() || (arguments.strict && isLoose) ? NoPath : Done;
}

} // namespace turtlemaze
