#pragma once

#include "draw/scene/typeface.hpp"
#include "draw/scene/viewport.hpp"

#include <memory>
#include <optional>
#include <variant>

namespace turtlemaze {

/// A rectangle with round corners: filled, or with `stroke` an outline just inside its edge.
struct Box {
    Rect rect;
    Color color;
    float radius = 0;
    float stroke = 0;
};

/// A straight line with round ends.
struct Line {
    Vec from;
    Vec to;
    float width;
    Color color;
};

/// A filled convex polygon.
struct Polygon {
    std::vector<Vec> points;
    Color color;
};

struct Label {
    std::string text;
    Vec baseline; ///< its left end
    TextStyle style;
};

/// Confines the shapes that follow to `rect`, or frees them again.
struct Clip {
    std::optional<Rect> rect;
};

/// The colours of part of a maze. Each texel stands for `block` by `block` squares.
struct GridImage {
    int block = 1;
    int left = 0; ///< in texels from the maze's corner
    int top = 0;
    int width = 0;
    int height = 0;
    std::vector<Color> texels;
};

struct GridPicture {
    std::shared_ptr<const GridImage> image;
    Viewport viewport;
    float cornerRadius = 0;
};

using Shape = std::variant<Box, Line, Polygon, Label, Clip, GridPicture>;

enum class Align { Left, Centre, Right };

float lineHeight(const TextStyle& style);

/// What to draw, back to front. The screen and paper both render it.
struct Scene {
    std::vector<Shape> shapes;

    template <typename Kind>
    void add(Kind shape) {
        shapes.emplace_back(std::move(shape));
    }
    void box(Rect rect, Color color, float radius = 0) { add(Box{rect, color, radius}); }
    void outline(Rect rect, Color color, float radius, float stroke) {
        add(Box{rect, color, radius, stroke});
    }

    void borderedBox(Rect rect, Color fill, Color border, float radius);

    void disc(Vec centre, float diameter, Color color) {
        box(Rect::around(centre, diameter, diameter), color, diameter / 2);
    }

    void line(Vec from, Vec to, float width, Color color) { add(Line{from, to, width, color}); }
    void polygon(std::vector<Vec> points, Color color) { add(Polygon{std::move(points), color}); }

    void ellipse(Vec centre, Vec radii, float radians, Color color);

    /// One line, centred vertically in `rect` and elided to fit it. Returns its width.
    float text(Rect rect, std::string_view words, const TextStyle& style,
               Align align = Align::Left);

    /// As many wrapped lines as fit `rect`, from its top. Returns their height.
    float paragraph(Rect rect, std::string_view words, const TextStyle& style,
                    Align align = Align::Left);
};

/// The height of `words` wrapped to `width`.
float paragraphHeight(std::string_view words, const TextStyle& style, float width,
                      std::size_t mostLines = 12);

} // namespace turtlemaze
