#pragma once

#include "look/maze_view.hpp"
#include "look/scene.hpp"

namespace turtlemaze {

/// What the search in `view`, which must have a moment, has left on the squares.
void drawSearchMarks(Scene& scene, const MazeView& view);

} // namespace turtlemaze
