#pragma once

#include "fonts/raster.hpp"
#include "window/sfml_versions.hpp"

#include <array>
#include <functional>
#include <map>
#include <optional>

namespace turtlemaze {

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

    Atlas();

    const sf::Texture& texture() const { return m_texture; }

    // Each returns nothing when the atlas is full. Draw what is pending, clear() it, and ask again.
    std::optional<Sprite> glyph(const Glyph& glyph, float pixels, float shift);

    std::optional<Sprite> box(int width, int height, float radius, float stroke);

    void clear();

private:
    using Key = std::array<int, 5>;

    std::optional<Sprite> findOrAdd(const Key& key, const std::function<GlyphBitmap()>& draw);

    sf::Texture m_texture;
    std::map<Key, Sprite> m_sprites;
    sf::Vector2i m_next;
    int m_shelfHeight = 0;
};

} // namespace turtlemaze
