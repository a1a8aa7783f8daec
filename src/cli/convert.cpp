#include "cli/shared.hpp"
#include "formats/writers.hpp"
#include "support/error.hpp"
#include "support/words.hpp"

#include <ostream>

namespace turtlemaze {

void saveMaze(const Maze& maze, const Arguments& arguments, Console& console) {
    std::string format = arguments.outputFormat;
    const std::string extension =
        lowercase(std::filesystem::path(arguments.output).extension().string());
    if (format.empty() && (extension == ".svg" || extension == ".pdf" || extension == ".gif" ||
                           extension == ".jpg" || extension == ".bmp"))
        throw Error("{}: A maze is saved as text, .csv or .png. For a picture of a search, use "
                    "'turtlemaze export'.",
                    arguments.output);
    if (format.empty())
        format = extension == ".csv" ? "csv" : extension == ".png" ? "png" : "turtle";
    const WrittenMaze written = writeMaze(maze, format);
    writeOutput(arguments.output, written.bytes, console);
    for (const std::string& loss : written.losses)
        console.err << "note: " << loss << '\n';
}

ExitStatus convertCommand(const Arguments& arguments, Console& console) {
    saveMaze(
        *loadAndReport(MazeSource::fromArgument(arguments.maze), arguments.reading, console).maze,
        arguments, console);
    return Done;
}

} // namespace turtlemaze
