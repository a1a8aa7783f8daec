#pragma once

#include "look/grid_painter.hpp"
#include "look/scene.hpp"

namespace turtlemaze {

/// The maze with its marks, its start and goals, and the turtle if there is a moment to show.
void drawMaze(Scene& scene, const MazeView& view, std::shared_ptr<const GridImage> grid);

} // namespace turtlemaze
