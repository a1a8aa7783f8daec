#include "draw/scene/scene.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace turtlemaze {

float lineHeight(const TextStyle& style) {
    return std::round(style.size * 1.35F);
}

void Scene::borderedBox(Rect rect, Color fill, Color border, float radius) {
    box(rect, fill, radius);
    outline(rect, border, radius, 1);
}

void Scene::ellipse(Vec centre, Vec radii, float radians, Color color) {
    const int corners = std::clamp(static_cast<int>(std::max(radii.x, radii.y) * 2), 12, 64);
    std::vector<Vec> points;
    points.reserve(corners);
    for (int i = 0; i < corners; ++i) {
        const float angle =
            2 * std::numbers::pi_v<float> * static_cast<float>(i) / static_cast<float>(corners);
        points.push_back(
            centre + Vec{radii.x * std::cos(angle), radii.y * std::sin(angle)}.rotated(radians));
    }
    polygon(std::move(points), color);
}

float Scene::text(Rect rect, std::string_view words, const TextStyle& style, Align align) {
    constexpr float capitalHeight = 0.73F;
    std::string shown = elided(words, style, rect.width);
    const float width = textWidth(shown, style);
    const float slack =
        align == Align::Left ? 0 : (rect.width - width) / (align == Align::Centre ? 2.F : 1.F);
    if (!shown.empty())
        add(Label{std::move(shown),
                  {rect.x + slack, rect.centre().y + style.size * capitalHeight / 2},
                  style});
    return width;
}

float Scene::paragraph(Rect rect, std::string_view words, const TextStyle& style, Align align) {
    const float top = rect.y;
    const auto mostLines = static_cast<std::size_t>(rect.height / lineHeight(style) + 0.01F);
    for (const std::string& row : wrapped(words, style, rect.width, mostLines))
        text(rect.takeTop(lineHeight(style)), row, style, align);
    return rect.y - top;
}

float paragraphHeight(std::string_view words, const TextStyle& style, float width,
                      std::size_t mostLines) {
    return lineHeight(style) * static_cast<float>(wrapped(words, style, width, mostLines).size());
}

} // namespace turtlemaze
