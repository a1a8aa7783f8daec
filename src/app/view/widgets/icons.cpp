#include "app/view/widgets/icons.hpp"

#include <cmath>

namespace turtlemaze {

void drawIcon(Scene& scene, Icon icon, Vec centre, float size, Color color) {
    const auto at = [&](float x, float y) { return centre + Vec{x, y} * size; };
    const auto triangle = [&](float base, float tip) {
        scene.polygon({at(base, -0.45F), at(tip, 0), at(base, 0.45F)}, color);
    };
    const auto bar = [&](float x, float width, float height) {
        scene.box(Rect::around(at(x, 0), std::round(width * size), std::round(height * size)),
                  color, 1);
    };
    const auto stroke = [&](Vec from, Vec to) { scene.line(from, to, size * 0.14F, color); };
    const float flip = icon == Icon::First || icon == Icon::Back ? -1 : 1;

    switch (icon) {
    case Icon::None:
        return;
    case Icon::First:
    case Icon::Last:
        triangle(-0.45F * flip, 0.3F * flip);
        return bar(0.4F * flip, 0.18F, 0.9F);
    case Icon::Back:
    case Icon::Next:
        return triangle(-0.35F * flip, 0.4F * flip);
    case Icon::Play:
        return triangle(-0.3F, 0.5F);
    case Icon::Pause:
        bar(-0.22F, 0.24F, 0.8F);
        return bar(0.22F, 0.24F, 0.8F);
    case Icon::Restart:
        for (int i = 0; i < 14; ++i) {
            const auto onRing = [&](int part) {
                return centre +
                       Vec{0.42F * size, 0}.rotated(-2.3F + 0.36F * static_cast<float>(part));
            };
            stroke(onRing(i), onRing(i + 1));
        }
        return scene.polygon({at(-0.56F, -0.56F), at(-0.08F, -0.08F), at(-0.56F, -0.08F)}, color);
    case Icon::Plus:
        bar(0, 0.14F, 0.7F);
        [[fallthrough]];
    case Icon::Minus:
        return bar(0, 0.7F, 0.14F);
    case Icon::Close:
        stroke(at(-0.3F, -0.3F), at(0.3F, 0.3F));
        return stroke(at(-0.3F, 0.3F), at(0.3F, -0.3F));
    case Icon::More:
        for (const float x : {-0.42F, 0.F, 0.42F})
            scene.disc(at(x, 0), std::round(size * 0.26F), color);
        return;
    case Icon::Down:
        stroke(at(-0.3F, -0.13F), at(0, 0.17F));
        return stroke(at(0, 0.17F), at(0.3F, -0.13F));
    case Icon::Tick:
        stroke(at(-0.35F, 0), at(-0.1F, 0.27F));
        return stroke(at(-0.1F, 0.27F), at(0.38F, -0.3F));
    }
}

} // namespace turtlemaze
