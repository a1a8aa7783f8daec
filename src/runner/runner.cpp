#include "runner/runner.hpp"

#include "disk/programs.hpp"
#include "disk/read_files.hpp"
#include "loading/file_names.hpp"
#include "platform/open_watch.hpp"
#include "platform/process.hpp"
#include "runner/cpp_build.hpp"
#include "students/run/kit.hpp"
#include "students/run/output_keeper.hpp"
#include "support/decoding.hpp"
#include "support/embedded.hpp"
#include "trace/text_lines.hpp"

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

void noteEnd(const ProcessEnd& end, const ProcessRequest& request, const OutputKeeper& output,
             Execution& execution) {
    const auto note = [&](Ending ending, std::string words) {
        execution.ending = ending;
        execution.fault.words = std::move(words);
    };
    if (end.kind == ProcessEnd::NotStarted) {
        note(Ending::NotBuilt,
             fmt::format("'{}' cannot be started: {}. Install it, or check its name.",
                         request.command.front(), end.reason));
        execution.fault.isOfSurroundings = true;
    } else if (!output.excess().empty()) {
        note(Ending::TooLong, output.excess());
    } else if (end.kind == ProcessEnd::TimedOut) {
        note(Ending::TimedOut, fmt::format("It was still running after {:g} s", request.seconds));
    } else if (end.kind == ProcessEnd::OutOfMemory) {
        note(Ending::Crashed,
             fmt::format("out of memory: it used over {} GiB", request.mostMemory >> 30));
    } else if (end.kind == ProcessEnd::Signalled) {
        note(Ending::Crashed, end.reason);
    } else if (end.status != 0) {
        note(Ending::Crashed, fmt::format("exit status {}", end.status));
        execution.fault.isOwnExit = true;
    }
}

/// Gives the judge the text of every file that it may quote.
void readSources(const std::vector<std::string>& paths, Execution& execution) {
    const KitReport& kit = execution.printout.kit();
    for (const std::vector<std::string>* some : {&paths, &kit.usedFiles})
        for (const std::string& path : *some)
            execution.sources.push_back({path, sourceIn(path)});
    for (const std::string& path : {kit.file, execution.fault.file})
        if (!path.empty() && execution.textOf(path).empty())
            execution.namedFiles.push_back({path, sourceIn(path)});
}

/// Null if there is no file that can be read again.
std::shared_ptr<const std::string> bytesOfMazeFile(const std::string& path) {
    try {
        Progress unwatched;
        return isRegularFile(path) ? std::make_shared<const std::string>(readBytes(path, unwatched))
                                   : nullptr;
    } catch (const Error&) {
        return nullptr;
    }
}

/// Builds a program once, and runs it as often as is asked, each time with the same input.
class Runner {
public:
    Runner(Program program, const Maze& maze, const RunOptions& options, const Progress& progress);

    Execution execute(const Handout& handout);

private:
    ProcessRequest requestFor(const Handout& handout, const std::string& mazeFile,
                              const std::string& costsFile);
    void start(Execution& execution);

    Program m_program;
    const Maze& m_maze;
    double m_seconds;
    const Progress& m_progress;
    TemporaryFolder m_scratch;
    ProcessInput m_input;
    std::optional<CppBuild> m_cpp;
    std::optional<Fault> m_buildFault;
    int m_runs = 0;
};

Runner::Runner(Program program, const Maze& maze, const RunOptions& options,
               const Progress& progress)
    : m_program(std::move(program)), m_maze(maze), m_seconds(options.seconds),
      m_progress(progress), m_input{options.input.value_or(""), !options.input} {
    if (m_program.language == Program::Python) {
        for (const EmbeddedFile& file : embeddedKit())
            if (file.name.starts_with("turtle") && file.name.ends_with(".py"))
                m_scratch.write(file.name, file.bytes);
        m_scratch.write("launcher.py", kitFile("launcher.py"));
    } else if (m_program.language == Program::Cpp) {
        for (const char* name : {"turtlemaze.hpp", "watcher.cpp"})
            m_scratch.write(name, kitFile(name));
        m_buildFault = m_cpp.emplace(m_program.file, m_scratch.path()).build(progress);
    }
}

ProcessRequest Runner::requestFor(const Handout& handout, const std::string& mazeFile,
                                  const std::string& costsFile) {
    const char* sanitizerOptions = std::getenv("ASAN_OPTIONS");
    ProcessRequest request{
        .command = m_program.command,
        .folder = folderOf(m_program.file),
        .environment = {"TURTLEMAZE_MAZE=" + mazeFile, "TURTLEMAZE_COSTS=" + costsFile,
                        "TURTLEMAZE_EVENTS=1", "NO_COLOR=1", "PYTHONUNBUFFERED=1",
                        "PYTHONDONTWRITEBYTECODE=1", "PYTHONIOENCODING=utf-8:replace",
                        // So that what the sanitizer finds is a crash, with its line.
                        fmt::format("ASAN_OPTIONS=abort_on_error=1:detect_leaks=0:{}",
                                    sanitizerOptions != nullptr ? sanitizerOptions : "")},
        .input = &m_input,
        .seconds = m_seconds,
        .recursesDeeply = m_program.language == Program::Python || m_cpp,
        .scratch = m_scratch.path()};
    if (m_program.language == Program::Python) {
        m_scratch.write("goals.txt", rowsWithGoals(m_maze, handout));
        request.command = {"python3", m_scratch.path() / "launcher.py", m_program.file};
        request.environment.insert(
            request.environment.end(),
            {fmt::format("TURTLEMAZE_FORMAT={}",
                         handout.isUsersFile ? "own" : nameOf(handout.format)),
             "PYTHONSAFEPATH=", "PYTHONINSPECT=", "MPLBACKEND=Agg", "SDL_VIDEODRIVER=dummy"});
    } else if (m_program.language != Program::Command) {
        request.command = {m_cpp ? m_cpp->executable().string() : m_program.file};
    }
    if (handout.isArgument)
        request.command.push_back(mazeFile);
    return request;
}

Execution Runner::execute(const Handout& handout) {
    Execution execution{.program = m_program, .handout = handout};
    if (m_buildFault) {
        execution.ending = Ending::NotBuilt;
        execution.fault = *m_buildFault;
    } else {
        start(execution);
    }
    readSources(m_cpp ? m_cpp->sources() : sourcesOf(m_program), execution);
    return execution;
}

void Runner::start(Execution& execution) {
    const Handout& handout = execution.handout;
    // Written anew, since the last run may have changed them.
    const fs::path mazeFile =
        m_scratch.write(fmt::format("given-{}/{}", ++m_runs, handout.name), handout.bytes);
    const std::string costsFile = m_scratch.write("costs", tableOfCosts(m_maze));
    const ProcessRequest request = requestFor(handout, mazeFile, costsFile);
    OpenWatch watch({mazeFile.parent_path(), costsFile});
    OutputKeeper output(m_maze);
    const ProcessEnd end = runProcess(
        request, [&](std::string_view more) { return output.keep(more); }, m_progress);
    output.finish();
    execution.hasOpenedMaze = watch.wasOpened(mazeFile.parent_path()).value_or(true);
    execution.hasOpenedCosts = watch.wasOpened(costsFile);
    execution.inputBytes = m_input.text.size();

    noteEnd(end, request, output, execution);
    execution.printout = Printout(output.takeText(execution.wasStopped()));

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
                    std::shared_ptr<const Execution> earlier) {
    assignment.fileBytes = bytesOfMazeFile(assignment.file);
    std::optional<Runner> runner; // not built if the earlier execution will do
    const auto execute = [&](const Handout& handout) {
        if (!runner)
            runner.emplace(program, *assignment.maze, options, progress);
        return runner->execute(handout);
    };
    return judgeProgram(execute, assignment, mayBeInferred, progress, std::move(earlier));
}

} // namespace turtlemaze
