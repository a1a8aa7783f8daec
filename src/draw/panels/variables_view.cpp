#include "draw/panels/variables_view.hpp"

#include <algorithm>

namespace turtlemaze {

constexpr float variableSize = 12;

VariablesView::VariablesView(const Moment& moment, std::size_t depth, Vec room) {
    constexpr std::size_t shortValue = 18;
    constexpr float gap = 14;
    std::vector<Variable> variables = moment.variables(depth);
    // What only has its kind told, such as <TurtleMaze>, says least.
    std::ranges::stable_sort(variables, {}, [](const Variable& variable) {
        return variable.value.starts_with('<') ? 2 : variable.value.size() > shortValue ? 1 : 0;
    });
    const int mostRows = static_cast<int>(room.y / rowHeight);
    const float letter = textWidth("0", {variableSize, {}, Font::Code});
    const auto columns = static_cast<std::size_t>(std::max(8.F, room.x / letter));
    float left = room.x;
    for (const Variable& variable : variables) {
        std::string name = fmt::format("{} = ", variable.name);
        std::u32string value = decodeUtf8(variable.value);
        for (int row = 0; row < 3 && !value.empty(); ++row) {
            const std::size_t taken = decodeUtf8(name).size();
            const float width =
                letter * static_cast<float>(std::min(columns, taken + value.size()));
            if (left + width > room.x) {
                if (m_rows >= mostRows)
                    break;
                ++m_rows;
                left = 0;
            }
            // The last row that it can get has all the rest, and is elided.
            std::size_t length = value.size();
            if (taken + length > columns && row < 2 && m_rows < mostRows && taken < columns)
                length = std::min(value.rfind(U' ', columns - taken), columns - taken - 1) + 1;
            m_pieces.push_back(
                {std::exchange(name, "  "),
                 encodeUtf8(value.substr(0, length)),
                 {left, static_cast<float>(m_rows - 1) * rowHeight, width + 1, rowHeight},
                 moment.hasJustSet(variable)});
            value.erase(0, length);
            left = value.empty() ? left + width + gap : room.x;
        }
    }
}

void VariablesView::draw(Scene& scene, Vec corner, const Palette& palette) const {
    for (const Piece& piece : m_pieces) {
        Rect rect{corner.x + piece.rect.x, corner.y + piece.rect.y, piece.rect.width + 2,
                  rowHeight};
        if (piece.isNew)
            scene.box(rect.inset(-3, 1), palette.litLine, 4);
        rect.takeLeft(textWidth(piece.name, {variableSize, {}, Font::Code}));
        scene.text({corner.x + piece.rect.x, rect.y, piece.rect.width, rowHeight}, piece.name,
                   {variableSize, palette.muted, Font::Code});
        scene.text(rect, piece.value, {variableSize, palette.text, Font::Code});
    }
}

} // namespace turtlemaze
