#pragma once

#include "maze/maze.hpp"

#include <benchmark/benchmark.h>

#include <array>
#include <functional>
#include <memory>
#include <string>

namespace turtlemaze {

/// A seeded maze, made on first use. `kind` is perfect, scatter, room (an open one), rooms, or
/// goals: the perfect maze with 5,000 more goals, all walled in.
std::shared_ptr<const Maze> benchMaze(const std::string& kind, int side = 4001);

/// That maze as a file in the turtle format.
std::string benchFile(const std::string& kind, int side = 4001);

/// Registers a benchmark of `work`, which returns the number of items that it dealt with.
void measure(const std::string& name, const std::function<std::size_t()>& work);

/// Registers a benchmark whose result is the figure that `work` returns, not the time it takes.
void measureFigure(const std::string& name, const std::function<double()>& work);

/// Runs the program, or another, to its end. Returns its peak memory in bytes.
double runProcess(const std::vector<std::string>& words);

/// A path for a file that goes when the benchmarks end.
std::string scratchFile(const std::string& name);

struct WindowCase {
    const char* search;
    const char* kind;
};

/// What is opened and sought in.
inline constexpr auto windowCases = std::to_array<WindowCase>({{"recursive", "perfect"},
                                                               {"dfs", "perfect"},
                                                               {"bfs", "perfect"},
                                                               {"astar", "perfect"},
                                                               {"dfs", "scatter"},
                                                               {"bfs", "scatter"},
                                                               {"astar", "scatter"}});

inline constexpr const char* sampleSolver =
    PROJECT_FOLDER "/tests/runner/programs/turtle_search.py";

void addSearchBenchmarks();
void measureBoost(const std::string& search, const std::string& kind);
void addSandboxBenchmarks();
void addWindowBenchmarks();
void addStudentBenchmarks();
void addGradingBenchmarks();

} // namespace turtlemaze
