#include "window/renderer.hpp"

#include <algorithm>
#include <cmath>
#include <variant>

namespace turtlemaze {

void Renderer::render(sf::RenderTarget& target, const Scene& scene, float scale, Color background) {
    m_target = &target;
    m_scale = scale;
    m_grids.beginFrame();
    draw(Clip{});
    target.clear({background.red, background.green, background.blue});
    for (const Shape& shape : scene.shapes)
        std::visit([this](const auto& alternative) { this->draw(alternative); }, shape);
    flush();
}

template <typename Find>
void Renderer::drawSprite(Vec position, Color color, Find find) {
    std::optional<Atlas::Sprite> sprite = find();
    if (!sprite) {
        flush();
        m_atlas.clear();
        sprite = find();
    }
    if (!sprite || sprite->size.x == 0)
        return;
    const sf::Vector2f corner(sprite->corner);
    const sf::Vector2f size(sprite->size);
    const sf::Vector2f offset(sprite->offset);
    mesh(true).addRect({position.x + offset.x, position.y + offset.y, size.x, size.y}, color,
                       {corner.x, corner.y, size.x, size.y});
}

void Renderer::draw(const Box& box) {
    const Rect rect = toWholePixels(box.rect);
    if (rect.isEmpty())
        return;
    const float radius = std::min({box.radius * m_scale, rect.width / 2, rect.height / 2});
    // A hairline is a whole number of pixels wide, to stay crisp at any scale.
    const float stroke =
        box.stroke == 1 ? std::max(1.F, std::round(m_scale)) : box.stroke * m_scale;
    if (radius == 0 && stroke == 0)
        mesh(false).addRect(rect, box.color);
    else if (std::max(rect.width, rect.height) <= Atlas::largestBox)
        drawSprite({rect.x, rect.y}, box.color, [&] {
            return m_atlas.box(static_cast<int>(rect.width), static_cast<int>(rect.height), radius,
                               stroke);
        });
    else
        mesh(false).addRoundedBox(rect, box.color, radius, stroke);
}

void Renderer::draw(const Line& line) {
    mesh(false).addLine(line.from * m_scale, line.to * m_scale, line.width * m_scale, line.color);
}

void Renderer::draw(const Polygon& polygon) {
    std::vector<Vec> points = polygon.points;
    for (Vec& point : points)
        point = point * m_scale;
    mesh(false).addConvex(points, polygon.color);
}

void Renderer::draw(const Label& label) {
    const float baseline = std::round(label.baseline.y * m_scale);
    for (const Glyph& glyph : layOut(label.text, label.style)) {
        // Glyphs are placed to a quarter of a pixel, which keeps the spacing of small text
        // even.
        const float x = std::round((label.baseline.x + glyph.x) * m_scale * 4) / 4;
        drawSprite({std::floor(x), baseline}, label.style.color, [&] {
            return m_atlas.glyph(glyph, label.style.size * m_scale, x - std::floor(x));
        });
    }
}

// SFML 2 has no scissor, but nothing is drawn outside a view's viewport.
void Renderer::draw(const Clip& clip) {
    flush();
    const sf::Vector2f size(m_target->getSize());
    const Rect whole{0, 0, size.x, size.y};
    Rect rect = clip.rect ? toWholePixels(*clip.rect).overlap(whole) : whole;
    if (rect.isEmpty())
        rect = {0, 0, 1, 1};
    sf::View view(sf::FloatRect({rect.x, rect.y}, {rect.width, rect.height}));
    view.setViewport(
        {{rect.x / size.x, rect.y / size.y}, {rect.width / size.x, rect.height / size.y}});
    m_target->setView(view);
}

void Renderer::draw(const GridPicture& picture) {
    flush();
    m_grids.draw(*m_target, picture, m_scale);
}

Mesh& Renderer::mesh(bool isTextured) {
    if (isTextured != m_meshIsTextured)
        flush();
    m_meshIsTextured = isTextured;
    return m_mesh;
}

void Renderer::flush() {
    m_target->draw(m_mesh.vertices().data(), m_mesh.vertices().size(), sf::PrimitiveType::Triangles,
                   m_meshIsTextured ? &m_atlas.texture() : nullptr);
    m_mesh.clear();
}

Rect Renderer::toWholePixels(Rect rect) const {
    const float left = std::round(rect.x * m_scale);
    const float top = std::round(rect.y * m_scale);
    return {left, top, std::round(rect.right() * m_scale) - left,
            std::round(rect.bottom() * m_scale) - top};
}

} // namespace turtlemaze
