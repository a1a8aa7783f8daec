#include "app/view/popups/popups.hpp"
#include "app/view/widgets/dialog.hpp"
#include "app/view/widgets/form.hpp"

namespace turtlemaze {

void drawGenerator(Frame& frame) {
    const Recipe& recipe = frame.app.library().recipe();
    const Rect rect{frame.window.right() - 352, toolbarHeight + 6, 340, 344};
    drawPopUp(frame, rect);
    Form form(frame, rect.inset(14, 8));
    const auto with = [&](auto Recipe::*field, auto value) {
        Recipe changed = recipe;
        changed.*field = value;
        return action::Generate{changed};
    };

    const auto typable = [&](action::TypeInto::Field field) {
        return Form::Field{action::TypeInto{field}, frame.app.overlays().typing().textIn({field})};
    };

    form.heading("Generate", "the same seed gives the same maze");
    std::vector<Button> styles;
    for (const std::string& style : generatorStyles())
        styles.push_back(
            {.action = with(&Recipe::style, style), .label = style, .isOn = style == recipe.style});
    form.buttons({styles.begin(), styles.begin() + 2});
    form.buttons({styles.begin() + 2, styles.end()});
    for (const auto& [name, field] :
         {std::pair("Rows", &Recipe::rows), {"Columns", &Recipe::cols}}) {
        const auto to = [&, side = field](int size) {
            return with(side, std::clamp(size, 5, largestSide() - 1));
        };
        const int now = recipe.*field;
        form.stepper(
            name, std::to_string(now), {to(now / 2 | 1), to(now - 2), to(now + 2), to(now * 2 - 1)},
            typable(field == &Recipe::rows ? action::TypeInto::Rows : action::TypeInto::Columns));
    }
    for (const auto& [name, field] :
         {std::pair("Loops", &Recipe::loops), {"Costs", &Recipe::costs}}) {
        const auto by = [&, share = field](int percent) {
            return with(share,
                        std::clamp(std::round(recipe.*share * 100 + percent), 0.0, 100.0) / 100);
        };
        form.stepper(name, fmt::format("{:.0f}%", recipe.*field * 100),
                     {by(-25), by(-5), by(5), by(25)});
    }
    const auto seedBy = [&](std::int64_t amount) {
        return with(&Recipe::seed, amount < 0
                                       ? recipe.seed - std::min<std::uint64_t>(recipe.seed, -amount)
                                       : recipe.seed + amount);
    };
    form.stepper("Seed", std::to_string(recipe.seed),
                 {seedBy(-1000), seedBy(-1), seedBy(1), seedBy(1000)},
                 typable(action::TypeInto::Seed));
    Button another = buttonFor(frame, Command::Generate);
    another.label = "New seed";
    form.buttons({another,
                  {.action = Command::Leave,
                   .label = "Done",
                   .tooltip = "Close this (Esc)",
                   .style = ButtonStyle::Filled}});
}

} // namespace turtlemaze
