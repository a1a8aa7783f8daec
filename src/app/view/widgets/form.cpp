#include "app/view/widgets/form.hpp"

#include <algorithm>
#include <utility>

namespace turtlemaze {

Form::Form(Frame& frame, Rect area, bool isTight)
    : m_frame(frame), m_area(area), m_rowHeight(isTight ? 25 : 30), m_gap(isTight ? 4 : 6) {}

void Form::title(std::string_view name, std::string_view hint) {
    label(m_area.takeTop(m_rowHeight), name, {16, m_frame.palette.accent, Font::Bold}, hint);
}

void Form::heading(std::string_view name, std::string_view hint, bool isEnabled) {
    const Palette& palette = m_frame.palette;
    label(m_area.takeTop(m_rowHeight - 5), name,
          {14, isEnabled ? palette.text : palette.faint, Font::Bold}, hint);
}

void Form::buttons(const std::vector<Button>& buttons) {
    Rect row = m_area.takeTop(m_rowHeight, m_gap);
    const float width = (row.width + m_gap) / static_cast<float>(buttons.size()) - m_gap;
    for (const Button& button : buttons)
        drawButton(m_frame, row.takeLeft(width, m_gap), button);
}

void Form::slider(double share, std::string name, const std::function<Action(double)>& moveTo) {
    const Rect row = m_area.takeTop(m_rowHeight, m_gap);
    const Rect track = Rect::around(row.centre(), row.width - 18, 4);
    const float done = track.width * static_cast<float>(share);
    m_frame.scene.box(track, m_frame.palette.border, 2);
    m_frame.scene.box({track.x, track.y, done, track.height}, m_frame.palette.accent, 2);
    m_frame.scene.disc({track.x + done, track.centre().y}, 18, m_frame.palette.accent);
    m_frame.hotspots.push_back(
        {.rect = row,
         .tooltip = "Drag to change it",
         .scrub =
             [=](Vec at) { return moveTo(std::clamp((at.x - track.x) / track.width, 0.F, 1.F)); },
         .name = std::move(name),
         .knob = Hotspot::Knob{{track.x, track.y}, {track.right(), track.y}, share, 0.02}});
}

void Form::stepper(std::string_view name, std::string_view value,
                   const std::array<Action, 4>& actions, const std::optional<Field>& field) {
    constexpr std::array<std::string_view, 4> signs = {"−−", "−", "+", "++"};
    constexpr std::array<std::string_view, 4> meanings = {"much less", "less", "more", "much more"};
    Rect row = m_area.takeTop(m_rowHeight, m_gap);
    m_frame.scene.text(row.takeLeft(66), name, {14, m_frame.palette.text});
    for (const std::size_t i : {0, 1, 3, 2})
        drawButton(m_frame, i < 2 ? row.takeLeft(28, 3) : row.takeRight(28, 3),
                   {.action = actions[i],
                    .label = std::string(signs[i]),
                    .tooltip = fmt::format("{}: {}", name, meanings[i]),
                    .name = fmt::format("{}: {}", name, meanings[i])});
    const Palette& palette = m_frame.palette;
    const bool isOpen = field && field->typed;
    const bool hasTyped = isOpen && !field->typed->empty();
    if (field) {
        m_frame.scene.borderedBox(row, palette.row, isOpen ? palette.accent : palette.border, 6);
        m_frame.onClick(row, field->opens, fmt::format("{}: {}", name, value),
                        "Click, type a number, and press Enter");
    }
    value = hasTyped ? *field->typed : value;
    const float size = std::clamp(sizeToFit(value, row.width - 8, Font::Bold), 6.F, 14.F);
    const float width = m_frame.scene.text(
        row, value, {size, isOpen && !hasTyped ? palette.faint : palette.text, Font::Bold},
        Align::Centre);
    if (isOpen)
        m_frame.scene.box({row.centre().x + width / 2 + 1, row.y + 6, 1.5F, row.height - 12},
                          palette.accent);
}

void Form::note(std::string_view words) {
    const TextStyle style{13, m_frame.palette.muted};
    m_area.takeTop(m_gap);
    if (paragraphHeight(words, style, m_area.width) <= m_area.height)
        m_frame.scene.paragraph(m_area, words, style);
}

void Form::label(Rect row, std::string_view name, const TextStyle& style, std::string_view hint) {
    row.takeLeft(m_frame.scene.text(row, name, style), 6);
    if (textWidth(hint, {12}) <= row.width)
        m_frame.scene.text(row, hint, {12, m_frame.palette.muted}, Align::Right);
}

} // namespace turtlemaze
