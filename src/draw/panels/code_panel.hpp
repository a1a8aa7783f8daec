#pragma once

#include "draw/panels/source_panel.hpp"

namespace turtlemaze {

/// A listing on a card, sized to fit `rect` below `roomAbove`, with the line `lit` marked as
/// running.
void drawCodePanel(Scene& scene, Rect rect, const Listing& code, std::optional<int> lit,
                   const Palette& palette, float roomAbove = 0);

} // namespace turtlemaze
