#include "cli/programs.hpp"

#include "cli/files.hpp"
#include "disk/programs.hpp"
#include "platform/process.hpp"
#include "students/run/source_lines.hpp"

namespace turtlemaze {

Program programIn(const Arguments& arguments, std::string_view example) {
    if (arguments.solver.empty() == arguments.command.empty())
        throw Error("Give one program, or a command after --. Try 'turtlemaze {}'.", example);
    return arguments.command.empty() ? programFromFile(arguments.solver)
                                     : programFromCommand(arguments.command);
}

TestPlan planIn(const Arguments& arguments, Console& console) {
    TestPlan plan{arguments.method, !arguments.namesSearch, nullptr, arguments.mazes,
                  arguments.seed.value_or(1)};
    if (arguments.method.followed().breadcrumbs == Breadcrumbs::Never)
        throw Error("With no breadcrumbs a search marks nothing, so there is nothing to test. Keep "
                    "or erase them.");
    if (!arguments.maze.empty()) {
        Progress unwatched;
        const MazeSource source = withBytes(sourceFromArgument(arguments.maze), unwatched);
        plan.like = std::make_shared<const Example>(
            Example{arguments.maze == "-" ? "maze.txt" : source.name,
                    loadAndReport(source, arguments.reading, console), *source.bytes});
    }
    return plan;
}

RunOptions withAnswers(const Arguments& arguments) {
    RunOptions options = arguments.running;
    options.input = inputSoFar();
    return options;
}

void addPlaceTo(Json& json, const RunVerdict& run) {
    if (run.line) {
        json["line"] = *run.line;
        json["source"] = run.source;
    }
    if (!run.details.empty() && run.details != run.report.explanation)
        json["details"] = run.details;
}

void printPlace(std::ostream& out, const RunVerdict& run, const Execution& execution) {
    const std::vector<std::string> lines = linesOfSource(execution.textOf(run.source));
    if (run.line && *run.line <= std::ssize(lines) && !run.report.passes())
        out << fmt::format("    See {}:\n        {}\n",
                           describeLine(*run.line, run.source, execution),
                           trimmed(lines[*run.line - 1]));
}

} // namespace turtlemaze
