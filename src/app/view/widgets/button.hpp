#pragma once

#include "app/view/widgets/frame.hpp"
#include "app/view/widgets/icons.hpp"

namespace turtlemaze {

enum class ButtonStyle { Outlined, Flat, Filled };

struct Button {
    Action action;
    std::string label;
    std::string tooltip;
    Icon icon = Icon::None; ///< in place of the label
    ButtonStyle style = ButtonStyle::Outlined;
    bool isOn = false;
    bool isEnabled = true;
    float textSize = 14;
    std::string name; ///< for a screen reader, where the label says too little

    float width() const;
};

/// The button for `command`, with its label, state and tooltip from the table of commands.
Button buttonFor(const Frame& frame, Command command);
Button iconButtonFor(const Frame& frame, Command command, Icon icon);

/// A button that stands out, and does what `key` does.
Button keyButton(char32_t key, const std::string& label);

void drawButton(Frame& frame, Rect rect, const Button& button);

/// Draws `button` at the right end of `row`, and takes that room from it. Returns where it is.
Rect takeButton(Frame& frame, Rect& row, const Button& button);

} // namespace turtlemaze
