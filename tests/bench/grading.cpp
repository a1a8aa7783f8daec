#include "bench/bench.hpp"
#include "disk/programs.hpp"
#include "platform/files.hpp"

#include <chrono>
#include <cmath>
#include <thread>

namespace turtlemaze {

namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t classSize = 200;
constexpr std::size_t mazesEach = 40;

double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

/// A Moodle download in which no two programs are alike. One in five is wrong, and so has a maze
/// to be shrunk.
std::string downloadOf(std::size_t students) {
    const std::string right = sourceIn(sampleSolver);
    const std::string east = " or explore(maze, row, col + 1)";
    const std::string wrong = std::string(right).erase(right.find(east), east.size());
    const std::string folder = scratchFile(fmt::format("class-{}", students));
    for (std::size_t id = 1; id <= students; ++id) {
        const std::string own = fmt::format("{}/Student_{}_assignsubmission_file", folder, id);
        std::filesystem::create_directories(own);
        writeAtomically(own + "/maze.py", fmt::format("{}# {}\n", id % 5 == 0 ? wrong : right, id));
    }
    runProcess({"python3", "-m", "zipfile", "-c", folder + ".zip", folder});
    return folder + ".zip";
}

void measureClass(std::size_t students) {
    const auto peak = std::make_shared<double>(NAN);
    measureFigure(fmt::format("grade/seconds/{}", students), [=] {
        const std::string download = downloadOf(students);
        const Clock::time_point start = Clock::now();
        *peak = runProcess({PROGRAM, "grade", download, "-o", download + "-marks"});
        return std::isnan(*peak) ? NAN : secondsSince(start);
    });
    measureFigure(fmt::format("grade/memory/{}", students), [=] { return *peak; });
}

double startPythonForEachMaze() {
    const Clock::time_point start = Clock::now();
    runProcess({"sh", "-c",
                fmt::format("seq {} | xargs -n 1 -P {} python3 -c pass", classSize * mazesEach,
                            std::thread::hardware_concurrency())});
    return secondsSince(start);
}

} // namespace

void addGradingBenchmarks() {
    measureClass(classSize / 10);
    measureClass(classSize);
    measureFigure("grade/bare-starts", startPythonForEachMaze);
}

} // namespace turtlemaze
