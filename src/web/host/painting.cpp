#include "web/host/painting.hpp"

#include <cmath>
#include <unordered_map>
#include <vector>

namespace turtlemaze {

namespace {

/// Text is measured by the browser that draws it.
class CanvasTypesetter : public Typesetter {
public:
    Glyph glyphFor(char32_t character, Font font) const override {
        const auto [entry, isNew] =
            m_advances.try_emplace(character * 4 + static_cast<unsigned>(font));
        if (isNew)
            entry->second = surroundings()["painter"].call<float>(
                "advanceOf", static_cast<unsigned>(character), static_cast<int>(font));
        return {font, character, 0, entry->second, character};
    }

    /// The browser reorders a line as it draws it.
    std::u32string inVisualOrder(std::u32string text) const override { return text; }

private:
    mutable std::unordered_map<std::uint32_t, float> m_advances;
};

/// Puts each shape on whole pixels, as the window does, and hands it to painter.ts.
class CanvasPainter {
public:
    explicit CanvasPainter(float scale) : m_scale(scale) {}

    Script paint(const Scene& scene, Vec pixels, Color background) const {
        m_painter.call<void>("begin", pixels.x, pixels.y, packed(background));
        for (const Shape& shape : scene.shapes)
            std::visit(*this, shape);
        return m_painter.call<Script>("finish");
    }

    void operator()(const Box& box) const {
        const Rect rect = inWholePixels(box.rect);
        const float stroke =
            box.stroke == 1 ? std::max(1.F, std::round(m_scale)) : box.stroke * m_scale;
        if (!rect.isEmpty())
            m_painter.call<void>("box", rect.x, rect.y, rect.width, rect.height, packed(box.color),
                                 std::min({box.radius * m_scale, rect.width / 2, rect.height / 2}),
                                 stroke);
    }

    void operator()(const Line& line) const {
        const Vec from = line.from * m_scale;
        const Vec to = line.to * m_scale;
        m_painter.call<void>("line", from.x, from.y, to.x, to.y, line.width * m_scale,
                             packed(line.color));
    }

    void operator()(const Polygon& polygon) const {
        std::vector<float> corners;
        for (const Vec point : polygon.points)
            corners.insert(corners.end(), {point.x * m_scale, point.y * m_scale});
        m_painter.call<void>("polygon", viewOf(corners), packed(polygon.color));
    }

    void operator()(const Label& label) const {
        m_painter.call<void>("text", label.text, label.baseline.x * m_scale,
                             std::round(label.baseline.y * m_scale),
                             static_cast<int>(label.style.font), label.style.size * m_scale,
                             packed(label.style.color));
    }

    void operator()(const Clip& clip) const {
        m_painter.call<void>("unclip");
        if (const Rect rect = inWholePixels(clip.rect.value_or(Rect())); clip.rect)
            m_painter.call<void>("clip", rect.x, rect.y, rect.width, rect.height);
    }

    void operator()(const GridPicture& picture) const {
        const GridImage& image = *picture.image;
        const Viewport& viewport = picture.viewport;
        if (image.texels.empty())
            return;
        const auto block = static_cast<float>(image.block);
        const Vec corner =
            viewport.toScreen(Vec{static_cast<float>(image.left), static_cast<float>(image.top)} *
                              block) *
            m_scale;
        const Rect frame = inWholePixels(viewport.frame());
        m_painter.call<void>(
            "grid", objectOf({{"texels", emscripten::typed_memory_view(4 * image.texels.size(),
                                                                       &image.texels.front().red)},
                              {"columns", image.width},
                              {"rows", image.height},
                              {"firstColumn", image.left},
                              {"firstRow", image.top},
                              {"x", corner.x},
                              {"y", corner.y},
                              {"side", viewport.side() * block * m_scale},
                              {"wallInset", image.block == 1 ? viewport.wallInset() * m_scale : 0},
                              {"frame", objectOf({{"x", frame.x},
                                                  {"y", frame.y},
                                                  {"width", frame.width},
                                                  {"height", frame.height}})},
                              {"radius", picture.cornerRadius * m_scale}}));
    }

private:
    static std::uint32_t packed(Color color) {
        return std::uint32_t{color.red} << 24U | color.green << 16U | color.blue << 8U |
               color.alpha;
    }

    static Script viewOf(const std::vector<float>& numbers) {
        return Script(emscripten::typed_memory_view(numbers.size(), numbers.data()));
    }

    Rect inWholePixels(Rect rect) const {
        const float left = std::round(rect.x * m_scale);
        const float top = std::round(rect.y * m_scale);
        return {left, top, std::round(rect.right() * m_scale) - left,
                std::round(rect.bottom() * m_scale) - top};
    }

    Script m_painter = surroundings()["painter"];
    float m_scale;
};

} // namespace

const Typesetter& hostTypesetter() {
    static const CanvasTypesetter typesetter;
    return typesetter;
}

Script paintToBitmap(const Scene& scene, Vec pixels, float scale, Color background) {
    return CanvasPainter(scale).paint(scene, {std::round(pixels.x), std::round(pixels.y)},
                                      background);
}

} // namespace turtlemaze
