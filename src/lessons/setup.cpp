#include "lessons/setup.hpp"

#include "loading/typed_rules.hpp"
#include "loading/typed_values.hpp"
#include "support/error.hpp"
#include "support/words.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace turtlemaze {

constexpr std::array<std::string_view, 3> modeWords = {"drive", "predict", "edit"};
/// By Direction. The corners are as on a keypad.
constexpr std::string_view lettersOfMoves = "nswe7913";
constexpr std::array<std::string_view, 3> listingWords = {"pseudocode", "python", "cpp"};
constexpr std::array<std::pair<const char*, bool Views::*>, 3> viewSwitches = {
    {{"frontier", &Views::frontier}, {"tree", &Views::tree}, {"panel", &Views::sidePanel}}};

const std::string* valueIn(const Fields& fields, std::string_view name) {
    const auto found = std::find_if(fields.rbegin(), fields.rend(),
                                    [&](const auto& field) { return field.first == name; });
    return found == fields.rend() ? nullptr : &found->second;
}

static std::vector<std::string> partsBetweenCommas(std::string_view list) {
    std::vector<std::string> parts;
    for (std::size_t from = 0, to = 0; to < list.size() || parts.empty(); from = to + 1) {
        to = std::min(list.find(',', from), list.size());
        parts.emplace_back(trimmed(list.substr(from, to - from)));
    }
    return parts;
}

/// `a` lists the searches. A rule has one value for them all, or one for each.
static std::vector<Method> methodsIn(const Fields& fields) {
    const std::string* names = valueIn(fields, "a");
    std::vector<Method> methods;
    for (const std::string& name : partsBetweenCommas(names != nullptr ? *names : "recursive"))
        methods.push_back({&searchNamed(name)});
    if (methods.size() > Setup::mostCompared)
        throw Error("At most {} searches can be compared.", Setup::mostCompared);
    for (const std::string_view rule : ruleNames) {
        const std::string* list = valueIn(fields, rule);
        if (list == nullptr)
            continue;
        const std::vector<std::string> values = partsBetweenCommas(*list);
        if (values.size() != 1 && values.size() != methods.size())
            throw Error("{} takes one value, or one for each search, not '{}'.", rule, *list);
        for (std::size_t index = 0; index < methods.size(); ++index)
            setRule(methods[index].rules, rule, values[index % values.size()]);
    }
    return methods;
}

static Setup::Zoom zoomIn(const std::string& value) {
    const std::vector<std::string> parts = partsBetweenCommas(value);
    if (parts.size() != 3)
        throw Error("zoom takes a square's size, a row and a column, such as 40,5,7, not '{}'.",
                    value);
    const auto place = [](const std::string& part) {
        return static_cast<float>(parseNumber("zoom", part, 0, maxSide));
    };
    return {parseNumber("zoom", parts[0], 0, 200), {place(parts[2]), place(parts[1])}};
}

static std::vector<Direction> walkIn(const std::string& letters) {
    std::vector<Direction> walk;
    for (const char letter : lowercase(letters)) {
        if (lettersOfMoves.find(letter) == std::string_view::npos)
            throw Error("walk takes a letter of {} for each move.", lettersOfMoves);
        walk.push_back(allDirections[lettersOfMoves.find(letter)]);
    }
    return walk;
}

Setup setupIn(const Fields& fields) {
    Setup setup{.methods = methodsIn(fields)};
    for (const auto& [name, value] : fields) {
        if (name == "pane")
            setup.selected = parseCount(name, value, 1, setup.methods.size()) - 1;
        else if (name == "step")
            setup.step = value == "end"
                             ? Setup::lastStep
                             : std::min<std::uint64_t>(parseCount(name, value, 0, UINT64_MAX),
                                                       Setup::lastStep);
        else if (name == "part")
            setup.partOfStep = parseNumber(name, value, 0, 1);
        else if (name == "speed")
            setup.speed = parseNumber(name, value, 0.01, 1e9);
        else if (name == "mode")
            setup.mode = parseName<Setup::Mode>(name, value, modeWords);
        else if (name == "walk")
            setup.walk = walkIn(value);
        else if (name == "values")
            setup.views.value = value == "off"
                                    ? std::nullopt
                                    : std::optional(parseName<Value>(name, value, valueNames));
        else if (name == "listing")
            setup.language = parseName<Language>(name, value, listingWords);
        else if (name == "present")
            setup.isPresenting = parseSwitch(name, value);
        else if (name == "assignment")
            setup.isAssignment = parseSwitch(name, value);
        else if (name == "zoom")
            setup.zoom = value == "off" ? std::nullopt : std::optional(zoomIn(value));
        else if (name == "follow")
            setup.followsTurtle = parseSwitch(name, value);
        else if (name == "theme")
            setup.theme = paletteNamed(oneOf(name, value, namesOf(allPalettes())));
        for (const auto& [word, isOn] : viewSwitches)
            if (name == word)
                setup.views.*isOn = parseSwitch(name, value);
    }
    return setup;
}

static Fields fieldsOfMethods(const std::vector<Method>& methods) {
    const auto forEach = [&](const auto& wordFor) {
        std::vector<std::string> words(methods.size());
        std::ranges::transform(methods, words.begin(), wordFor);
        return words;
    };
    const auto joined = [](const std::vector<std::string>& words) {
        return fmt::format("{}", fmt::join(words, ","));
    };
    Fields fields = {
        {"a", joined(forEach([](const Method& one) { return std::string(one.search->name); }))}};
    for (const std::string_view rule : ruleNames) {
        const auto values =
            forEach([&](const Method& one) { return ruleAsTyped(one.rules, rule); });
        if (std::ranges::count(values, values.front()) < std::ssize(values))
            fields.emplace_back(rule, joined(values));
        else if (values.front() != ruleAsTyped({}, rule))
            fields.emplace_back(rule, values.front());
    }
    return fields;
}

Fields fieldsOf(const Setup& setup) {
    Fields fields = fieldsOfMethods(setup.methods);
    const auto add = [&](const char* name, const auto& value) {
        fields.emplace_back(name, fmt::format("{}", value));
    };
    if (setup.selected > 0)
        add("pane", setup.selected + 1);
    if (setup.step)
        add("step", *setup.step);
    if (setup.partOfStep)
        add("part", *setup.partOfStep);
    if (setup.speed)
        add("speed", *setup.speed);
    if (setup.mode)
        add("mode", modeWords[static_cast<int>(*setup.mode)]);
    std::string walk;
    for (const Direction move : setup.walk)
        walk += lettersOfMoves[static_cast<int>(move)];
    if (!walk.empty())
        add("walk", walk);
    if (setup.views.value)
        add("values", valueNames[static_cast<int>(*setup.views.value)]);
    for (const auto& [word, isOn] : viewSwitches)
        if (setup.views.*isOn != Views().*isOn)
            add(word, setup.views.*isOn ? "on" : "off");
    if (setup.language != Language::Pseudocode)
        add("listing", listingWords[static_cast<int>(setup.language)]);
    if (setup.isPresenting == true)
        add("present", "on");
    if (setup.isAssignment)
        add("assignment", "on");
    if (setup.theme != nullptr)
        add("theme", setup.theme->name);
    const auto onMaze = [](float place) { return std::clamp<float>(place, 0, maxSide); };
    if (const std::optional<Setup::Zoom>& zoom = setup.zoom)
        add("zoom", fmt::format("{},{},{}", static_cast<float>(zoom->side), onMaze(zoom->focus.y),
                                onMaze(zoom->focus.x)));
    if (setup.followsTurtle)
        add("follow", "on");
    return fields;
}

} // namespace turtlemaze
