#include "cli/files.hpp"

namespace turtlemaze {

ExitStatus convertCommand(const Arguments& arguments, Console& console) {
    const MazeSource source = sourceFromArgument(arguments.maze);
    const MazeFile file = loadAndReport(source, arguments.reading, console);
    const bool isInPlace = source.path != "-" && areOneFile(source.path, arguments.output);
    saveMaze(*file.maze, arguments, console, isInPlace ? &file : nullptr);
    return Done;
}

} // namespace turtlemaze
