// Prints a line for each maze: its style, and the median milliseconds of bfs without and with its
// trace.
#include "maze/generate.hpp"
#include "platform/memory.hpp"
#include "search/running.hpp"

#include <algorithm>
#include <array>
#include <chrono>

using namespace turtlemaze;

static double medianMilliseconds(const Maze& maze, EventKinds kept) {
    std::array<double, 9> times{};
    for (double& time : times) {
        Progress unwatched;
        const auto began = std::chrono::steady_clock::now();
        runSearch(maze, {&searchNamed("bfs")}, kept, unwatched);
        time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began)
                   .count();
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

int main() try {
#ifndef __EMSCRIPTEN__
    useLargePages();
#endif
    for (const char* style : {"backtracker", "scatter"}) {
        const Maze maze = generateMaze({2001, 2001, style, 1});
        fmt::print("{} {} {}\n", style, medianMilliseconds(maze, {}),
                   medianMilliseconds(maze, EventKinds::all()));
    }
} catch (const std::exception&) {
    return 1;
}
