#include "students/run/kit.hpp"

#include "formats/formats.hpp"
#include "formats/writers.hpp"
#include "support/embedded.hpp"

#include <algorithm>

namespace turtlemaze {

std::string_view kitFile(std::string_view name) {
    return std::ranges::find(embeddedKit(), name, &EmbeddedFile::name)->bytes;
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
