#include "students/reading/vocabulary.hpp"

namespace turtlemaze {

bool beginsLike(std::string_view word, std::initializer_list<std::string_view> stems) {
    return std::ranges::any_of(stems, [&](std::string_view stem) {
        return stem.front() == word.front() && word.starts_with(stem);
    });
}

std::optional<Direction> directionNamed(std::string_view word) {
    constexpr std::array<std::string_view, 8> names = {"north", "south", "west", "east",
                                                       "up",    "down",  "left", "right"};
    const auto* name = std::ranges::find(names, word);
    if (name == names.end())
        return std::nullopt;
    return compassOrder[(name - names.begin()) % 4];
}

Topic topicOf(std::string_view label) {
    bool takes = false;
    bool visits = false;
    bool isPath = false;
    bool isAside = false;
    bool mayBeAside = false;
    forEachWord(label, [&](std::string_view word) {
        takes |= beginsLike(word, {"pop", "dequeu"});
        visits |= beginsLike(word, {"visit", "explor", "expand", "expansion", "seen", "closed"});
        isPath |= beginsLike(word, {"path", "route", "solution", "shortest"}) || word == "way";
        isAside |= beginsLike(word, {"push", "enqueu", "add", "neighbo", "backtrack", "dead",
                                     "frontier", "fringe", "already", "skip", "invalid", "wall"});
        mayBeAside |= beginsLike(word, {"stack", "queue", "open", "start", "goal", "end", "exit",
                                        "finish", "target", "size", "dimension", "parent"});
    });
    if (takes)
        return Topic::Visits;
    if (isAside)
        return Topic::Aside;
    if (visits != isPath)
        return visits ? Topic::Visits : Topic::Path;
    return mayBeAside && !visits ? Topic::Aside : Topic::Unsaid;
}

} // namespace turtlemaze
