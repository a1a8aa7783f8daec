#include "students/run/runner.hpp"

#include "platform/open_watch.hpp"
#include "students/run/kit.hpp"
#include "students/run/output_keeper.hpp"
#include "support/decoding.hpp"
#include "trace/text_lines.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

namespace turtlemaze {

namespace {

namespace fs = std::filesystem;

bool hasAnyOf(std::string_view text, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(
        words, [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

/// The end of `output`, where the report of a crash is.
std::string_view lastPartOf(std::string_view output) {
    constexpr std::size_t lastBytes = 20'000;
    return output.substr(output.size() - std::min(output.size(), lastBytes));
}

/// What follows `opening` on each line that begins with it.
std::vector<std::string> linesAfter(std::string_view opening, std::string_view output) {
    std::vector<std::string> found;
    for (std::size_t at = 0; (at = output.find(opening, at)) != std::string_view::npos;) {
        at += opening.size();
        found.emplace_back(output.substr(at, output.find('\n', at) - at));
    }
    return found;
}

/// Reads the launcher's "KIND, LINE, FILE, WORDS", which have tabs between them.
void readPythonFault(std::string_view told, Execution& execution) {
    const auto take = [&] {
        const std::string_view field = told.substr(0, told.find('\t'));
        told.remove_prefix(std::min(told.size(), field.size() + 1));
        return field;
    };
    const std::string_view kind = take();
    if (kind.empty())
        return;
    Fault& fault = execution.fault;
    fault.line = static_cast<int>(parseInteger(take()).value_or(0));
    fault.file = take();
    if (kind == "stopped")
        return;
    fault.words = told.substr(0, 300);
    fault.isTooDeep = told.starts_with("RecursionError");
    fault.isOfSurroundings = kind == "surroundings";
    fault.isOwnExit = false;
    execution.ending = kind == "syntax" ? Ending::NotBuilt : Ending::Crashed;
}

/// A compiler or interpreter that we do not know: its first line with an error, and the place that
/// it gives in one of the command's files.
void readOtherFault(Execution& execution) {
    Fault& fault = execution.fault;
    bool hasError = false;
    const std::string_view lastPart = lastPartOf(execution.output);
    forEachLine(lastPart, [&](const TraceLine& line) {
        const std::string_view text = trimmed(line.rest());
        if (const Fault place = placeIn(text); fault.line == 0 && place.line > 0)
            for (const fs::path word : execution.program.command)
                if (std::error_code ignored;
                    place.file.string().ends_with(word.filename().string()) &&
                    fs::is_regular_file(word, ignored))
                    std::tie(fault.file, fault.line) = std::tie(word, place.line);
        if (lowercase(text).find("error:") != std::string::npos && !std::exchange(hasError, true))
            fault.words = asPlainUtf8(std::string(text.substr(0, 300)));
    });
    fault.isOwnExit = fault.isOwnExit && !hasError && fault.line == 0;
    fault.isOfSurroundings =
        hasAnyOf(lastPart, {"ModuleNotFoundError", "Cannot find module", "NoClassDefFoundError",
                            "LoadError", "FileNotFound", "NoSuchFileException", "ENOENT"});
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

} // namespace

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
        .folder = m_program.file.parent_path(),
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
        request.command = {m_cpp ? m_cpp->executable() : m_program.file};
    }
    if (handout.isArgument)
        request.command.push_back(mazeFile);
    return request;
}

Execution Runner::execute(const Handout& handout) {
    Execution execution{.program = m_program,
                        .sources = m_cpp ? m_cpp->sources() : m_program.sources(),
                        .handout = handout};
    if (m_buildFault) {
        execution.ending = Ending::NotBuilt;
        execution.fault = *m_buildFault;
        return execution;
    }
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

    if (m_cpp)
        execution.fault = m_cpp->locate(output.lastLine("@@frames "), m_progress);
    noteEnd(end, request, output, execution);
    if (m_program.language == Program::Python && end.kind != ProcessEnd::Stopped)
        readPythonFault(output.lastLine("@@fault "), execution);
    execution.output = output.takeText(execution.wasStopped());
    if (m_program.language == Program::Command && execution.ending == Ending::Crashed)
        readOtherFault(execution);
    execution.fault.isOfParsing =
        execution.ending == Ending::Crashed &&
        hasAnyOf(lastPartOf(execution.output),
                 {"invalid literal for int", "could not convert str", "what():  sto",
                  "NumberFormatException", "InputMismatchException"});
    for (const std::string& source : linesAfter("\n@@uses ", execution.output))
        execution.sources.emplace_back(source);
    execution.isTurtleProgram = hasAnyOf(execution.output, {"\n@@fitted\n"});
    execution.lentModules = linesAfter("\n@@lent ", execution.output);
    return execution;
}

} // namespace turtlemaze
