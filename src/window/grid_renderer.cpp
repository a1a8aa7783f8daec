#include "window/grid_renderer.hpp"

#include "support/embedded.hpp"
#include "window/mesh.hpp"

#include <algorithm>
#include <cstdlib>

namespace turtlemaze {

/// The part of the picture's image that covers `rect` on the screen.
static Rect texelsUnder(const GridPicture& picture, Rect rect) {
    const GridImage& image = *picture.image;
    const auto block = static_cast<float>(image.block);
    const float side = picture.viewport.side() * block;
    // Measured from the image's own corner, where a float is still exact.
    const Vec corner = picture.viewport.toScreen(
        Vec{static_cast<float>(image.left), static_cast<float>(image.top)} * block);
    return {(rect.x - corner.x) / side, (rect.y - corner.y) / side, rect.width / side,
            rect.height / side};
}

static Rect inPixels(Rect rect, float scale) {
    return {rect.x * scale, rect.y * scale, rect.width * scale, rect.height * scale};
}

/// Without the shader, thin walls need a quad for each square.
static void addSquareQuads(Mesh& mesh, const GridPicture& picture, float scale) {
    const GridImage& image = *picture.image;
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x)
            mesh.addRect(inPixels(picture.viewport.rectOf({image.left + x, image.top + y})
                                      .overlap(picture.viewport.frame()),
                                  scale),
                         image.texels[y * image.width + x]);
}

GridRenderer::GridRenderer()
    : m_hasShader(std::getenv("TURTLEMAZE_NO_SHADERS") == nullptr && sf::Shader::isAvailable() &&
                  m_shader.loadFromMemory(std::string(embeddedShaders().front().bytes),
                                          sf::Shader::Type::Fragment)) {}

void GridRenderer::draw(sf::RenderTarget& target, const GridPicture& picture, float scale) {
    const GridImage& image = *picture.image;
    const Viewport& viewport = picture.viewport;
    const sf::Texture* texture = image.texels.empty() ? nullptr : upload(image);
    if (texture == nullptr)
        return;
    const Rect texels = texelsUnder(picture, viewport.frame());
    const float wallInset = image.block == 1 ? viewport.wallInset() / viewport.side() : 0;
    Mesh mesh;
    sf::RenderStates states;
    if (m_hasShader) {
        m_shader.setUniform("squares", *texture);
        m_shader.setUniform("textureSize", sf::Vector2f(texture->getSize()));
        m_shader.setUniform("firstTexel",
                            sf::Vector2f(sf::Vector2i(image.left % 2, image.top % 2)));
        m_shader.setUniform("texelPixels",
                            viewport.side() * static_cast<float>(image.block) * scale);
        m_shader.setUniform("wallInset", wallInset);
        m_shader.setUniform("frame", sf::Glsl::Vec4(texels.centre().x, texels.centre().y,
                                                    texels.width / 2, texels.height / 2));
        m_shader.setUniform("cornerRadius", std::max(0.5F, picture.cornerRadius * scale));
        states.shader = &m_shader;
    } else if (wallInset == 0) {
        states.texture = texture;
    }
    if (m_hasShader || wallInset == 0)
        mesh.addRect(inPixels(viewport.frame(), scale), rgb(0xFFFFFF), texels);
    else
        addSquareQuads(mesh, picture, scale);
    target.draw(mesh.vertices().data(), mesh.vertices().size(), sf::PrimitiveType::Triangles,
                states);
}

const sf::Texture* GridRenderer::upload(const GridImage& image) {
    if (m_used == m_textures.size())
        m_textures.emplace_back();
    sf::Texture& texture = m_textures[m_used++];
    if (const sf::Vector2u size(image.width, image.height);
        texture.getSize() != size && !setSize(texture, size))
        return nullptr;
    texture.setSmooth(m_hasShader || image.block > 1);
    texture.update(&image.texels.front().red);
    return &texture;
}

} // namespace turtlemaze
