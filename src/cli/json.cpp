#include "cli/json.hpp"

namespace turtlemaze {

Json describeAsJson(const MazeFile& file) {
    const Maze& maze = *file.maze;
    return {{"format", nameOf(file.format)},
            {"rows", maze.rows()},
            {"cols", maze.cols()},
            {"start", {maze.start().row(), maze.start().col()}}};
}

void printJson(std::ostream& out, const Json& json) {
    out << json.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
}

} // namespace turtlemaze
