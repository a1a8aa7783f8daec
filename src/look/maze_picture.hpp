#pragma once

#include "look/grid_painter.hpp"
#include "look/scene.hpp"

namespace turtlemaze {

/// The maze with its marks, its start and goals, and the turtle if there is a moment to show.
void drawMaze(Scene& scene, const MazeView& view, std::shared_ptr<const GridImage> grid);

/// The room that rulers need to the left of and above a maze.
Vec rulerRoom(const Maze& maze);

/// Row and column numbers beside the maze, with those of `lit` in bold.
void drawRulers(Scene& scene, const Viewport& viewport, const Palette& palette,
                std::optional<Point> lit = {});

} // namespace turtlemaze
