#pragma once

#include "draw/scene/palette.hpp"
#include "draw/scene/scene.hpp"

namespace turtlemaze {

/// The least of 1, 2, 5, 10, 20 and so on that keeps labels `room` apart.
int labelEvery(float side, float room);

constexpr float rulerTextSize = 11;

float rulerLabelWidth(int count);

/// The room that rulers need to the left of and above a maze.
Vec rulerRoom(const Maze& maze);

/// What is left of `area` without that room.
Rect besideRulers(Rect area, const Maze& maze);

/// Row and column numbers beside the maze, with those of `lit` in bold.
void drawRulers(Scene& scene, const Viewport& viewport, const Palette& palette,
                std::optional<Point> lit = {});

} // namespace turtlemaze
