#include "loading/typed_rules.hpp"

#include "loading/typed_values.hpp"
#include "support/error.hpp"

#include <cmath>

namespace turtlemaze {

static Order orderTyped(std::string_view flag, const std::string& value) {
    const std::optional<Order> order = parseOrder(value);
    if (!order)
        throw Error("{} takes the letters N, S, W and E once each, such as NESW, not '{}'.", flag,
                    value);
    return *order;
}

void setRule(Rules& rules, std::string_view flag, const std::string& value) {
    const std::string_view name = flag.substr(flag.find_first_not_of('-'));
    if (name == "order")
        rules.order = orderTyped(flag, value);
    else if (name == "mark")
        rules.marking =
            oneOf(flag, value, {"pop", "push"}) == "pop" ? Marking::OnPop : Marking::OnPush;
    else if (name == "ties")
        rules.ties = oneOf(flag, value, {"last", "first"}) == "last" ? Ties::Last : Ties::First;
    else if (name == "breadcrumbs")
        rules.breadcrumbs = parseName<Breadcrumbs>(flag, value, breadcrumbsNames);
    else if (name == "diagonals")
        rules.diagonals = parseSwitch(flag, value);
    else if (name == "heuristic")
        rules.heuristic = value.empty()
                              ? std::nullopt
                              : std::optional(parseName<Metric>(flag, value, metricNames));
    else
        rules.weight = std::abs(parseNumber(flag, value, 0, greatestWeight));
}

std::string ruleAsTyped(const Rules& rules, std::string_view name) {
    if (name == "order")
        return lettersOf(rules.order);
    if (name == "weight")
        return fmt::format("{}", rules.weight);
    return std::string(name == "mark"          ? nameOf(rules.marking)
                       : name == "ties"        ? nameOf(rules.ties)
                       : name == "breadcrumbs" ? nameOf(rules.breadcrumbs)
                       : name == "diagonals"   ? (rules.diagonals ? "on" : "off")
                       : rules.heuristic       ? nameOf(*rules.heuristic)
                                               : "");
}

} // namespace turtlemaze
