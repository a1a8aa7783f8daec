#include "draw/panels/code_panel.hpp"

namespace turtlemaze {

void drawCodePanel(Scene& scene, Rect rect, const Listing& code, std::optional<int> lit,
                   const Palette& palette, float roomAbove) {
    if (const SourcePanel source(code, rect); code.isSource)
        return source.draw(scene, source.scrollFor(lit.value_or(0), 0), lit, palette);
    drawCard(scene, rect, palette);
    rect.takeTop(roomAbove);
    Rect inside = rect.inset(8, 6);
    const float rowHeight =
        std::floor(2 *
                   std::min(30.F, inside.height / (static_cast<float>(code.lines.size()) + 1.2F))) /
        2;
    constexpr float margin = 7;
    float widest = textWidth(code.heading, {1, {}, Font::Code});
    for (const std::string& line : code.lines)
        widest = std::max(widest, textWidth(line, {1, {}, Font::Code}));
    const float size =
        std::floor(2 * std::min((inside.width - margin - 1) / widest,
                                std::max(rowHeight * 0.68F, std::min(rowHeight * 0.84F, 14.F)))) /
        2;

    Rect heading = inside.takeTop(std::round(rowHeight * 1.2F));
    heading.takeLeft(margin);
    scene.text(heading, code.heading, {size, palette.text, Font::CodeBold});
    for (int index = 0; index < std::ssize(code.lines); ++index) {
        Rect row = inside.takeTop(rowHeight);
        const bool isLit = lit == index;
        if (isLit) {
            scene.box(row, palette.litLine, 5);
            scene.box({row.x, row.y, 4, row.height}, palette.litEdge, 2);
        }
        row.takeLeft(margin);
        scene.text(row, code.lines[index],
                   {size, isLit ? palette.text : mix(palette.text, palette.muted, 0.6F),
                    isLit ? Font::CodeBold : Font::Code});
    }
}

} // namespace turtlemaze
