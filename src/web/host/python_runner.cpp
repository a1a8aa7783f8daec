#include "web/host/python_runner.hpp"

#include "disk/read_files.hpp"
#include "hosting/test_plan.hpp"
#include "loading/file_names.hpp"
#include "students/judge/checker.hpp"
#include "students/run/kit.hpp"
#include "students/run/output_keeper.hpp"
#include "trace/text_lines.hpp"
#include "web/host/work_queue.hpp"

namespace turtlemaze {

// In Python's own file system.
constexpr std::string_view studentsFolder = "/home/student/";
constexpr std::string_view launchersFolder = "/kit/";
constexpr const char* costsPath = "/given/costs";
constexpr std::size_t mostPrintedBytes = 32'000'000;

static std::string pathOf(const Handout& handout) {
    return "/given/maze/" + handout.name;
}

Program programInEditor(const std::string& name) {
    return {Program::Python, printable(name), std::string(studentsFolder) + name};
}

Attempt PythonRunner::perform(const effect::RunProgram& run, Progress& progress) {
    Checker::requireCheckable(*run.assignment.maze);
    Assignment assignment = run.assignment;
    if (!assignment.fileBytes)
        assignment.fileBytes = bytesOfMazeFile(assignment.file);
    return debugProgram(executor(run.options), assignment, run.mayInferSearch, progress,
                        run.earlier);
}

TestResult PythonRunner::perform(const effect::TestProgram& test, Progress& progress) {
    const TestPlan plan = planOf(test, progress);
    return testProgram(executor(plan.limit(test.options)), plan, progress, &m_journal);
}

Execute PythonRunner::executor(const RunOptions& options) {
    m_options = options;
    return [this](const Maze& maze, const Handout& handout) { return execute(maze, handout); };
}

Execution PythonRunner::execute(const Maze& maze, const Handout& handout) {
    const std::string job = jobForLauncher(maze, handout, m_options, pathOf(handout), costsPath);
    std::string key =
        fmt::format("{} {} {}", static_cast<int>(handout.route), handout.shareOfTime, job) +
        handout.bytes + tableOfCosts(maze);
    if (const auto done = m_done.find(key); done != m_done.end()) {
        Execution execution = done->second;
        execution.handout = handout;
        return execution;
    }
    m_asked.emplace(Asked{std::move(key), maze, handout});
    ask(job);
    throw MustWait();
}

void PythonRunner::ask(const std::string& job) const {
    const auto& [key, maze, handout] = *m_asked;
    const auto add = [](Script& files, const std::string& path, std::string_view bytes) {
        files.set(path, bytesToScript(bytes));
    };
    const std::string kit(launchersFolder);
    Script code = Script::object();
    for (const EmbeddedFile& file : filesOfLauncher())
        add(code, kit + std::string(file.name), file.bytes);
    for (const auto& [name, text] : m_files)
        add(code, programInEditor(name).file, text);
    Script given = Script::object();
    add(given, kit + "job", job);
    add(given, kit + "answers",
        handout.route == Handout::AsInput ? handout.bytes : m_options.input.value_or(""));
    add(given, pathOf(handout), handout.bytes);
    add(given, costsPath, tableOfCosts(maze));
    tellPage(
        "runPython",
        {{"task", static_cast<unsigned>(m_task)},
         {"run", objectOf({{"program", m_program.file},
                           {"code", code},
                           {"given", given},
                           {"seconds", m_options.seconds * handout.shareOfTime},
                           {"eventWords", Script::array(std::vector<std::string>(
                                              eventWords.begin(), eventWords.end()))},
                           {"mostEvents",
                            static_cast<double>(
                                OutputKeeper(maze, m_options.eventsForEachSquare).mostEvents())},
                           {"mostBytes", mostPrintedBytes}})}});
}

static void noteHowItEnded(const Script& ran, double seconds, const OutputKeeper& output,
                           Execution& execution) {
    const std::string end = textIn(ran["end"]);
    const auto note = [&](Ending ending, std::string words, bool isOfSurroundings) {
        execution.ending = ending;
        execution.fault = {.words = std::move(words), .isOfSurroundings = isOfSurroundings};
    };
    if (!output.excess().empty())
        note(Ending::TooLong, output.excess(), false);
    else if (end == "tooMuch")
        note(Ending::TooLong, fmt::format("It printed over {} MB", mostPrintedBytes / 1'000'000),
             false);
    else if (end == "timedOut")
        noteTimeOut(execution, seconds);
    else if (end == "tooDeep")
        note(Ending::Crashed,
             "more open calls than Python holds in a browser: try a smaller maze, or the desktop "
             "program",
             true);
    else if (end == "broke")
        note(Ending::Crashed, "a failure of Python in this browser", true);
    else if (const int status = ran["status"].as<int>(); status != 0)
        noteExitStatus(execution, status);
}

void PythonRunner::receive(const Script& ran) {
    const auto [key, maze, handout] = *std::exchange(m_asked, std::nullopt);
    Execution execution{.program = m_program, .handout = handout};
    OutputKeeper output(maze, m_options.eventsForEachSquare);
    output.keep(textIn(ran["output"]));
    output.finish();
    noteHowItEnded(ran, m_options.seconds * handout.shareOfTime, output, execution);
    execution.printout = Printout(output.takeText(execution.wasStopped()));

    const auto wasOpened = [&](const std::string& path) {
        return ran["opened"].call<bool>("includes", path);
    };
    execution.hasOpenedCosts = wasOpened(costsPath);
    // A turtle program opens the launcher's copy, which has the goals as it knows them.
    execution.hasOpenedMaze = handout.route == Handout::AsInput ||
                              execution.printout.kit().isTurtleProgram ||
                              wasOpened(pathOf(handout));
    execution.inputBytes = m_options.input.value_or("").size();
    if (output.excess().empty() && textIn(ran["end"]) != "tooMuch")
        heedLauncher(execution);
    classifyCrash(execution);
    if (execution.fault.words.starts_with("ModuleNotFoundError"))
        execution.fault.words += "; the page has only the standard library and the editor's files";
    if (execution.fault.isOutOfAnswers)
        execution.fault.words += "; type the answers into the box under the editor";
    addSources(execution);
    m_done.emplace(key, std::move(execution));
}

void PythonRunner::addSources(Execution& execution) const {
    std::vector<std::string> paths = execution.printout.kit().usedFiles;
    paths.insert(paths.begin(), m_program.file);
    for (const std::string& path : paths)
        if (const auto file = m_files.find(fileNameOf(path)); file != m_files.end())
            execution.sources.push_back({path, file->second});
    for (const auto& [name, text] : m_files)
        execution.namedFiles.push_back({programInEditor(name).file, text});
}

} // namespace turtlemaze
