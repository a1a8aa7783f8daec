#include "cli/files.hpp"
#include "cli/reports.hpp"
#include "disk/programs.hpp"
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
    if (arguments.solver.empty() == arguments.command.empty())
        throw Error(
            "Give one program, or a command after --. Try 'turtlemaze run maze.txt solver.py'.");
    const Program program = arguments.command.empty() ? programFromFile(arguments.solver)
                                                      : programFromCommand(arguments.command);
    const MazeSource source = sourceFromArgument(arguments.maze);
    if (!arguments.output.empty() &&
        lowercase(std::filesystem::path(arguments.output).extension().string()) != ".trace")
        throw Error("{}: A run is saved as a trace. End the name in .trace.", arguments.output);
    refuseToOverwrite(source.path, arguments.output);
    const MazeFile maze = loadAndReport(source, arguments.reading, console);
    const Assignment assignment{source.name, maze.maze,   arguments.method,
                                maze.floor,  maze.format, source.path};
    Checker::requireCheckable(*maze.maze);

    RunOptions options{arguments.timeout};
    if (inputIsPiped() && arguments.maze != "-")
        options.input.reset();
    Progress unwatched;
    const JudgedRun run =
        runAndJudge(program, assignment, options, !arguments.namesSearch, unwatched).run;

    const Marked marked{arguments.solver.empty() ? program.name : arguments.solver, run.report};
    if (arguments.json) {
        Json json = reportAsJson(marked);
        json["ending"] = nameOf(run.ending);
        json["algorithm"] = run.method.search->name;
        if (run.line)
            json["line"] = *run.line;
        printJson(console.out, json);
    } else {
        printLastTalk(console.err, run.recording->trace());
        printReport(console.out, marked);
        if (run.line && run.report.verdict == Verdict::Wrong && run.ending == Ending::Finished)
            console.out << fmt::format("    That is step {}, at line {} of {}.\n", *run.wrongStep,
                                       *run.line, run.recording->narration().listing.heading);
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
