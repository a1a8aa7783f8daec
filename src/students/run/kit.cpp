#include "students/run/kit.hpp"

#include "formats/formats.hpp"
#include "formats/writers.hpp"
#include "support/embedded.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace turtlemaze {

std::string_view kitFile(std::string_view name) {
    return std::ranges::find(embeddedKit(), name, &EmbeddedFile::name)->bytes;
}

std::vector<EmbeddedFile> filesOfLauncher() {
    std::vector<EmbeddedFile> files;
    for (const EmbeddedFile& file : embeddedKit())
        if ((file.name.starts_with("turtle") && file.name.ends_with(".py")) ||
            file.name == "launcher.py")
            files.push_back(file);
    return files;
}

std::string jobForLauncher(const Maze& maze, const Handout& handout, const RunOptions& options,
                           const std::string& mazeFile, const std::string& costsFile) {
    constexpr std::size_t leastArea = 40; // a program does some things once, however small its maze
    const std::array entries = {
        "maze=" + mazeFile,
        "costs=" + costsFile,
        "rows=" + rowsWithGoals(maze, handout),
        fmt::format("format={}", handout.isUsersFile ? "own" : nameOf(handout.format)),
        fmt::format("argument={:d}", handout.route == Handout::AsArgument),
        fmt::format("variables={:d}", options.showsVariables),
        fmt::format("lines={}", std::uint64_t{options.linesForEachSquare} *
                                    std::max(leastArea, maze.terrain().area()))};
    return fmt::format("{}", fmt::join(entries, std::string_view("\0", 1)));
}

std::vector<StarterFile> starterFor(std::string_view language) {
    const auto file = [](const char* name) {
        return StarterFile{name, std::string(kitFile(name))};
    };
    if (language == "python")
        return {file("solver.py"), file("turtle_maze.py"), file("maze.txt")};
    const auto maze = readMaze(file("maze.txt").bytes).maze;
    return {file("solver.cpp"),
            file("turtlemaze.hpp"),
            {"maze.txt", writeMaze(*maze, Format::Cecs).bytes}};
}

} // namespace turtlemaze
