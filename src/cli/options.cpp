#include "cli/options.hpp"

#include "loading/typed_rules.hpp"

namespace turtlemaze {

CLI::Option* addValue(CLI::App& command, const std::string& flag, const std::string& valueName,
                      const std::string& help, const Setter& set) {
    return command.add_option_function<std::string>(flag, set, help)
        ->type_name(valueName)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

void addChoice(CLI::App& command, const std::string& flag, const std::vector<std::string>& choices,
               const std::string& help, const Setter& set) {
    addValue(command, flag, "NAME", fmt::format("{}: {}", help, listed(choices, "or")),
             [=](const std::string& value) { set(oneOf(flag, value, choices)); });
}

void addSetting(CLI::App& command, const std::string& flag, const std::vector<std::string>& choices,
                const std::string& help, const Setter& set) {
    addChoice(command, flag, choices, fmt::format("{}, {} unless given", help, choices.front()),
              set);
}

std::string symbolTyped(const std::string& word) {
    return word.empty() || word == "space" ? " " : word;
}

void addReadingOptions(CLI::App& command, ReadOptions& options) {
    addValue(command, "--start", "ROW,COL", "Start here instead",
             [&](const std::string& value) { options.start = parseSquare("--start", value); });
    command.add_option("--goal", "Make this a goal instead; may be repeated")
        ->type_name("ROW,COL")
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
        ->each([&](const std::string& value) {
            options.goals.push_back(parseSquare("--goal", value));
        });
    addValue(command, "--wall", "CHAR", "The character that means wall",
             [&](const std::string& value) { options.wall = symbolTyped(value); });
    command
        .add_option("--role", "Make a symbol or colour wall, floor, start or goal; may be repeated")
        ->type_name("SYMBOL=ROLE")
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
        ->each([&](const std::string& value) {
            const std::size_t sign = value.rfind('=');
            const auto role =
                valueNamed<Role>(lowercase(value.substr(sign + 1)), std::span(roleNames).first(4));
            if (sign == std::string::npos || !role)
                throw Error("--role takes a symbol, = and wall, floor, start or goal, such as "
                            "X=wall; '{}' is not that.",
                            value);
            options.roles[symbolTyped(value.substr(0, sign))] = *role;
        });
    command.add_option("--cost", "Make a symbol or colour floor that costs N; may be repeated")
        ->type_name("SYMBOL=N")
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
        ->each([&](const std::string& value) {
            const std::size_t sign = value.rfind('=');
            if (sign == std::string::npos)
                throw Error("--cost takes a symbol, = and a number, such as g=5; '{}' is not that.",
                            value);
            options.costs[symbolTyped(value.substr(0, sign))] =
                static_cast<int>(parseCount("--cost", value.substr(sign + 1), 1, maxCost));
        });
    addValue(command, "--pick", "N", "Which of a file's several mazes to read, from 1",
             [&](const std::string& value) {
                 options.pick = parseCount("--pick", value, 1, UINT64_MAX);
             });
    addChoice(command, "--format", formatNames(), "The file's format",
              [&](const std::string& value) { options.format = formatNamed(value); });
}

static Setter settingRule(Rules& rules, const char* flag) {
    return [&rules, flag](const std::string& value) { setRule(rules, flag, value); };
}

void addRuleOptions(CLI::App& command, Rules& rules) {
    addValue(command, "--order", "NSWE", "The order in which directions are tried",
             settingRule(rules, "--order"));
    addSetting(command, "--mark", {"pop", "push"}, "When dfs and bfs stop pushing a square",
               settingRule(rules, "--mark"));
    addSetting(command, "--ties", {"last", "first"}, "Which of equally ranked entries leaves first",
               settingRule(rules, "--ties"));
    addSetting(command, "--breadcrumbs", {breadcrumbsNames.begin(), breadcrumbsNames.end()},
               "What the recursive search does with them", settingRule(rules, "--breadcrumbs"));
}

void addHeuristicOptions(CLI::App& command, Rules& rules) {
    command.add_flag("--diagonals", rules.diagonals,
                     "Let a stack or any queue move diagonally too, but cut no corner");
    addChoice(command, "--heuristic", {metricNames.begin(), metricNames.end()},
              "The h of astar and greedy; manhattan unless given, or with diagonals octile",
              settingRule(rules, "--heuristic"));
    addValue(command, "--weight", "W", "Have astar rank by g + W times h; 1 unless given",
             settingRule(rules, "--weight"));
}

void addSearchOptions(CLI::App& command, Arguments& arguments) {
    addValue(command, "-a,--algorithm", "ALG",
             "The search, recursive unless given: " + listed(namesOf(allSearches()), "or"),
             [&](const std::string& value) {
                 arguments.method.search = &searchNamed(value);
                 arguments.namesSearch = true;
             });
    addRuleOptions(command, arguments.method.rules);
    addHeuristicOptions(command, arguments.method.rules);
}

} // namespace turtlemaze
