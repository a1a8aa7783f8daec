#include "draw/scene/viewport.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace turtlemaze {

Viewport::Viewport(MazeShape shape, Rect area, float pixel, double side, Vec focus)
    : m_shape(shape), m_area(area), m_pixel(pixel), m_side(std::max(side, fittingSide())) {
    // Squares of whole pixels have crisp edges. Below this size, rounding would cost too much
    // room.
    constexpr double leastPixelsToSnap = 4;
    if (m_side / pixel >= leastPixelsToSnap)
        m_side = std::floor(m_side / pixel + 1e-4) * pixel;
    m_left = std::round((area.centre().x - focus.x * m_side) / pixel) * pixel;
    m_top = std::round((area.centre().y - focus.y * m_side) / pixel) * pixel;
}

Viewport::Viewport(MazeShape shape, Rect area, float pixel)
    : Viewport(shape, area, pixel, 0,
               {static_cast<float>(shape.cols) / 2, static_cast<float>(shape.rows) / 2}) {}

double Viewport::fittingSide() const {
    constexpr double largest = 160;
    return std::min({std::max(1.0, double{m_area.width}) / m_shape.cols,
                     std::max(1.0, double{m_area.height}) / m_shape.rows, largest});
}

float Viewport::wallInset() const {
    return m_shape.thinWalls ? std::floor(side() * 0.36F / m_pixel) * m_pixel : 0;
}

Rect Viewport::frame() const {
    const auto span = [&](double origin, int count, float from, float to) {
        // A maze one square thick must still show.
        const double end = origin + std::max(count * m_side, 2.0 * m_pixel) -
                           (count % 2 == 1 ? wallInset() : -wallInset());
        return std::pair(static_cast<float>(std::clamp<double>(origin + wallInset(), from, to)),
                         static_cast<float>(std::clamp<double>(end, from, to)));
    };
    const auto [left, right] = span(m_left, m_shape.cols, m_area.x, m_area.right());
    const auto [top, bottom] = span(m_top, m_shape.rows, m_area.y, m_area.bottom());
    return {left, top, right - left, bottom - top};
}

SquareRange Viewport::visible() const {
    const Vec first = toSquares({m_area.x, m_area.y});
    const Vec last = toSquares({m_area.right(), m_area.bottom()});
    const auto within = [](float index, int count) {
        return static_cast<int>(std::clamp(index, 0.F, static_cast<float>(count)));
    };
    return {within(first.y - 1, m_shape.rows), within(first.x - 1, m_shape.cols),
            within(last.y + 2, m_shape.rows), within(last.x + 2, m_shape.cols)};
}

Rect Viewport::rectOf(Point square) const {
    const auto size = [&](int index) {
        return side() + (index % 2 == 0 ? -2.F : 2.F) * wallInset();
    };
    return Rect::around(centreOf(square), size(square.col()), size(square.row()));
}

std::optional<Point> Viewport::squareAt(Vec screen) const {
    if (!frame().contains(screen))
        return std::nullopt;
    const auto indexAt = [&](float position, int count) {
        const auto nearestEdge = static_cast<int>(std::lround(position));
        const float edge = static_cast<float>(nearestEdge) +
                           (nearestEdge % 2 == 0 ? wallInset() : -wallInset()) / side();
        return std::clamp(position < edge ? nearestEdge - 1 : nearestEdge, 0, count - 1);
    };
    const Vec squares = toSquares(screen);
    return Point(indexAt(squares.x, m_shape.cols), indexAt(squares.y, m_shape.rows));
}

float Viewport::roomAt(Point square) const {
    if (wallInset() == 0)
        return side();
    return snapped(side() * (square.row() % 2 == 1 && square.col() % 2 == 1 ? 1.3F : 0.7F));
}

float Viewport::snapped(float size) const {
    const float snappedSize = side() - 2 * std::round((side() - size) / 2 / m_pixel) * m_pixel;
    return snappedSize < m_pixel / 2 ? snappedSize + 2 * m_pixel : snappedSize;
}

} // namespace turtlemaze
