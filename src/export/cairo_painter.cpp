#include "export/cairo_painter.hpp"

#include "fonts/font_files.hpp"

#include <cairo-ft.h>

#include <map>
#include <mutex>

namespace turtlemaze {

namespace {

// Cairo keeps fonts in caches of its own, so these must last as long as the program does.
cairo_font_face_t* cairoFaceOf(Font font) {
    static std::mutex mutex;
    static FT_Library library = nullptr;
    static auto& faces = *new std::map<Font, cairo_font_face_t*>;
    const std::lock_guard lock(mutex);
    if (library == nullptr)
        FT_Init_FreeType(&library);
    if (!faces.contains(font)) {
        FT_Face face = openFace(library, font);
        faces[font] = cairo_ft_font_face_create_for_ft_face(
            face != nullptr ? face : openFace(library, Font::Text), FT_LOAD_NO_HINTING);
    }
    return faces[font];
}

std::uint32_t hexOf(Color color) {
    return color.red << 16U | color.green << 8U | color.blue;
}

class CairoPainter {
public:
    CairoPainter(cairo_t* cairo, std::optional<float> pixel) : m_cairo(cairo), m_pixel(pixel) {}

    void use(Color color) const {
        cairo_set_source_rgba(m_cairo, color.red / 255.0, color.green / 255.0, color.blue / 255.0,
                              color.alpha / 255.0);
    }

    void operator()(const Box& box) const {
        const Rect rect = snapped(box.rect);
        use(box.color);
        outline(rect.inset(box.stroke / 2),
                std::min({box.radius, rect.width / 2, rect.height / 2}) - box.stroke / 2);
        cairo_set_line_width(m_cairo, box.stroke);
        box.stroke > 0 ? cairo_stroke(m_cairo) : cairo_fill(m_cairo);
    }

    void operator()(const Line& line) const {
        use(line.color);
        cairo_set_line_width(m_cairo, line.width);
        cairo_set_line_cap(m_cairo, CAIRO_LINE_CAP_ROUND);
        cairo_move_to(m_cairo, line.from.x, line.from.y);
        cairo_line_to(m_cairo, line.to.x, line.to.y);
        cairo_stroke(m_cairo);
    }

    void operator()(const Polygon& polygon) const {
        use(polygon.color);
        for (const Vec point : polygon.points)
            cairo_line_to(m_cairo, point.x, point.y);
        cairo_fill(m_cairo);
    }

    // Each glyph goes with its character, so that a PDF's text can be searched and copied.
    void operator()(const Label& label) const {
        use(label.style.color);
        const std::vector<Glyph> glyphs = layOut(label.text, label.style);
        for (std::size_t i = 0; i < glyphs.size();) {
            const Font font = glyphs[i].font;
            std::string text;
            std::vector<cairo_glyph_t> run;
            std::vector<cairo_text_cluster_t> clusters;
            for (; i < glyphs.size() && glyphs[i].font == font; ++i) {
                const std::string character = encodeUtf8({&glyphs[i].character, 1});
                text += character;
                run.push_back({glyphs[i].index, label.baseline.x + glyphs[i].x, label.baseline.y});
                clusters.push_back({static_cast<int>(character.size()), 1});
            }
            cairo_set_font_face(m_cairo, cairoFaceOf(font));
            cairo_set_font_size(m_cairo, label.style.size);
            cairo_show_text_glyphs(m_cairo, text.data(), static_cast<int>(text.size()), run.data(),
                                   static_cast<int>(run.size()), clusters.data(),
                                   static_cast<int>(clusters.size()), {});
        }
    }

    void operator()(const Clip& clip) const {
        cairo_reset_clip(m_cairo);
        if (clip.rect) {
            outline(snapped(*clip.rect), 0);
            cairo_clip(m_cairo);
        }
    }

    void operator()(const GridPicture& picture) const {
        constexpr std::size_t mostSquaresAsShapes = 100'000;
        cairo_save(m_cairo);
        outline(picture.viewport.frame(), picture.cornerRadius);
        cairo_clip(m_cairo);
        if (picture.image->block == 1 && picture.image->texels.size() <= mostSquaresAsShapes)
            paintAsShapes(picture);
        else
            paintAsImage(picture);
        cairo_restore(m_cairo);
    }

private:
    Rect snapped(Rect rect) const {
        const auto snap = [&](float position) {
            return m_pixel ? std::round(position / *m_pixel) * *m_pixel : position;
        };
        return {snap(rect.x), snap(rect.y), snap(rect.right()) - snap(rect.x),
                snap(rect.bottom()) - snap(rect.y)};
    }

    void outline(Rect rect, float radius) const {
        if (radius <= 0)
            return cairo_rectangle(m_cairo, rect.x, rect.y, rect.width, rect.height);
        const Rect centres = rect.inset(radius);
        double angle = 0;
        for (const Vec centre : {Vec{centres.right(), centres.bottom()},
                                 {centres.x, centres.bottom()},
                                 {centres.x, centres.y},
                                 {centres.right(), centres.y}}) {
            cairo_arc(m_cairo, centre.x, centre.y, radius, angle, angle + std::numbers::pi / 2);
            angle += std::numbers::pi / 2;
        }
        cairo_close_path(m_cairo);
    }

    /// One path for each colour, so that no viewer shows seams between its squares.
    void paintAsShapes(const GridPicture& picture) const {
        const GridImage& image = *picture.image;
        std::map<std::uint32_t, std::vector<Rect>> runs;
        for (int y = 0; y < image.height; ++y) {
            const Color* row = &image.texels[y * image.width];
            for (int begin = 0, end = 0; begin < image.width; begin = end) {
                while (end < image.width && row[end] == row[begin])
                    ++end;
                Rect run = picture.viewport.rectOf({image.left + begin, image.top + y});
                run.width =
                    picture.viewport.rectOf({image.left + end - 1, image.top + y}).right() - run.x;
                runs[hexOf(row[begin])].push_back(run);
            }
        }
        use(rgb(runs.rbegin()->first));
        cairo_paint(m_cairo);
        for (const auto& [color, rects] : runs) {
            use(rgb(color));
            for (const Rect rect : rects)
                outline(rect, 0);
            cairo_fill(m_cairo);
        }
    }

    void paintAsImage(const GridPicture& picture) const {
        const GridImage& image = *picture.image;
        cairo_surface_t* surface =
            cairo_image_surface_create(CAIRO_FORMAT_RGB24, image.width, image.height);
        if (auto* pixels = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface)))
            std::transform(image.texels.begin(), image.texels.end(), pixels, hexOf);
        cairo_surface_mark_dirty(surface);
        const Vec corner = picture.viewport.toScreen({});
        const float side = picture.viewport.side() * static_cast<float>(image.block);
        cairo_translate(m_cairo, corner.x, corner.y);
        cairo_scale(m_cairo, side, side);
        cairo_set_source_surface(m_cairo, surface, image.left, image.top);
        cairo_pattern_set_extend(cairo_get_source(m_cairo), CAIRO_EXTEND_PAD);
        cairo_pattern_set_filter(cairo_get_source(m_cairo), side < 3 * picture.viewport.pixel()
                                                                ? CAIRO_FILTER_BILINEAR
                                                                : CAIRO_FILTER_NEAREST);
        cairo_paint(m_cairo);
        cairo_surface_destroy(surface);
    }

    cairo_t* m_cairo;
    std::optional<float> m_pixel;
};

} // namespace

void paintScene(cairo_t* cairo, const Scene& scene, Color background, std::optional<float> pixel) {
    const CairoPainter painter(cairo, pixel);
    painter(Clip{});
    painter.use(background);
    cairo_paint(cairo);
    for (const Shape& shape : scene.shapes)
        std::visit(painter, shape);
}

} // namespace turtlemaze
