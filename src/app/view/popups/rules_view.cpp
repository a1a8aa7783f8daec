#include "app/view/popups/popups.hpp"
#include "app/view/widgets/dialog.hpp"
#include "app/view/widgets/form.hpp"

namespace turtlemaze {

static void addOrder(Form& form, const Rules& rules) {
    form.heading("Order", "click a direction to move it earlier");
    std::vector<Button> directions;
    for (std::size_t place = 0; place < 4; ++place) {
        Rules changed = rules;
        if (place == 0)
            std::rotate(changed.order.begin(), changed.order.begin() + 1, changed.order.end());
        else
            std::swap(changed.order[place], changed.order[place - 1]);
        directions.push_back({.action = action::SetRules{changed},
                              .label = fmt::format("{} {}", place + 1, nameOf(rules.order[place])),
                              .tooltip = "Make the order " + lettersOf(changed.order)});
    }
    form.buttons(directions);
}

static void addHeuristic(const Frame& frame, Form& form, const Method& method, bool overestimates) {
    const Rules& rules = method.rules;
    form.heading("Heuristic", overestimates ? "can overestimate: the path may cost more"
                                            : "h, the guess at the way to go");
    std::vector<Button> metrics;
    for (std::size_t index = 0; index < metricNames.size(); ++index) {
        Rules changed = rules;
        changed.heuristic = static_cast<Metric>(index);
        metrics.push_back({.action = action::SetRules{changed},
                           .label = std::string(metricNames[index]),
                           .isOn = changed.metric() == rules.metric(),
                           .textSize = frame.isNarrow() ? 10.F : 12.F});
    }
    form.buttons(metrics);
    if (!method.search->usesWeight())
        return;
    constexpr double highest = 5;
    form.heading("Weight", fmt::format("the rank is g + {}·h", rules.weight));
    form.slider(std::min(1.0, rules.weight / highest), fmt::format("Weight {}", rules.weight),
                [rules](double share) {
                    Rules changed = rules;
                    changed.weight = std::round(share * highest * 10) / 10;
                    return action::SetRules{changed};
                });
}

// Only the rules that are for the search on show.
void drawRules(Frame& frame) {
    const Pane& pane = frame.app.panes().selected();
    const Search& search = *pane.method.search;
    const Rules& rules = pane.method.rules;
    const std::array sections = {true,
                                 search.usesDiagonals(),
                                 search.usesMarking,
                                 search.usesTies(),
                                 search.usesBreadcrumbs,
                                 search.usesHeuristic,
                                 search.usesWeight()};
    const Vec size{search.usesHeuristic ? 396.F : 344.F,
                   14 + 61 * static_cast<float>(std::ranges::count(sections, true))};
    Form form(frame, drawHeaderPopUp(frame, size).inset(14, 8));
    const auto choice = [&](auto Rules::*rule, auto value, std::string label) {
        Rules changed = rules;
        changed.*rule = value;
        return Button{.action = action::SetRules{changed},
                      .label = std::move(label),
                      .isOn = changed == rules};
    };

    addOrder(form, rules);
    if (search.usesDiagonals()) {
        form.heading("Moves", rules.diagonals ? "a diagonal costs √2, and cuts no corner" : "");
        form.buttons({choice(&Rules::diagonals, false, "Four ways"),
                      choice(&Rules::diagonals, true, "Diagonals too")});
    }
    if (search.usesMarking) {
        form.heading("Marking", rules.marking == Marking::OnPush ? "no square is pushed twice"
                                                                 : "a square may be pushed twice");
        form.buttons({choice(&Rules::marking, Marking::OnPop, "On pop"),
                      choice(&Rules::marking, Marking::OnPush, "On push")});
    }
    if (search.usesTies()) {
        form.heading("Ties", "which equal entry leaves first");
        form.buttons({choice(&Rules::ties, Ties::Last, "Last pushed"),
                      choice(&Rules::ties, Ties::First, "First pushed")});
    }
    if (search.usesBreadcrumbs) {
        constexpr std::array effects = {"as they should be", "the stack overflows",
                                        "picked up again: calls explode"};
        form.heading("Breadcrumbs", effects[static_cast<int>(rules.breadcrumbs)]);
        form.buttons({choice(&Rules::breadcrumbs, Breadcrumbs::Keep, "Keep"),
                      choice(&Rules::breadcrumbs, Breadcrumbs::Never, "None"),
                      choice(&Rules::breadcrumbs, Breadcrumbs::Erase, "Erase")});
    }
    if (search.usesHeuristic)
        addHeuristic(frame, form, pane.method, !pane.narration.caution.empty());
}

} // namespace turtlemaze
