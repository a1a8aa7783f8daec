#include "bench/bench.hpp"
#include "disk/read_files.hpp"
#include "platform/memory.hpp"
#include "search/running.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace turtlemaze {

namespace {

/// The textbook's searchFrom on a plain array, recording nothing.
struct BareRecursion {
    std::vector<char> squares;
    int stride;
    std::size_t breadcrumbs = 0;

    bool searchFrom(int row, int col) {
        char& square = squares[row * stride + col];
        if (square == '+' || square == '.' || square == '-')
            return false;
        if (square == 'G')
            return true;
        square = '.';
        ++breadcrumbs;
        const bool found = searchFrom(row - 1, col) || searchFrom(row + 1, col) ||
                           searchFrom(row, col - 1) || searchFrom(row, col + 1);
        square = found ? 'O' : '-';
        return found;
    }
};

std::size_t recurseBarely() {
    const Maze& maze = *benchMaze("room", 2001);
    BareRecursion bare{{}, maze.cols()};
    bare.squares.reserve(maze.terrain().area());
    for (int row = 0; row < maze.rows(); ++row)
        for (const Terrain square : maze.terrain().row(row))
            bare.squares.push_back(square == Terrain::Wall ? '+' : ' ');
    bare.squares[maze.goals().front().row() * bare.stride + maze.goals().front().col()] = 'G';
    runOnBigStack(maze.openSquares() * 256, [&](std::size_t) { bare.searchFrom(1, 1); });
    return bare.breadcrumbs;
}

std::size_t countLines() {
    std::string program = "wc";
    std::string flag = "-l";
    std::string file = benchFile("perfect");
    const std::array<char*, 4> arguments = {program.data(), flag.data(), file.data(), nullptr};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    posix_spawnp(&child, "wc", &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    waitpid(child, nullptr, 0);
    return 1;
}

void measureSearch(const std::string& search, const std::string& kind, int side,
                   const std::string& suffix = {}) {
    measure(search + '/' + kind + suffix,
            [=] { return traceOf(*benchMaze(kind, side), {&searchNamed(search)}).expanded; });
}

/// Without events, as `solve` runs it.
void measureSolving(const std::string& search, const std::string& kind, int side) {
    measure("solve/" + search + '/' + kind, [=] {
        Progress unwatched;
        return runSearch(*benchMaze(kind, side), {&searchNamed(search)}, {}, unwatched)
            .trace.expanded;
    });
}

void measureDiagonals(const std::string& kind) {
    measure("solve/diagonals/" + kind, [=] {
        Progress unwatched;
        return runSearch(*benchMaze(kind), {&searchNamed("astar"), {.diagonals = true}}, {},
                         unwatched)
            .trace.expanded;
    });
}

} // namespace

void addSearchBenchmarks() {
    for (const std::string kind : {"perfect", "scatter"}) {
        for (const std::string search : {"bfs", "dfs", "astar"}) {
            measureSolving(search, kind, 4001);
            measureBoost(search, kind); // straight after ours, to meet the same conditions
            measureSearch(search, kind, 4001);
        }
        measureFigure("memory/" + kind + "/4001", [=] {
            return runProcess({PROGRAM, "solve", benchFile(kind), "-a", "bfs", "--show", "none"});
        });
    }
    measureDiagonals("scatter");
    measureBoost("diagonals", "scatter");
    measureSolving("jump", "rooms", 4001);
    measureDiagonals("rooms");
    measureSearch("astar", "goals", 4001);
    measureSearch("recursive", "perfect", 4001);
    measureSolving("recursive", "room", 2001);
    measure("bare/room", recurseBarely);
    measure("wc", countLines);
    for (const int side : {1001, 4001, 10001}) {
        const std::string suffix = '/' + std::to_string(side);
        const std::string kind = side == 4001 ? "perfect" : "scatter";
        measure("read" + suffix, [=] {
            return loadMaze(MazeSource::fromFile(benchFile(kind, side))).maze->terrain().area();
        });
        if (side == 4001)
            continue;
        measureSearch("bfs", kind, side, suffix);
        measureFigure("memory/scatter" + suffix, [=] {
            return runProcess(
                {PROGRAM, "solve", benchFile(kind, side), "-a", "bfs", "--show", "none"});
        });
    }
}

} // namespace turtlemaze
