// Runs every benchmark with its peer, then prints the ratios that docs/performance.md reports.
#include "bench/bench.hpp"
#include "formats/writers.hpp"
#include "maze/generate.hpp"
#include "platform/files.hpp"
#include "platform/memory.hpp"
#include "support/limits.hpp"

#include <fmt/format.h>
#include <malloc.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <map>
#include <random>

namespace turtlemaze {

namespace {

const std::filesystem::path scratch =
    std::filesystem::temp_directory_path() / fmt::format("turtlemaze-bench-{}", getpid());

/// As MovingAI's maps of rooms are: 32 squares a side, with a door in four walls of five.
Maze makeRooms(int side) {
    constexpr int pitch = 32;
    Grid<Terrain> terrain(side, side);
    for (int row = 1; row < side - 1; ++row)
        for (int col = 1; col < side - 1; ++col)
            if (row % pitch != 0 && col % pitch != 0)
                terrain[Point::at(row, col)] = Terrain::Floor;
    std::mt19937 random(1);
    const auto along = [&] { return 1 + static_cast<int>(random() % (pitch - 1)); };
    for (int row = 0; row + pitch < side; row += pitch) {
        for (int col = 0; col + pitch < side; col += pitch) {
            if (row > 0 && random() % 5 != 0)
                terrain[Point::at(row, col + along())] = Terrain::Floor;
            if (col > 0 && random() % 5 != 0)
                terrain[Point::at(row + along(), col)] = Terrain::Floor;
        }
    }
    return {terrain, Point::at(1, 1), {Point::at(side - 2, side - 2)}};
}

Maze makeBenchMaze(const std::string& kind, int side) {
    if (kind == "rooms")
        return makeRooms(side);
    if (kind != "goals")
        return generateMaze({side, side, kind == "perfect" ? "backtracker" : "scatter", 1,
                             kind == "room" ? 1.0 : 0.0});
    const auto perfect = benchMaze("perfect", side);
    Grid<Terrain> terrain(side + 7, side);
    for (int row = 0; row < side; ++row)
        std::copy_n(perfect->terrain().row(row).begin(), side, terrain.row(row).begin());
    std::vector<Point> goals = perfect->goals();
    for (int i = 0; i < 5000; ++i) {
        goals.push_back(Point::at(side + 1 + 2 * (i % 3), 1 + 2 * (i / 3)));
        terrain[goals.back()] = Terrain::Floor;
    }
    return {terrain, perfect->start(), goals};
}

/// Keeps the median of each benchmark's repetitions.
class RatioReporter : public benchmark::ConsoleReporter {
public:
    RatioReporter() : ConsoleReporter(OO_None) {}

    void ReportRuns(const std::vector<Run>& runs) override {
        for (const Run& run : runs) {
            if (run.aggregate_name == "median" || run.counters.contains("figure")) {
                m_runs[run.run_name.function_name] = run;
                ConsoleReporter::ReportRuns({run});
            }
        }
    }

    void printTable() const {
        fmt::print("\n| What | Target | turtlemaze | Peer | Ratio |\n|---|---|---|---|---|\n");
        for (const std::string maze : {"perfect", "scatter"}) {
            for (const std::string search : {"bfs", "dfs", "astar"}) {
                const std::string name = search + '/' + maze;
                const bool isTotal = name == "astar/scatter";
                const auto figure = [&](const std::string& run) {
                    return isTotal ? milliseconds(run) : each(run);
                };
                row(fmt::format("`{}`, {}, as `solve` runs it, against Boost", search, maze),
                    isTotal             ? "total time"
                    : search == "astar" ? "≤ 0.25"
                    : search == "bfs"   ? "≤ 0.33"
                                        : "≤ 0.5",
                    figure("solve/" + name), figure("boost/" + name), isTotal ? "ms" : "ns");
            }
        }
        row("`astar --diagonals`, scatter, as `solve` runs it, against Boost", "≤ 0.5",
            milliseconds("solve/diagonals/scatter"), milliseconds("boost/diagonals/scatter"), "ms");
        row("`recursive`, open room, as `solve` runs it, against bare recursion", "≤ 2",
            each("solve/recursive/room"), each("bare/room"), "ns");
        row("`jump`, rooms, against `astar --diagonals`", "≤ 0.2", milliseconds("solve/jump/rooms"),
            milliseconds("solve/diagonals/rooms"), "ms");
        for (const auto& [search, maze] : windowCases)
            row(fmt::format("from a drop to the first frame, `{}`, {}, against `solve`", search,
                            maze),
                "≤ 1.5", figure(fmt::format("first-frame/{}/{}", search, maze)) * 1e3,
                milliseconds(fmt::format("program/{}/{}", search, maze)), "ms");
        for (const auto& [search, maze] : windowCases)
            row(fmt::format("a seek, `{}`, {}, against recording the search", search, maze), "",
                each(fmt::format("seek/{}/{}", search, maze)) / 1e6,
                milliseconds(fmt::format("{}/{}", search, maze)), "ms");
        row("`astar`, 5,001 goals against one", "", each("astar/goals"), each("astar/perfect"),
            "ns");
        row("reading the file, against `wc -l`", "≤ 10", milliseconds("read/4001"),
            milliseconds("wc"), "ms");
        for (const std::string maze : {"perfect", "scatter"}) {
            row("`solve -a bfs --show none`, " + maze + ", against the budget", "≤ 1",
                figure("memory/" + maze + "/4001") / 1e6, 160, "MB");
            row("a frame at 4001, " + maze + ", against one at 51", "≤ 2",
                each("frame/" + maze + "/4001") / 1e6, each("frame/" + maze + "/51") / 1e6, "ms");
            for (const std::string view : {"Numbers", "Tree", "Present"})
                row("the same with " + view + " on", "≤ 2",
                    each(fmt::format("frame/{}/4001/{}", maze, view)) / 1e6,
                    each(fmt::format("frame/{}/51/{}", maze, view)) / 1e6, "ms");
        }
        row("a frame at 501, against a shape a square", "≤ 0.04", each("frame/perfect/501") / 1e6,
            milliseconds("shapes/501"), "ms");
        row("a paused window, against the budget", "≤ 1", figure("idle"), 2, "% of a core");
        row("`bfs` a square, 10,001 against 1001", "≤ 2", each("bfs/scatter/10001"),
            each("bfs/scatter/1001"), "ns");
        row("reading a square, 10,001 against 1001", "≤ 2", each("read/10001"), each("read/1001"),
            "ns");
        row("memory a square, 10,001 against 1001", "≤ 2", figure("memory/scatter/10001") / 1e8,
            figure("memory/scatter/1001") / 1e6, "bytes");
        row("from saving a Python program to its first frame, against starting `python3` and 300 "
            "ms",
            "≤ 1", milliseconds("save/python"), milliseconds("start/python") + 300, "ms");
        row("`test` of a correct Python program, against 40 starts of `python3`", "≤ 2",
            milliseconds("test/python"), 40 * milliseconds("start/python"), "ms");
        row("a Python run in the sandbox, against one without", "", milliseconds("sandbox/with"),
            milliseconds("sandbox/without"), "ms");
        row("what the sandbox adds, against a bare start of `python3`", "≤ 1, or 30 ms",
            milliseconds("sandbox/with") - milliseconds("sandbox/without"),
            milliseconds("start/python"), "ms");
        row("reading a program's event, against 5 million a second", "≤ 1", each("events"), 200,
            "ns");
        row("`check` on 48 MB of an endless loop, against the budget", "≤ 1",
            milliseconds("check/endless") / 1e3, 10, "s");
        row("its memory, against the budget", "≤ 1", figure("memory/endless") / 1e6, 1000, "MB");
        row("`grade`, 200 Python programs on 40 mazes, against 8,000 starts of `python3`", "≤ 2",
            figure("grade/seconds/200"), figure("grade/bare-starts"), "s");
        row("`grade`, 200 students against 20", "≈ 10", figure("grade/seconds/200"),
            figure("grade/seconds/20"), "s");
        row("its memory", "≈ 1", figure("grade/memory/200") / 1e6, figure("grade/memory/20") / 1e6,
            "MB");
    }

private:
    double counter(const std::string& name, const std::string& key) const {
        return m_runs.contains(name) ? m_runs.at(name).counters.at(key).value : NAN;
    }
    double figure(const std::string& name) const { return counter(name, "figure"); }
    double milliseconds(const std::string& name) const {
        return m_runs.contains(name) ? m_runs.at(name).GetAdjustedRealTime() : NAN;
    }
    double each(const std::string& name) const {
        return milliseconds(name) * 1e6 / counter(name, "items");
    }

    static void row(const std::string& what, std::string_view target, double ours, double peer,
                    std::string_view unit) {
        if (!std::isnan(ours / peer))
            fmt::print("| {} | {} | {:.1f} {} | {:.1f} {} | {:.3f} |\n", what, target, ours, unit,
                       peer, unit, ours / peer);
    }

    std::map<std::string, Run> m_runs;
};

} // namespace

std::shared_ptr<const Maze> benchMaze(const std::string& kind, int side) {
    static std::map<std::pair<std::string, int>, std::shared_ptr<const Maze>> mazes;
    std::shared_ptr<const Maze>& maze = mazes[{kind, side}];
    if (!maze)
        maze = std::make_shared<const Maze>(makeBenchMaze(kind, side));
    return maze;
}

std::string scratchFile(const std::string& name) {
    return scratch / name;
}

std::string benchFile(const std::string& kind, int side) {
    const std::filesystem::path path = scratch / fmt::format("{}-{}.txt", kind, side);
    if (!std::filesystem::exists(path))
        writeAtomically(path, writeTurtle(*benchMaze(kind, side)));
    return path;
}

void measure(const std::string& name, const std::function<std::size_t()>& work) {
    const auto body = [work, isWarm = false](benchmark::State& state) mutable {
        if (!std::exchange(isWarm, true))
            work(); // makes the mazes and graphs, untimed
        for ([[maybe_unused]] auto iteration : state)
            state.counters["items"] = static_cast<double>(work());
    };
    benchmark::RegisterBenchmark(name.c_str(), body)
        ->Unit(benchmark::kMillisecond)
        ->UseRealTime()
        ->Iterations(1)
        ->Repetitions(7);
}

void measureFigure(const std::string& name, const std::function<double()>& work) {
    benchmark::RegisterBenchmark(name.c_str(),
                                 [work](benchmark::State& state) {
                                     for ([[maybe_unused]] auto iteration : state)
                                         state.counters["figure"] = work();
                                 })
        ->Unit(benchmark::kMillisecond)
        ->Iterations(1);
}

double runProcess(const std::vector<std::string>& words) {
    // Through GNU time, since a child of this large process would inherit its peak.
    std::string command = fmt::format("/usr/bin/time -f %M -o '{}'", (scratch / "peak").string());
    for (const std::string& word : words)
        command += " '" + word + "'";
    double kibibytes = NAN;
    if (std::system((command + " >/dev/null 2>&1").c_str()) == 0)
        std::ifstream(scratch / "peak") >> kibibytes;
    return kibibytes * 1024;
}

int runBenchmarks(int argc, char** argv) {
    // Large blocks always come fresh from the system, as they do in a program's first search.
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
    useLargePages();
    setLimits({.runOnDeepStack = runOnBigStack});
    std::filesystem::create_directories(scratch);
    addStudentBenchmarks();
    addSandboxBenchmarks();
    addGradingBenchmarks();
    addSearchBenchmarks();
    addWindowBenchmarks();
    benchmark::Initialize(&argc, argv);
    RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    reporter.printTable();
    std::filesystem::remove_all(scratch);
    return 0;
}

} // namespace turtlemaze

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape)
    return turtlemaze::runBenchmarks(argc, argv);
}
