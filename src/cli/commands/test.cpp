#include "cli/files.hpp"
#include "cli/programs.hpp"
#include "runner/runner.hpp"

#include <sstream>

namespace turtlemaze {

static Json testAsJson(const std::string& file, const TestResult& result) {
    Json json = {{"file", file},
                 {"verdict", nameOf(result.verdict)},
                 {"algorithm", result.method.search->name},
                 {"mazes", result.mazes},
                 {"passed", result.passed},
                 {"explanation", result.explanation},
                 {"warnings", result.warnings}};
    if (!result.trial)
        return json;
    const Judgement& run = result.trial->run;
    json["ending"] = nameOf(run.ending);
    if (run.report.mistake != Mistake::None)
        json["mistake"] = nameOf(run.report.mistake);
    addPlaceTo(json, run);
    if (result.verdict == TestResult::Wrong)
        json["maze"] = result.mazeText;
    return json;
}

static void printTest(std::ostream& out, const std::string& file, const TestResult& result) {
    const Mistake mistake = result.trial ? result.trial->run.report.mistake : Mistake::None;
    out << fmt::format("{}: {}{}\n    {}\n", printable(file), nameOf(result.verdict),
                       mistake == Mistake::None ? "" : fmt::format(", {}", nameOf(mistake)),
                       printable(result.explanation));
    if (result.trial)
        printPlace(out, result.trial->run, *result.trial->execution);
    for (const std::string& warning : result.warnings)
        out << "    warning: " << printable(warning) << '\n';
    if (result.verdict != TestResult::Wrong)
        return;
    out << fmt::format("    It passes {} of {} as {}. The smallest that breaks it:\n",
                       result.passed, counted(result.mazes, "maze"), result.method.search->label);
    std::istringstream rows(result.mazeText);
    for (std::string row; std::getline(rows, row);)
        out << "        " << printable(row) << '\n';
}

ExitStatus testCommand(const Arguments& arguments, Console& console) {
    const Program program = programIn(arguments, "test solver.py");
    for (const std::string& kept : {arguments.maze, arguments.solver})
        refuseToOverwrite(kept, arguments.output);
    if (isNameOfSource(arguments.output))
        throw Error("{}: This is the name of a program, and a maze is to be saved. End it in .txt.",
                    arguments.output);
    const TestPlan plan = planIn(arguments, console);
    const RunOptions options = withAnswers(arguments);
    const TestResult result = withProgress(console, "Testing", [&](Progress& progress) {
        return runTest(program, plan, options, progress);
    });

    const std::string file = arguments.solver.empty() ? program.name : arguments.solver;
    if (arguments.json)
        printJson(console.out, testAsJson(file, result));
    else
        printTest(console.out, file, result);
    if (!arguments.output.empty() && result.verdict == TestResult::Wrong) {
        writeOutput(arguments.output, result.mazeText, console);
        console.err << "Wrote " << printable(arguments.output) << '\n';
    }
    return result.verdict == TestResult::Passed ? Done : NoPath;
}

} // namespace turtlemaze
