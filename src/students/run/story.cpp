#include "students/run/story.hpp"

#include "students/run/containers.hpp"
#include "trace/text_lines.hpp"

namespace turtlemaze {

std::string asTalk(std::string_view line) {
    constexpr std::size_t longest = 400;
    std::string spaced = line.starts_with('@') ? " " : "";
    for (const char symbol : line.substr(0, longest))
        spaced.append(symbol == '\t' ? 4 - spaced.size() % 4 : 1, symbol == '\t' ? ' ' : symbol);
    return printable(spaced) + '\n';
}

static bool beginsLikeKit(std::string_view text) {
    return std::ranges::any_of(std::array{"\n@@file", "\n@@uses", "\n@@fault", "\n@@frames",
                                          "\n@@note", "\n@@opens", "\n@@exits", "\n@@stack",
                                          "\n@@queue", "\n@@lent", "\n@@fitted", "\n@@unseen",
                                          "\n@line ", "\n@push ", "\n@pop "},
                               [&](const char* opening) { return text.starts_with(opening); });
}

Story::Story(std::string_view output, const Maze& maze) {
    std::string trace;
    trace.reserve(output.size());
    Containers containers(maze);
    std::optional<std::pair<bool, std::int64_t>> container; // that the next event is of
    bool hasEvents = false;
    bool hasKitLines = false;
    std::size_t talkLines = 0;
    std::size_t lastNumber = 0;
    const std::size_t again = output.rfind("\n@@again");
    const char* lastSearch = output.data() + (again == std::string_view::npos ? 0 : again);
    forEachLine(output, [&](TraceLine line) {
        // Each line keeps its number, for the messages.
        while (++lastNumber < line.number())
            trace += '\n';
        const std::string_view whole = line.rest();
        const std::string_view keyword = line.takeKeyword().value_or("");
        const std::optional<Event::Kind> kind = kindNamed(keyword);
        const std::string_view rest = kind ? line.rest() : trimmed(line.rest());
        if (kind && container) {
            containers.add(container->second, container->first, *kind, line, trace.size());
            container.reset();
        } else if (kind || keyword == "line" || keyword == "say") {
            hasEvents = hasEvents || kind;
            trace.append(whole.data() >= lastSearch ? whole : "");
        } else if (keyword == "@stack" || keyword == "@queue") {
            container = {keyword == "@stack", parseInteger(rest).value_or(0)};
        } else if (keyword == "@unseen") {
            containers.loseSightOf(parseInteger(rest).value_or(0));
        } else if (keyword == "@lent") {
            notes.push_back(
                fmt::format("The module {} is missing, so {} stood in for it.", printable(rest),
                            isOneOf(rest, {"turtle", "cTurtle"}) ? "one that only draws"
                                                                 : "the starter's maze class"));
        } else if (keyword == "@file") {
            file = file.empty() || !hasEvents || !routine.empty() ? rest : file;
        } else if (keyword == "@opens") {
            askedFor.insert(std::filesystem::path(printable(rest)).filename().string());
        } else if (keyword == "@routine") {
            routine = printable(rest);
        } else if (keyword == "@note" && std::ranges::count(notes, rest) == 0) {
            notes.push_back(printable(rest));
        } else if (keyword == "@exits" || keyword == "@ownmaze") {
            (keyword == "@exits" ? looksForExits : hasOwnMaze) = true;
        } else if (!isOneOf(keyword, {"@note", "@again", "@fitted", "@uses", "@fault", "@frames",
                                      "turtlemaze", "search", "rule", "frontier", "maze", "end"})) {
            if (++talkLines <= mostTalkLines)
                trace.append(asTalk(whole)).pop_back();
            trace += '\n';
            return;
        }
        hasKitLines = true;
        trace += '\n';
    });
    traces = containers.weaveInto(trace, hasEvents, notes);
    if (traces.empty() && hasEvents)
        traces.push_back(std::move(trace));
    if (!traces.empty())
        return;
    // The launcher puts a line end before each of its lines, and both go.
    for (std::size_t at = 0; at < output.size();) {
        const std::size_t end = std::min(output.find('\n', at + 1), output.size());
        const std::string_view line = output.substr(at, end - at);
        const bool isKits = hasKitLines && beginsLikeKit(line);
        talk.append(isKits ? "" : line);
        at = end + (isKits && !beginsLikeKit(output.substr(end)) ? 1 : 0);
    }
}

} // namespace turtlemaze
