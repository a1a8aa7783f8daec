#include "draw/panels/card.hpp"

namespace turtlemaze {

void drawCard(Scene& scene, Rect rect, const Palette& palette) {
    scene.borderedBox(rect, palette.card, palette.border, 10);
}

} // namespace turtlemaze
