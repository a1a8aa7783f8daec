#pragma once

#include "draw/maze/grid_painter.hpp"
#include "draw/maze/turtle.hpp"

namespace turtlemaze {

/// The maze with its marks, its start and goals, and the turtle if there is a moment to show.
void drawMaze(Scene& scene, const MazeView& view, std::shared_ptr<const GridImage> grid);

/// What the search in `view`, which must have a moment, has left on the squares.
void drawSearchMarks(Scene& scene, const MazeView& view);
/// The same for a view that shows digits: each square's number, and an arrow to its parent.
void drawValueMarks(Scene& scene, const MazeView& view);

/// The lines along which the newest step has looked.
void drawScans(Scene& scene, const MazeView& view);

/// Points out the squares to which the newest step has found a cheaper way.
void drawCheaperWays(Scene& scene, const MazeView& view);

/// The turtle, and over it the flag of a goal that it stands on.
void drawTurtleIn(Scene& scene, const Maze& maze, const Viewport& viewport, const TurtlePose& pose,
                  const Palette& palette);

} // namespace turtlemaze
