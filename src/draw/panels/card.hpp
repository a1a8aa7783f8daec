#pragma once

#include "draw/scene/palette.hpp"
#include "draw/scene/scene.hpp"

namespace turtlemaze {

/// The rounded surface that every panel stands on.
void drawCard(Scene& scene, Rect rect, const Palette& palette);

} // namespace turtlemaze
