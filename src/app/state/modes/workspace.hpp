#pragma once

#include "app/state/editing/open_maze.hpp"
#include "app/state/library/maze_library.hpp"
#include "app/state/outbox/outbox.hpp"
#include "app/state/playing/search_panes.hpp"

namespace turtlemaze {

/// The parts of the app that a mode works on. A mode is handed them for each call, and keeps none.
struct Workspace {
    Outbox out;
    OpenMaze openMaze;
    MazeLibrary library;
    SearchPanes panes;

    /// Whether the search on show is not of the open maze, as after a drive.
    bool isHandedOver() const { return panes.maze() != openMaze.maze(); }
};

} // namespace turtlemaze
