// Writes the format tests' samples into a folder, for the fuzzer to start from.
#include "formats/samples.hpp"
#include "formats/writers.hpp"
#include "search/running.hpp"
#include "trace/text_form.hpp"

#include <filesystem>
#include <fstream>

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape)
    using namespace turtlemaze;
    const std::filesystem::path folder = argc > 1 ? argv[1] : ".";
    for (const Sample& sample : formatSamples())
        std::ofstream(folder / sample.name) << sample.text;
    const auto maze = readMaze("+++++\n+S G+\n+ + +\n+   +\n+++++\n").maze;
    Progress unwatched;
    for (const Search& search : allSearches())
        std::ofstream(folder / search.name)
            << writeTrace(traceOf(*maze, {&search}), *maze, writeTurtle(*maze), SIZE_MAX, unwatched)
            << "talk\n";
    std::ofstream(folder / "visits")
        << "DFS:\nat (1, 1)\nat (1, 2)\nat (1, 3)\nat (2, 3)\nPath: EESSE\n";
    std::ofstream(folder / "marks")
        << "#######\n#***. #\n#.#*# #\n#..*G  \n#######\n[[0, 1], [1, 0]]\n";
    std::ofstream(folder / "picture")
        << writeMaze(*readMaze(formatSamples().front().text).maze, Format::Picture).bytes;
}
