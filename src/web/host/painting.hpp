#pragma once

#include "draw/scene/scene.hpp"
#include "web/host/script.hpp"

namespace turtlemaze {

/// `scene` on a new canvas, with `scale` pixels to a unit.
Script paintToBitmap(const Scene& scene, Vec pixels, float scale, Color background);

} // namespace turtlemaze
