#pragma once

#include "fonts/raster.hpp"
#include "support/error.hpp"
#include "window/sfml_versions.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <utility>

namespace turtlemaze {

constexpr int atlasSide = 1024;

inline GlyphBitmap drawRoundedBox(int width, int height, float radius, float stroke) {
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

inline int inQuarters(float pixels) {
    return static_cast<int>(std::lround(pixels * 4));
}

/// One texture that holds every glyph and small rounded box in use, each drawn once at its exact
/// size. On screen each is then a single crisp quad, which even software OpenGL draws quickly.
class Atlas {
public:
    struct Sprite {
        sf::Vector2i corner; ///< in the texture
        sf::Vector2i size;
        sf::Vector2i offset;
    };

    /// The longest side that a box may have here, in pixels.
    static constexpr int largestBox = 72;

    Atlas() {
        if (!setSize(m_texture, {atlasSide, atlasSide}))
            throw Error("The display's OpenGL cannot make a texture. Check its graphics driver.");
    }

    const sf::Texture& texture() const { return m_texture; }

    // Each returns nothing when the atlas is full. Draw what is pending, clear() it, and ask again.
    std::optional<Sprite> glyph(const Glyph& glyph, float pixels, float shift) {
        return findOrAdd({0, static_cast<int>(glyph.font), static_cast<int>(glyph.index),
                          inQuarters(pixels * 4), inQuarters(shift)},
                         [&] { return rasterise(glyph, pixels, shift); });
    }

    std::optional<Sprite> box(int width, int height, float radius, float stroke) {
        return findOrAdd({1, width, height, inQuarters(radius), inQuarters(stroke)},
                         [&] { return drawRoundedBox(width, height, radius, stroke); });
    }

    void clear() {
        m_sprites.clear();
        m_next = {};
        m_shelfHeight = 0;
    }

private:
    using Key = std::array<int, 5>;

    template <typename Draw>
    std::optional<Sprite> findOrAdd(const Key& key, Draw draw) {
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

    sf::Texture m_texture;
    std::map<Key, Sprite> m_sprites;
    sf::Vector2i m_next;
    int m_shelfHeight = 0;
};

} // namespace turtlemaze
