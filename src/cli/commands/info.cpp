#include "cli/files.hpp"
#include "cli/json.hpp"

namespace turtlemaze {

ExitStatus infoCommand(const Arguments& arguments, Console& console) {
    const MazeFile file =
        loadAndReport(sourceFromArgument(arguments.maze), arguments.reading, console);
    const Maze& maze = *file.maze;
    if (arguments.json) {
        Json info = describeAsJson(file);
        info["goals"] = Json::array();
        for (const Point goal : maze.goals())
            info["goals"].push_back({goal.row(), goal.col()});
        info["legend"] = file.legend;
        info["thin_walls"] = maze.style().thinWalls;
        info["costs"] = maze.hasCosts();
        info["highest_cost"] = maze.highestCost();
        info["mazes"] = file.mazesInFile;
        info["notes"] = withFlags(file.notes);
        printJson(console.out, info);
        return Done;
    }

    const auto print = [&](std::string_view name, const std::string& value) {
        console.out << fmt::format("{:8}{}\n", name, printable(value));
    };
    print("format:", std::string(nameOf(file.format)));
    print("legend:", file.legend);
    print("size:",
          fmt::format("{} by {}{}", counted(maze.rows(), "row"), counted(maze.cols(), "column"),
                      maze.style().thinWalls ? fmt::format(" ({} by {} cells with thin walls)",
                                                           maze.rows() / 2, maze.cols() / 2)
                                             : ""));
    if (maze.hasCosts())
        print("costs:", "up to " + grouped(maze.highestCost()));
    print("start:", toString(maze.start()));
    print("goals:", maze.goals().empty() ? "none" : listSquares(maze.goals(), 8));
    const std::vector<std::string> notes = withFlags(file.notes);
    print("notes:", notes.empty() ? "none" : notes.front());
    for (std::size_t i = 1; i < notes.size(); ++i)
        print("", notes[i]);
    return Done;
}

} // namespace turtlemaze
