#include "bench/bench.hpp"
#include "desktop/desktop_host.hpp"
#include "disk/programs.hpp"
#include "formats/writers.hpp"
#include "platform/files.hpp"
#include "search/running.hpp"
#include "students/run/story.hpp"
#include "trace/text_form.hpp"

#include <stdexcept>
#include <thread>

namespace turtlemaze {

namespace {

/// From writing the file until its run is ready to draw, with time passing as in the window.
std::size_t saveAndWaitForFrame() {
    static const std::string file = scratchFile("solver.py");
    static std::string source = sourceIn(sampleSolver);
    writeAtomically(file, source += '\n');
    static DesktopHost host({.document = {.source = {"bench"}, .file = {benchMaze("perfect", 31)}},
                             .solver = programFromFile(file)},
                            {});
    for (bool hasBegun = false; !hasBegun || !host.app().panes().isReady();) {
        hasBegun = hasBegun || !host.app().panes().isReady();
        std::this_thread::sleep_for(std::chrono::milliseconds(16));
        benchmark::DoNotOptimize(host.runFrame(0.016).scene);
    }
    return 1;
}

/// From a program's output to a trace.
std::size_t readEventsOfRun() {
    Progress unwatched;
    const Maze& maze = *benchMaze("perfect", 1001);
    static const std::string output =
        writeTrace(traceOf(maze, {&searchNamed("bfs")}), maze, "", SIZE_MAX, unwatched);
    const Printout printout(output);
    return tell({printout.lines()}, maze, unwatched).trace.events.size();
}

/// 48 MB of two squares in turn.
std::string endlessOutput() {
    std::string text;
    while (text.size() < 48'000'000)
        text += "at (1, 1)\nat (1, 2)\n";
    writeAtomically(scratchFile("endless.txt"), text);
    return scratchFile("endless.txt");
}

} // namespace

void addStudentBenchmarks() {
    measure("save/python", saveAndWaitForFrame);
    measure("start/python", [] { return runProcess({"python3", "-c", "pass"}) > 0 ? 1 : 0; });
    measure("test/python", [] {
        const double peak =
            runProcess({"sh", "-c", "exec \"$@\" </dev/null", "sh", PROGRAM, "test", sampleSolver});
        if (!(peak > 0))
            throw std::runtime_error("The test failed, so its time means nothing.");
        return 1;
    });
    measure("events", readEventsOfRun);
    const auto peak = std::make_shared<double>();
    measure("check/endless", [=] {
        static const std::string output = endlessOutput();
        *peak =
            runProcess({"sh", "-c", "\"$@\"; true", "sh", PROGRAM, "check", "open-room", output});
        return 1;
    });
    measureFigure("memory/endless", [=] { return *peak; });
}

} // namespace turtlemaze
