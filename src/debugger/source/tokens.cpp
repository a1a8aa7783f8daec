#include "debugger/source/tokens.hpp"

#include "support/words.hpp"

#include <algorithm>
#include <array>

namespace turtlemaze {

namespace {

bool isInName(char symbol) {
    return isAsciiLetter(symbol) || isAsciiDigit(symbol) || symbol == '_' ||
           static_cast<unsigned char>(symbol) > 127;
}

/// The length of what `rest` begins with, up to and with `closing`.
std::size_t lengthThrough(std::string_view rest, std::string_view closing, std::size_t from) {
    for (std::size_t at = from; at < rest.size(); at += rest[at] == '\\' ? 2 : 1)
        if (rest.substr(at).starts_with(closing) || (closing.size() == 1 && rest[at] == '\n'))
            return rest[at] == '\n' ? at : at + closing.size();
    return rest.size();
}

/// The length of a comment or a long string, or 0.
std::size_t lengthOfAside(std::string_view rest, bool isPython) {
    if (rest.starts_with('#') || (!isPython && rest.starts_with("//")))
        return std::min(rest.find('\n'), rest.size());
    if (!isPython && rest.starts_with("/*"))
        return lengthThrough(rest, "*/", 2);
    if (isPython && (rest.starts_with(R"(""")") || rest.starts_with("'''")))
        return lengthThrough(rest, rest.substr(0, 3), 3);
    return 0;
}

/// "foundGoal" and "FOUND_GOAL" as "found" and "goal".
std::vector<std::string> wordsInName(std::string_view name) {
    std::vector<std::string> words(1);
    for (std::size_t at = 0; at < name.size(); ++at) {
        const bool isHump = at > 0 && name[at] >= 'A' && name[at] <= 'Z' && name[at - 1] >= 'a';
        if (isHump || !isAsciiLetter(name[at]))
            words.emplace_back();
        if (isAsciiLetter(name[at]))
            words.back() += lowercase(name.substr(at, 1));
    }
    return words;
}

} // namespace

std::vector<Tokens> tokensByLine(std::string_view source, bool isPython) {
    std::vector<Tokens> lines(1);
    while (!source.empty()) {
        std::size_t length = lengthOfAside(source, isPython);
        if (length > 0 || std::string_view(" \t\r\n").find(source[0]) != std::string_view::npos) {
            length = std::max<std::size_t>(length, 1);
        } else if (source[0] == '"' || source[0] == '\'') {
            length = lengthThrough(source, source.substr(0, 1), 1);
            lines.back().push_back(
                '\'' + std::string(source.substr(1, std::max<std::size_t>(length, 2) - 2)) + '\'');
        } else {
            length = isInName(source[0])
                         ? std::ranges::find_if_not(source, isInName) - source.begin()
                     : isOneOf(source.substr(0, 2), {"==", "!=", "<=", ">=", "&&", "||", "::", "->",
                                                     "+=", "-=", "|=", "++", "--", "<<"})
                         ? 2
                         : 1;
            lines.back().emplace_back(source.substr(0, length));
        }
        lines.resize(lines.size() + std::ranges::count(source.substr(0, length), '\n'));
        source.remove_prefix(std::min(length, source.size()));
    }
    return lines;
}

bool isName(std::string_view token) {
    return !token.empty() && isInName(token[0]) && !isAsciiDigit(token[0]);
}

unsigned themesOf(std::string_view token) {
    struct Signs {
        unsigned theme;
        std::string_view symbols;
        std::vector<std::string_view> beginnings; ///< of words
    };
    static const std::array<Signs, 7> table = {
        {{Theme::Wall, "+*#", {"wall", "obst", "block", "barrier"}},
         {Theme::Crumb,
          ".",
          {"tried", "visit", "unvisit", "crumb", "breadcrumb", "seen", "marked", "explor",
           "discover"}},
         {Theme::Dead, "-", {"dead"}},
         {Theme::Path, "O", {"path", "route", "solution"}},
         {Theme::Goal, "GfEF", {"goal", "exit", "finish", "target", "dest"}},
         {Theme::Open, " ", {"open", "free", "empty", "clear", "valid", "safe", "passab", "legal"}},
         {Theme::Bounds, "", {"bound", "inside", "outside"}}}};
    unsigned themes = 0;
    const std::vector<std::string> words =
        isName(token) && token != "empty" ? wordsInName(token) : std::vector<std::string>();
    for (const auto& [theme, symbols, beginnings] : table) {
        if (token.size() == 3 && token[0] == '\'' &&
            symbols.find(token[1]) != std::string_view::npos)
            themes |= theme;
        for (const std::string& word : words)
            for (const std::string_view beginning : beginnings)
                themes |= word.starts_with(beginning) ? theme : 0;
    }
    if (themes == 0 && std::ranges::count(words, "end") > 0)
        return Theme::Goal;
    return themes == 0 && std::ranges::count(words, "can") > 0 ? unsigned{Theme::Open} : themes;
}

Axis axisOf(std::string_view name) {
    for (const std::string& word : isName(name) ? wordsInName(name) : std::vector<std::string>()) {
        if (isOneOf(word, {"row", "r", "y", "nr", "ny", "dr", "dy", "cr", "cy"}))
            return Axis::Row;
        if (isOneOf(word, {"col", "column", "c", "x", "nc", "nx", "dc", "dx", "cc", "cx"}))
            return Axis::Col;
    }
    return Axis::Neither;
}

} // namespace turtlemaze
