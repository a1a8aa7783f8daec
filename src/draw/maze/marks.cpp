#include "draw/maze/marks.hpp"

namespace turtlemaze {

MarkPainter::MarkPainter(Scene& scene, const Palette& palette, const Viewport& viewport)
    : m_scene(scene), m_palette(palette), m_viewport(viewport) {}

void MarkPainter::start(Vec centre, float room) const {
    const Rect rect = squareAround(centre, std::max(11.F, room * 0.72F));
    const float stroke = std::max(1.6F, room * 0.06F);
    if (room < 10) // it spills over walls here, so it needs a backing
        m_scene.box(rect.inset(-1), m_palette.floor, rect.width);
    m_scene.outline(rect, m_palette.ink, rect.width / 2, stroke);
}

void MarkPainter::goal(Vec centre, float room) const {
    constexpr Color flag = rgb(0x1E2838);
    const Rect rect = squareAround(centre, room * 0.86F);
    const float size = rect.width;
    m_scene.box(rect, m_palette.goal, size * 0.22F);
    if (size < 7)
        return;
    const auto at = [&](float x, float y) { return centre + Vec{x, y} * size; };
    m_scene.line(at(-0.2F, -0.29F), at(-0.2F, 0.3F), std::max(1.F, size * 0.07F), flag);
    m_scene.polygon({at(-0.2F, -0.32F), at(0.32F, -0.12F), at(-0.2F, 0.08F)}, flag);
}

void MarkPainter::raisedGoal(Vec centre, float room) const {
    const float size = std::clamp(room * 0.6F, 14.F, 36.F);
    const Vec corner = centre + Vec{1, -1} * std::max(11.F, room * 0.52F);
    m_scene.box(squareAround(corner, size), m_palette.floor, size * 0.26F);
    goal(corner, size);
}

void MarkPainter::parentArrow(Point square, Point parent, Color color, float scale) const {
    const Vec from = m_viewport.centreOf(square);
    const Vec to = m_viewport.centreOf(square.neighbour(square.directionTo(parent)));
    const Vec way =
        (to - from) * (std::max(2.5F, m_viewport.side() * 0.12F) * scale / (to - from).length());
    const Vec across{way.y, -way.x};
    const Vec middle = (from + to) * 0.5F;
    m_scene.polygon(
        {middle + way * 0.8F, middle - way * 0.6F + across, middle - way * 0.6F - across}, color);
}

void MarkPainter::breadcrumb(Vec centre, float room) const {
    m_scene.box(squareAround(centre, std::max(2.6F, room * (m_palette.roundMarks ? 0.34F : 0.29F))),
                m_palette.breadcrumb, room);
}

void MarkPainter::explored(Vec centre, float room) const {
    m_scene.box(squareAround(centre, std::max(2.F, room * 0.2F)), m_palette.breadcrumb, room);
}

void MarkPainter::cutOff(Vec centre, float room) const {
    const Rect rect = squareAround(centre, std::max(4.F, room * 0.5F));
    const float stroke = std::max(1.F, room * 0.06F);
    m_scene.outline(rect, m_palette.other, rect.width, stroke);
    m_scene.line(centre - Vec{rect.width * 0.2F, 0}, centre + Vec{rect.width * 0.2F, 0}, stroke,
                 m_palette.other);
}

void MarkPainter::meeting(Point one, Point other) const {
    const Vec apart = m_viewport.centreOf(other) - m_viewport.centreOf(one);
    const float room = std::max(22.F, m_viewport.roomAt(one) + 6);
    m_scene.outline(Rect::around(m_viewport.centreOf(one) + apart * 0.5F, std::abs(apart.x) + room,
                                 std::abs(apart.y) + room),
                    m_palette.litEdge, room * 0.4F, std::clamp(room * 0.1F, 3.F, 6.F));
}

void MarkPainter::deadEnd(Vec centre, float room) const {
    const bool onDot = m_palette.roundMarks && room >= 12;
    if (onDot)
        m_scene.box(squareAround(centre, room * 0.52F), m_palette.deadEnd, room);
    const float arm = onDot ? room * 0.1F : std::max(1.5F, room * 0.15F);
    const float width = std::max(1.1F, room * (onDot ? 0.055F : 0.08F));
    const Color color = onDot ? m_palette.floor : m_palette.deadEnd;
    m_scene.line(centre - Vec{arm, arm}, centre + Vec{arm, arm}, width, color);
    m_scene.line(centre - Vec{arm, -arm}, centre + Vec{arm, -arm}, width, color);
}

void MarkPainter::pathBead(Vec centre, float room) const {
    const float reach = room * 0.115F;
    if (m_palette.roundMarks)
        m_scene.box(squareAround(centre, room * 0.56F), m_palette.path, room);
    else if (room >= 14)
        m_scene.polygon({centre - Vec{reach, 0}, centre - Vec{0, reach}, centre + Vec{reach, 0},
                         centre + Vec{0, reach}},
                        m_palette.floor);
}

void MarkPainter::waiting(Vec centre, float room, int place, bool isBesideCost,
                          bool isFromGoal) const {
    const Rect rect =
        isBesideCost ? squareAround(centre + Vec{1, 1} * std::round(room * 0.16F), room * 0.62F)
                     : squareAround(centre, room * 0.84F);
    const float radius = rect.width * (isFromGoal ? 0.5F : 0.24F);
    const Color color = isFromGoal ? m_palette.other : m_palette.frontier;
    m_scene.box(rect,
                place == 1   ? color
                : isFromGoal ? m_palette.otherWash
                             : m_palette.frontierWash,
                radius);
    m_scene.outline(rect, color, radius, std::max(1.F, room * 0.045F));
    if (place > 0 && rect.width >= 11)
        m_scene.text(rect, std::to_string(place),
                     {std::max(9.F, std::round(rect.width * (isBesideCost ? 0.66F : 0.55F))),
                      place == 1 ? m_palette.onFrontier : color, Font::Bold},
                     Align::Centre);
}

void MarkPainter::path(Vec from, Vec to) const {
    link(from, to, m_palette.roundMarks ? 0.12F : 0.4F, m_palette.path);
}

void MarkPainter::scan(Vec from, Vec to) const {
    m_scene.line(from, to, std::clamp(m_viewport.side() * 0.09F, 1.5F, 4.F), m_palette.frontier);
}

void MarkPainter::sideScan(Vec from, Vec to) const {
    link(from, to, 0.03F, mix(m_palette.floor, m_palette.frontier, 0.55F));
}

void MarkPainter::link(Vec from, Vec to, float thickness, Color color) const {
    const float width = m_viewport.snapped(m_viewport.side() * thickness);
    if (std::min(std::abs(to.x - from.x), std::abs(to.y - from.y)) > 0.01F)
        return m_scene.line(from, to, width, color);
    const Rect rect = Rect::around((from + to) * 0.5F, std::abs(to.x - from.x) + width,
                                   std::abs(to.y - from.y) + width);
    m_scene.box(rect, color, width > 3 ? width / 2 : 0);
}

void MarkPainter::ring(Point square, Color color) const {
    const Rect rect =
        squareAround(m_viewport.centreOf(square), std::max(14.F, m_viewport.roomAt(square) + 2));
    m_scene.outline(rect, color, rect.width * 0.24F, std::max(2.F, rect.width * 0.08F));
}

Rect MarkPainter::squareAround(Vec centre, float size) const {
    return Rect::around(centre, m_viewport.snapped(size), m_viewport.snapped(size));
}

} // namespace turtlemaze
