#pragma once

#include "draw/scene/scene.hpp"

namespace turtlemaze {

enum class Icon {
    None,
    First,
    Back,
    Play,
    Pause,
    Next,
    Last,
    Restart,
    Plus,
    Minus,
    Close,
    More,
    Down,
    Tick
};

/// Draws `icon` about `size` across.
void drawIcon(Scene& scene, Icon icon, Vec centre, float size, Color color);

} // namespace turtlemaze
