#include "window/atlas.hpp"

#include "support/error.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace turtlemaze {

constexpr int atlasSide = 1024;

static GlyphBitmap drawRoundedBox(int width, int height, float radius, float stroke) {
    GlyphBitmap bitmap{0, 0, width, height};
    const auto intoCorner = [&](int index, int size) {
        return std::abs(static_cast<float>(index) + 0.5F - static_cast<float>(size) / 2) -
               static_cast<float>(size) / 2 + radius;
    };
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const float dx = intoCorner(x, width);
            const float dy = intoCorner(y, height);
            const float depth = radius - std::hypot(std::max(dx, 0.F), std::max(dy, 0.F)) -
                                std::min(std::max(dx, dy), 0.F);
            const float hole = stroke > 0 ? std::clamp(depth - stroke + 0.5F, 0.F, 1.F) : 0;
            bitmap.coverage.push_back(
                static_cast<std::uint8_t>(255 * (std::clamp(depth + 0.5F, 0.F, 1.F) - hole)));
        }
    }
    return bitmap;
}

static int inQuarters(float pixels) {
    return static_cast<int>(std::lround(pixels * 4));
}

Atlas::Atlas() {
    if (!setSize(m_texture, {atlasSide, atlasSide}))
        throw Error("The display's OpenGL cannot make a texture. Check its graphics driver.");
}

std::optional<Atlas::Sprite> Atlas::glyph(const Glyph& glyph, float pixels, float shift) {
    return findOrAdd({0, static_cast<int>(glyph.font), static_cast<int>(glyph.index),
                      inQuarters(pixels * 4), inQuarters(shift)},
                     [&] { return rasterise(glyph, pixels, shift); });
}

std::optional<Atlas::Sprite> Atlas::box(int width, int height, float radius, float stroke) {
    return findOrAdd({1, width, height, inQuarters(radius), inQuarters(stroke)},
                     [&] { return drawRoundedBox(width, height, radius, stroke); });
}

void Atlas::clear() {
    m_sprites.clear();
    m_next = {};
    m_shelfHeight = 0;
}

std::optional<Atlas::Sprite> Atlas::findOrAdd(const Key& key,
                                              const std::function<GlyphBitmap()>& draw) {
    if (const auto known = m_sprites.find(key); known != m_sprites.end())
        return known->second;
    const GlyphBitmap bitmap = draw();
    if (m_next.x + bitmap.width > atlasSide)
        m_next = {0, m_next.y + std::exchange(m_shelfHeight, 0)};
    if (m_next.y + bitmap.height > atlasSide || bitmap.width > atlasSide)
        return std::nullopt;

    std::vector<Color> pixels(bitmap.coverage.size());
    std::transform(bitmap.coverage.begin(), bitmap.coverage.end(), pixels.begin(),
                   [](std::uint8_t alpha) {
                       return Color{255, 255, 255, alpha};
                   });
    const Sprite sprite{m_next, {bitmap.width, bitmap.height}, {bitmap.left, bitmap.top}};
    if (!pixels.empty())
        copyPixels(m_texture, &pixels.front().red, sf::Vector2u(sprite.size),
                   sf::Vector2u(sprite.corner));
    m_next.x += bitmap.width;
    m_shelfHeight = std::max(m_shelfHeight, bitmap.height);
    return m_sprites[key] = sprite;
}

} // namespace turtlemaze
