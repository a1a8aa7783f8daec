#include "app/view/widgets/button.hpp"

#include <cmath>

namespace turtlemaze {

float Button::width() const {
    return icon != Icon::None ? 32 : std::ceil(textWidth(label, {textSize}) + textSize * 1.5F);
}

Button buttonFor(const Frame& frame, Command command) {
    const CommandInfo& info = infoFor(command);
    return {.action = command,
            .label = std::string(info.label),
            .tooltip = info.keys.empty()
                           ? std::string(info.help)
                           : fmt::format("{} ({})", info.help, nameOf(info.keys.front())),
            .isOn = frame.app.isOn(command),
            .isEnabled = frame.app.isEnabled(command)};
}

Button iconButtonFor(const Frame& frame, Command command, Icon icon) {
    Button button = buttonFor(frame, command);
    button.icon = icon;
    button.style = ButtonStyle::Flat;
    return button;
}

Button keyButton(char32_t key, const std::string& label) {
    return {.action = KeyPress{key},
            .label = label,
            .tooltip = fmt::format("{} ({})", label, nameOf(KeyPress{key})),
            .style = ButtonStyle::Filled};
}

void drawButton(Frame& frame, Rect rect, const Button& button) {
    const Palette& palette = frame.palette;
    const bool isFilled = button.style == ButtonStyle::Filled;
    const bool isHovered = button.isEnabled && frame.isPointingAt(rect);
    const float radius = isFilled && button.icon != Icon::None ? rect.height / 2 : 7;

    Color fill = isFilled      ? (button.isEnabled ? palette.accent : palette.border)
                 : button.isOn ? palette.accentWash
                               : palette.card;
    if (isHovered)
        fill = mix(fill, palette.text, 0.09F);
    if (button.style != ButtonStyle::Flat || isHovered || button.isOn)
        frame.scene.box(rect, fill, radius);
    if (button.style == ButtonStyle::Outlined)
        frame.scene.outline(rect, button.isOn && button.isEnabled ? palette.accent : palette.border,
                            radius, 1);

    const Color ink = !button.isEnabled ? palette.faint
                      : isFilled        ? palette.onAccent
                                        : palette.text;
    if (button.icon != Icon::None)
        drawIcon(frame.scene, button.icon, rect.centre(), isFilled ? 20 : 15, ink);
    else
        frame.scene.text(rect, button.label, {button.textSize, ink}, Align::Centre);
    if (button.isEnabled)
        frame
            .onClick(rect, button.action,
                     !button.name.empty()   ? button.name
                     : button.label.empty() ? button.tooltip
                                            : button.label,
                     button.tooltip)
            .isOn = button.isOn;
}

Rect takeButton(Frame& frame, Rect& row, const Button& button) {
    const Rect rect = row.takeRight(button.width(), 6);
    drawButton(frame, rect, button);
    return rect;
}

} // namespace turtlemaze
