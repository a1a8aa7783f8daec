#pragma once

#include "window/atlas.hpp"
#include "window/grid_renderer.hpp"
#include "window/mesh.hpp"

namespace turtlemaze {

/// Draws scenes with SFML. It needs a window to exist first.
class Renderer {
public:
    /// Fills `target` with `scene`, at `scale` pixels to the unit.
    void render(sf::RenderTarget& target, const Scene& scene, float scale, Color background);

private:
    void draw(const Box& box);

    void draw(const Line& line);

    void draw(const Polygon& polygon);

    void draw(const Label& label);

    void draw(const Clip& clip);

    void draw(const GridPicture& picture);

    template <typename Find>
    void drawSprite(Vec position, Color color, Find find);

    /// The mesh to add to, after drawing what was pending if that was of the other kind.
    Mesh& mesh(bool isTextured);

    void flush();

    Rect toWholePixels(Rect rect) const;

    Atlas m_atlas;
    GridRenderer m_grids;
    Mesh m_mesh;
    bool m_meshIsTextured = false;
    sf::RenderTarget* m_target = nullptr;
    float m_scale = 1;
};

} // namespace turtlemaze
