#include "draw/maze/rulers.hpp"

namespace turtlemaze {

int labelEvery(float side, float room) {
    for (int power = 1;; power *= 10)
        for (const int factor : {1, 2, 5})
            if (static_cast<float>(power * factor) * side >= room)
                return power * factor;
}

float rulerLabelWidth(int count) {
    return textWidth(std::string(std::to_string(count - 1).size(), '0'),
                     {rulerTextSize, {}, Font::Bold});
}

Vec rulerRoom(const Maze& maze) {
    return {std::ceil(rulerLabelWidth(maze.rows())) + 8, 20};
}

Rect besideRulers(Rect area, const Maze& maze) {
    area.takeLeft(rulerRoom(maze).x);
    area.takeTop(rulerRoom(maze).y);
    return area;
}

void drawRulers(Scene& scene, const Viewport& viewport, const Palette& palette,
                std::optional<Point> lit) {
    const Rect frame = viewport.frame();
    const SquareRange range = viewport.visible();
    const auto styleOf = [&](bool isLit) {
        return TextStyle{rulerTextSize, isLit ? palette.text : palette.muted,
                         isLit ? Font::Bold : Font::Text};
    };

    const float colWidth = rulerLabelWidth(viewport.shape().cols);
    const int colEvery = labelEvery(viewport.side(), colWidth * 1.25F + 4);
    for (int col = range.left / colEvery * colEvery; col < range.right; col += colEvery)
        if (const float x = viewport.centreOf(Point::at(0, col)).x;
            x >= frame.x - viewport.pixel() && x <= frame.right())
            scene.text(Rect::around({x, frame.y - 11}, colWidth + 2, 14), std::to_string(col),
                       styleOf(lit && lit->col() == col), Align::Centre);

    const float rowWidth = rulerLabelWidth(viewport.shape().rows) + 1;
    const int rowEvery = labelEvery(viewport.side(), viewport.side() < 4 ? 30 : 15);
    for (int row = range.top / rowEvery * rowEvery; row < range.bottom; row += rowEvery)
        if (const float y = viewport.centreOf(Point::at(row, 0)).y;
            y >= frame.y - viewport.pixel() && y <= frame.bottom())
            scene.text({frame.x - rowWidth - 7, y - 7, rowWidth, 14}, std::to_string(row),
                       styleOf(lit && lit->row() == row), Align::Right);
}

} // namespace turtlemaze
