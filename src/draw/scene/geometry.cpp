#include "draw/scene/geometry.hpp"

namespace turtlemaze {

Rect Rect::overlap(const Rect& other) const {
    const float left = std::max(x, other.x);
    const float top = std::max(y, other.y);
    return {left, top, std::max(0.F, std::min(right(), other.right()) - left),
            std::max(0.F, std::min(bottom(), other.bottom()) - top)};
}

Rect Rect::takeTop(float size, float gap) {
    const Rect strip{x, y, width, std::min(size, height)};
    const float taken = std::min(size + gap, height);
    y += taken;
    height -= taken;
    return strip;
}

Rect Rect::takeLeft(float size, float gap) {
    const Rect strip{x, y, std::min(size, width), height};
    const float taken = std::min(size + gap, width);
    x += taken;
    width -= taken;
    return strip;
}

Rect Rect::takeBottom(float size, float gap) {
    const Rect strip{x, bottom() - std::min(size, height), width, std::min(size, height)};
    height = std::max(0.F, height - size - gap);
    return strip;
}

Rect Rect::takeRight(float size, float gap) {
    const Rect strip{right() - std::min(size, width), y, std::min(size, width), height};
    width = std::max(0.F, width - size - gap);
    return strip;
}

} // namespace turtlemaze
