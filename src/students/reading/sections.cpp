#include "students/reading/sections.hpp"

namespace turtlemaze {

Sections::Sections(const Transcript& text) {
    const auto offersSearch = [&](std::size_t index) {
        return index < text.size() && std::ranges::count_if(text[index], isDigit) == 1 &&
               searchNamedIn(text[index]);
    };
    for (std::size_t index = 0; index < text.size(); ++index) {
        std::optional<std::string_view> search = searchNamedIn(text[index]);
        // Such as "DFS: 1" above "BFS: 2", which is a menu.
        if (search && offersSearch(index) && (offersSearch(index - 1) || offersSearch(index + 1)))
            search = "";
        if (search && *search != m_headings.back().search)
            m_headings.push_back({index + 1, *search});
    }
}

Place Sections::placeOf(std::size_t firstLine, std::size_t lastLine) const {
    const auto next = std::ranges::upper_bound(m_headings, firstLine, {}, &Heading::line);
    return {firstLine, lastLine, static_cast<std::size_t>(next - m_headings.begin()),
            next[-1].search};
}

bool Sections::names(std::string_view search) const {
    return std::ranges::count(m_headings, search, &Heading::search) > 0;
}

std::optional<std::string_view> Sections::searchNamedIn(std::string_view line) {
    std::optional<std::string_view> found;
    const auto note = [&](std::string_view search) {
        found = found.value_or(search) == search ? search : "";
    };
    // With squares beside them, these two only show what the container holds.
    const bool namesContainers = std::ranges::none_of(line, isDigit);
    bool isRecursive = false;
    std::optional<std::string_view> longName; // such as "bidirectional BFS"
    std::string before;
    forEachWord(line, [&](std::string_view word) {
        const auto is = [&](std::string_view first, std::string_view second) {
            return (before == first && word == second) ||
                   (word.starts_with(first) && word.substr(first.size()).starts_with(second));
        };
        isRecursive = isRecursive || word == "recursive";
        if (beginsLike(word, {"deepening", "iddfs"}))
            found = longName.emplace("deepening");
        else if (beginsLike(word, {"bidirectional"}) || is("bi", "directional"))
            found = longName.emplace("bidirectional");
        else if (word == "dfs" || word == "recursive" || is("depth", "first") ||
                 (word == "stack" && namesContainers))
            note("dfs");
        else if (word == "bfs" || word.starts_with("breadth") ||
                 (word == "queue" && namesContainers && before != "priority"))
            note("bfs");
        else if (beginsLike(word, {"dijkstra", "ucs", "uniform"}))
            note("dijkstra");
        else if (is("a", "star") && word != "start")
            note("astar");
        else if (beginsLike(word, {"greedy", "gbfs"}))
            note("greedy");
        before = word;
    });
    if (const std::size_t at = line.find("A*");
        at != std::string_view::npos && !line.substr(at + 2).starts_with('*'))
        note("astar");
    if (!found)
        return found;
    found = longName.value_or(*found);
    if (found == "dfs" && isRecursive)
        found = "recursive";
    const std::string_view opening = trimmed(line).substr(0, 3);
    return std::ranges::any_of(opening, isDigit) ? "" : found;
}

Topic topicAbove(const Transcript& text, std::size_t line) {
    constexpr std::size_t farthest = 3;
    for (std::size_t up = 1; up < line && up <= farthest; ++up) {
        const std::string_view above = text[line - 1 - up];
        if (std::ranges::none_of(above, isLetter))
            continue;
        // "Path length: 12" is a count, and whatever follows it need not be the path.
        const Topic topic = isDigit(above.back()) ? Topic::Unsaid : topicOf(above);
        return topic == Topic::Aside ? Topic::Unsaid : topic;
    }
    return Topic::Unsaid;
}

} // namespace turtlemaze
