#include "ui/panels.hpp"
#include "ui/widgets/button.hpp"
#include "ui/widgets/dialog.hpp"

#include <fmt/core.h>

namespace turtlemaze {

namespace {

/// Draws a rule's name and hint, and returns the row for its buttons.
Rect drawRuleHeading(Frame& frame, Rect& area, std::string_view name, std::string_view hint,
                     bool applies) {
    Rect heading = area.takeTop(22, 2);
    heading.takeLeft(
        frame.scene.text(heading, name,
                         {14, applies ? frame.palette.text : frame.palette.faint, Font::Bold}),
        8);
    frame.scene.text(heading, hint, {12, frame.palette.muted}, Align::Right);
    return area.takeTop(30, 10);
}

/// Two buttons, each of which sets one value of `rule`.
template <typename Value>
void drawRuleChoice(Frame& frame, Rect row, Value Rules::*rule,
                    const std::array<std::pair<Value, const char*>, 2>& choices, bool applies) {
    const Rules& rules = frame.app.stage().selected().method.rules;
    const float width = (row.width - 6) / 2;
    for (const auto& [value, label] : choices) {
        Rules changed = rules;
        changed.*rule = value;
        drawButton(frame, row.takeLeft(width, 6),
                   {.action = action::SetRules{changed},
                    .label = label,
                    .isOn = applies && rules == changed,
                    .isEnabled = applies});
    }
}

} // namespace

void drawRules(Frame& frame) {
    const Method& method = frame.app.stage().selected().method;
    constexpr Vec size = {344, 206};
    Rect area{std::max(10.F, frame.rulesButton.right() - size.x),
              std::min(frame.rulesButton.bottom() + 6, frame.window.bottom() - size.y - 10), size.x,
              size.y};
    drawPopUp(frame, area);
    area = area.inset(14, 10);

    Rect row = drawRuleHeading(frame, area, "Order", "click a direction to move it earlier", true);
    const float width = (row.width - 18) / 4;
    for (std::size_t place = 0; place < 4; ++place) {
        Rules changed = method.rules;
        if (place == 0)
            std::rotate(changed.order.begin(), changed.order.begin() + 1, changed.order.end());
        else
            std::swap(changed.order[place], changed.order[place - 1]);
        drawButton(frame, row.takeLeft(width, 6),
                   {.action = action::SetRules{changed},
                    .label = fmt::format("{} {}", place + 1, nameOf(method.rules.order[place])),
                    .tooltip = "Make the order " + lettersOf(changed.order)});
    }

    const bool marks = method.search->usesMarking();
    drawRuleChoice(frame,
                   drawRuleHeading(
                       frame, area, "Marking",
                       marks ? "on push, no square is pushed twice" : "for Stack and Queue", marks),
                   &Rules::marking, {{{Marking::OnPop, "On pop"}, {Marking::OnPush, "On push"}}},
                   marks);
    const bool ties = method.search->usesTies();
    drawRuleChoice(
        frame,
        drawRuleHeading(frame, area, "Ties",
                        ties ? "which equal entry leaves first" : "for Dijkstra, A* and Greedy",
                        ties),
        &Rules::ties, {{{Ties::Last, "Last pushed"}, {Ties::First, "First pushed"}}}, ties);
}

} // namespace turtlemaze
