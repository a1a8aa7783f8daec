#include "draw/panels/source_panel.hpp"

namespace turtlemaze {

SourcePanel::SourcePanel(const Listing& source, Rect rect)
    : m_source(source), m_rect(rect), m_size(rect.width < 400   ? 11.F
                                             : rect.width < 600 ? 13.F
                                                                : 15.F),
      m_rowHeight(std::round(m_size * 1.5F)) {}

Rect SourcePanel::listRect() const {
    return Rect{m_rect.x, m_rect.y + 24, m_rect.width, m_rect.height - 24}.inset(6, 6);
}

std::size_t SourcePanel::rowsThatFit() const {
    return static_cast<std::size_t>(listRect().height / m_rowHeight);
}

std::size_t SourcePanel::lastScroll() const {
    return m_source.lines.size() - std::min(m_source.lines.size(), rowsThatFit());
}

std::size_t SourcePanel::scrollFor(int line, int top) const {
    const int rows = static_cast<int>(rowsThatFit());
    const int turn = std::max(1, rows / 2);
    if (line < top)
        top = line - turn;
    else if (line >= top + rows)
        top += ((line - top - rows) / turn + 1) * turn;
    return std::min<std::size_t>(std::max(0, top), lastScroll());
}

void SourcePanel::draw(Scene& scene, std::size_t scroll, std::optional<int> lit,
                       const Palette& palette, bool isFault) const {
    drawCard(scene, m_rect, palette);
    scene.text(Rect{m_rect.x, m_rect.y + 4, m_rect.width, 24}.inset(16, 0), m_source.heading,
               {14, palette.text, Font::Bold});
    const std::size_t end = std::min(m_source.lines.size(), scroll + rowsThatFit());
    // What all the lines on show are indented by only takes room.
    std::size_t indent = SIZE_MAX;
    for (std::size_t index = scroll; index < end; ++index)
        indent = std::min(indent, m_source.lines[index].find_first_not_of(' '));
    const TextStyle numbers{m_size - 1, palette.faint, Font::Code};
    const float gutter = textWidth(std::to_string(m_source.lines.size()), numbers) + 9;
    Rect list = listRect();
    // The lit line is shown whole, on as many rows as it needs.
    const auto textOf = [&](std::size_t index) {
        return std::string_view(m_source.lines[index])
            .substr(std::min(indent, m_source.lines[index].size()));
    };
    const TextStyle litStyle{m_size, palette.text, Font::CodeBold};
    const auto columns = static_cast<std::size_t>(
        std::max(8.F, (list.width - gutter - 16) / textWidth("0", litStyle)));
    const bool showsLit = lit && static_cast<std::size_t>(*lit) - scroll < end - scroll;
    const std::vector<std::string> litRows =
        showsLit ? foldLine(textOf(*lit), columns) : std::vector<std::string>();
    if (showsLit && *lit + litRows.size() > scroll + rowsThatFit())
        scroll = std::min<std::size_t>(*lit, *lit + litRows.size() - rowsThatFit());

    for (std::size_t index = scroll; index < end && list.height >= m_rowHeight; ++index) {
        const bool isLit = lit == static_cast<int>(index);
        Rect rows = list.takeTop(m_rowHeight * static_cast<float>(isLit ? litRows.size() : 1));
        if (isLit) {
            scene.box(rows, isFault ? palette.errorWash : palette.litLine, 5);
            scene.box({rows.x, rows.y, 4, rows.height}, isFault ? palette.error : palette.litEdge,
                      2);
        }
        scene.text(rows.takeLeft(gutter, 9).takeTop(m_rowHeight), std::to_string(index + 1),
                   numbers, Align::Right);
        rows.takeRight(6);
        const std::string_view line = textOf(index);
        const bool isComment = trimmed(line).starts_with("# ") || trimmed(line).starts_with("//");
        if (!isLit)
            scene.text(rows, line,
                       {m_size, isComment ? palette.faint : mix(palette.text, palette.muted, 0.6F),
                        Font::Code});
        for (std::size_t row = 0; isLit && row < litRows.size(); ++row)
            scene.text(rows.takeTop(m_rowHeight), litRows[row], litStyle);
    }
}

std::vector<std::string> SourcePanel::foldLine(std::string_view line, std::size_t columns) {
    const std::string hanging(std::min(line.find_first_not_of(' '), columns / 4) + 2, ' ');
    std::vector<std::string> rows = {std::string(line)};
    while (rows.size() < 3 && rows.back().size() > columns) {
        const std::size_t blank = rows.back().rfind(' ', columns);
        if (blank == std::string::npos || blank <= rows.back().find_first_not_of(' '))
            break;
        rows.push_back(hanging + rows.back().substr(blank + 1));
        rows[rows.size() - 2].resize(blank);
    }
    return rows;
}

} // namespace turtlemaze
