#pragma once

#include "draw/scene/scene.hpp"
#include "window/sfml_versions.hpp"

#include <SFML/Graphics/Shader.hpp>

#include <deque>

namespace turtlemaze {

/// Draws mazes as textured quads, by shaders/grid.frag or, where shaders are missing, plainly.
class GridRenderer {
public:
    GridRenderer();

    void beginFrame() { m_used = 0; }

    void draw(sf::RenderTarget& target, const GridPicture& picture, float scale);

private:
    const sf::Texture* upload(const GridImage& image);

    sf::Shader m_shader;
    bool m_hasShader;
    std::deque<sf::Texture> m_textures; ///< one for each picture in a frame
    std::size_t m_used = 0;
};

} // namespace turtlemaze
