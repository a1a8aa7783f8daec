#include "runner/runner.hpp"

#include "disk/programs.hpp"
#include "disk/read_files.hpp"
#include "loading/file_names.hpp"
#include "platform/open_watch.hpp"
#include "platform/process.hpp"
#include "runner/cpp_build.hpp"
#include "students/run/kit.hpp"
#include "students/run/notebook.hpp"
#include "students/run/output_keeper.hpp"
#include "support/decoding.hpp"
#include "support/embedded.hpp"
#include "trace/text_lines.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <tuple>
#include <utility>

namespace turtlemaze {

namespace {

namespace fs = std::filesystem;

/// A compiler or interpreter that we do not know: its first line with an error, and the place that
/// it gives in one of the command's files.
void readOtherFault(Execution& execution) {
    Fault& fault = execution.fault;
    bool hasError = false;
    forEachLine(execution.lastOutput(), [&](const TraceLine& line) {
        const std::string_view text = trimmed(line.rest());
        if (const Fault place = placeIn(text); fault.line == 0 && place.line > 0)
            for (const std::string& word : execution.program.command)
                if (place.file.ends_with(fileNameOf(word)) && isRegularFile(word))
                    std::tie(fault.file, fault.line) = std::tie(word, place.line);
        if (lowercase(text).find("error:") != std::string::npos && !std::exchange(hasError, true))
            fault.words = asPlainUtf8(std::string(text.substr(0, 300)));
    });
    fault.isOwnExit = fault.isOwnExit && !hasError && fault.line == 0;
}

void noteEnd(const ProcessEnd& end, double seconds, const OutputKeeper& output,
             Execution& execution) {
    const auto note = [&](Ending ending, std::string words) {
        execution.ending = ending;
        execution.fault.words = std::move(words);
    };
    if (end.kind == ProcessEnd::NotStarted) {
        note(Ending::NotBuilt, fmt::format("It cannot be started: {}.", end.reason));
        execution.fault.isOfSurroundings = true;
    } else if (!output.excess().empty()) {
        note(Ending::TooLong, output.excess());
    } else if (end.kind == ProcessEnd::TimedOut) {
        noteTimeOut(execution, seconds);
    } else if (end.kind == ProcessEnd::OutOfMemory) {
        note(Ending::Crashed,
             fmt::format("out of memory: it used over {} GiB", ProcessRequest().mostMemory >> 30));
    } else if (end.kind == ProcessEnd::TooManyProcesses) {
        note(Ending::Crashed,
             fmt::format("too many processes: it started over {}", ProcessRequest::mostProcesses));
    } else if (end.kind == ProcessEnd::Signalled) {
        note(Ending::Crashed, end.reason);
    } else if (end.status != 0) {
        noteExitStatus(execution, end.status);
    }
}

/// Builds a program once, and runs it as often as is asked, each time with the same input.
class Runner {
public:
    Runner(Program program, RunOptions options, const Progress& progress);

    Execution execute(const Maze& maze, const Handout& handout);

private:
    /// Finds or builds what starts the program. Returns why it cannot be started, if so.
    std::optional<Fault> prepare();
    void start(const Maze& maze, Execution& execution);
    Process& processFor(const std::string& mazeFile, const std::string& costsFile,
                        const Handout& handout);
    void readSources(Execution& execution) const;

    Program m_program;
    RunOptions m_options;
    const Progress& m_progress;
    Workshop m_workshop;
    ProcessInput m_input;
    ProcessInput m_mazeAsInput;
    std::optional<CppBuild> m_cpp;
    std::vector<std::string> m_command;
    std::optional<Fault> m_obstacle;
    OpenWatch m_opens;
    std::optional<Process> m_process; ///< which for Python outlasts a run
    int m_runs = 0;
};

Runner::Runner(Program program, RunOptions options, const Progress& progress)
    : m_program(std::move(program)), m_options(std::move(options)), m_progress(progress),
      m_workshop(m_program, m_options), m_input{m_options.input.value_or(""), !m_options.input} {
    m_obstacle = prepare();
}

std::optional<Fault> Runner::prepare() {
    const TemporaryFolder& scratch = m_workshop.scratch();
    if (m_program.language == Program::Cpp) {
        for (const char* name : {"turtlemaze.hpp", "watcher.cpp"})
            scratch.write(name, kitFile(name));
        m_command = {m_cpp.emplace(m_program.file, m_workshop).executable()};
        return m_cpp->build(m_progress);
    }
    m_command =
        m_program.language == Program::Command ? m_program.command : std::vector{m_program.file};
    if (m_program.language == Program::Python) {
        for (const EmbeddedFile& file : filesOfLauncher())
            scratch.write(file.name, file.bytes);
        if (isNameOfNotebook(m_program.file))
            scratch.write("cells", sourceIn(m_program.file));
        m_command.insert(m_command.begin(), {"python3", scratch.path() / "launcher.py"});
    } else if (const std::string words = fmt::format("{} {}", fmt::join(m_command, " "),
                                                     sourceIn(m_program.file).substr(0, 80));
               words.find("python3") != std::string::npos) {
        m_workshop.tool("python3"); // for a shell's command, or a script's first line
    }
    const std::optional<std::string> tool = m_workshop.tool(m_command.front());
    if (!tool)
        return Fault{
            .words = fmt::format(
                "'{}' cannot be started: there is no such program. Install it, or check its name.",
                m_command.front()),
            .isOfSurroundings = true};
    m_command.front() = *tool;
    return std::nullopt;
}

Process& Runner::processFor(const std::string& mazeFile, const std::string& costsFile,
                            const Handout& handout) {
    if (m_process && m_process->canRunAgain())
        return *m_process;
    const bool isPython = m_program.language == Program::Python;
    const char* sanitizerOptions = std::getenv("ASAN_OPTIONS");
    ProcessRequest request{
        .command = m_command,
        .folder = m_workshop.project().folder(),
        .environment = {"TURTLEMAZE_MAZE=" + mazeFile, "TURTLEMAZE_COSTS=" + costsFile,
                        "TURTLEMAZE_EVENTS=1", "NO_COLOR=1", "PYTHONUNBUFFERED=1",
                        "PYTHONDONTWRITEBYTECODE=1", "PYTHONIOENCODING=utf-8:replace",
                        "PYTHONHASHSEED=0", // so that a set gives its squares in one order
                        // So that what the sanitizer finds is a crash, with its line.
                        fmt::format("ASAN_OPTIONS=abort_on_error=1:detect_leaks=0:{}",
                                    sanitizerOptions != nullptr ? sanitizerOptions : "")},
        .input = handout.route == Handout::AsInput ? &m_mazeAsInput : &m_input,
        .seconds = m_options.seconds * handout.shareOfTime,
        .recursesDeeply = isPython || m_cpp,
        .takesJobs = isPython && m_options.input};
    if (isPython)
        request.environment.insert(
            request.environment.end(),
            {"PYTHONSAFEPATH=", "PYTHONINSPECT=", "MPLBACKEND=Agg", "SDL_VIDEODRIVER=dummy"});
    else if (handout.route == Handout::AsArgument)
        request.command.push_back(mazeFile);
    m_process.reset();
    m_mazeAsInput = {handout.route == Handout::AsInput ? handout.bytes : ""};
    return m_process.emplace(m_workshop.prepared(std::move(request)));
}

/// Gives the judge the text of every file that it may quote.
void Runner::readSources(Execution& execution) const {
    const KitReport& kit = execution.printout.kit();
    std::vector<std::string> paths = m_cpp ? m_cpp->sources() : sourcesOf(m_program);
    paths.insert(paths.end(), kit.usedFiles.begin(),
                 kit.usedFiles.begin() + std::min<std::ptrdiff_t>(std::ssize(kit.usedFiles), 100));
    for (const std::string& path : paths)
        execution.sources.push_back({path, m_workshop.sourceOf(fs::absolute(path))});
    for (const std::string& path : {kit.file, execution.fault.file})
        if (!path.empty() && execution.textOf(path).empty())
            execution.namedFiles.push_back({path, m_workshop.sourceOf(fs::absolute(path))});
}

Execution Runner::execute(const Maze& maze, const Handout& handout) {
    Execution execution{.program = m_program, .handout = handout};
    if (m_obstacle) {
        execution.ending = Ending::NotBuilt;
        execution.fault = *m_obstacle;
    } else {
        start(maze, execution);
    }
    readSources(execution);
    return execution;
}

void Runner::start(const Maze& maze, Execution& execution) {
    const Handout& handout = execution.handout;
    // Written anew, since the last run may have changed them.
    const TemporaryFolder& scratch = m_workshop.scratch();
    const fs::path mazeFile =
        scratch.write(fmt::format("given-{}/{}", ++m_runs, handout.name), handout.bytes);
    const std::string costsFile =
        scratch.write(fmt::format("costs-{}", m_runs), tableOfCosts(maze));
    m_opens.watch(mazeFile.parent_path());
    m_opens.watch(costsFile);
    if (m_program.language == Program::Python) {
        scratch.write("answers", handout.route == Handout::AsInput ? handout.bytes : m_input.text);
        scratch.write("job", jobForLauncher(maze, handout, m_options, mazeFile, costsFile));
    }
    OutputKeeper output(maze, m_options.eventsForEachSquare);
    const ProcessEnd end =
        processFor(mazeFile, costsFile, handout)
            .run([&](std::string_view more) { return output.keep(more); }, m_progress);
    output.finish();
    execution.hasOpenedCosts = m_opens.wasOpened(costsFile);
    execution.inputBytes = m_input.text.size();

    noteEnd(end, m_options.seconds * handout.shareOfTime, output, execution);
    execution.printout = Printout(output.takeText(execution.wasStopped()));
    m_workshop.checkEnd(end, execution.printout.text());
    // A turtle program opens the launcher's copy, which has the goals as it knows them.
    execution.hasOpenedMaze = handout.route == Handout::AsInput ||
                              execution.printout.kit().isTurtleProgram ||
                              m_opens.wasOpened(mazeFile.parent_path()).value_or(true);

    if (m_cpp)
        m_cpp->locate(execution.printout.kit().frames, execution.fault, m_progress);
    if (m_program.language == Program::Python && end.kind != ProcessEnd::Stopped)
        heedLauncher(execution);
    if (m_program.language == Program::Command && execution.ending == Ending::Crashed)
        readOtherFault(execution);
    classifyCrash(execution);
}

} // namespace

Attempt runAndJudge(const Program& program, Assignment assignment, const RunOptions& options,
                    bool mayBeInferred, Progress& progress,
                    const std::shared_ptr<const Execution>& earlier) {
    if (!assignment.fileBytes)
        assignment.fileBytes = bytesOfMazeFile(assignment.file);
    std::optional<Runner> runner; // not built if the earlier execution will do
    const auto execute = [&](const Maze& maze, const Handout& handout) {
        if (!runner)
            runner.emplace(program, options, progress);
        return runner->execute(maze, handout);
    };
    return debugProgram(execute, assignment, mayBeInferred, progress, earlier);
}

TestResult runTest(const Program& program, const TestPlan& plan, const RunOptions& options,
                   Progress& progress) {
    Runner runner(program, plan.limit(options), progress);
    return testProgram(
        [&](const Maze& maze, const Handout& handout) { return runner.execute(maze, handout); },
        plan, progress);
}

} // namespace turtlemaze
