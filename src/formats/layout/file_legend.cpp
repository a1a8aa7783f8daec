//  g = 3, w = 20        # - wall            ; cost g 5
//  Costs: g=3 w=20      Water (~): 20       // 0 = open, 1 = wall
#include "formats/layout/file_legend.hpp"

#include "formats/layout/cell_table.hpp"
#include "support/tokens.hpp"

namespace turtlemaze {

namespace {

using Words = std::vector<std::string_view>;

Words splitAt(std::string_view text, std::string_view separators) {
    Words words;
    for (std::size_t begin = text.find_first_not_of(separators); begin != nowhere;) {
        const std::size_t end = std::min(text.size(), text.find_first_of(separators, begin));
        words.push_back(text.substr(begin, end - begin));
        begin = text.find_first_not_of(separators, end);
    }
    return words;
}

/// The words of `text`, without the quotes and brackets around them.
Words wordsIn(std::string_view text) {
    if (isOneOf(trimmed(text), {"' '", "\" \"", "space", "Space"}))
        return {" "};
    Words words = splitAt(text, " \t");
    for (std::string_view& word : words) {
        while (word.size() > 1 && std::string_view("'\"`([").find(word.front()) != nowhere &&
               !isOneOf(word, {"()", "[]"}) && (word.size() > 2 || word[1] != word[0]))
            word.remove_prefix(1);
        while (word.size() > 1 && std::string_view("'\"`)],").find(word.back()) != nowhere)
            word.remove_suffix(1);
    }
    return words;
}

Role roleCalled(std::string_view word) {
    const std::string name = lowercase(word);
    if (isOneOf(name, {"wall", "walls", "blocked", "obstacle", "obstacles", "impassable", "barrier",
                       "inf", "infinity", "-1"}))
        return Role::Wall;
    if (isOneOf(name, {"start", "starting", "entrance", "source"}))
        return Role::Start;
    if (isOneOf(name, {"goal", "end", "exit", "finish", "target", "destination"}))
        return Role::Goal;
    return isOneOf(name, {"floor", "open", "free", "empty", "path", "passage", "walkable"})
               ? Role::Floor
               : Role::Unknown;
}

bool isNumber(std::string_view word) {
    return word.find_first_of("0123456789") != nowhere && parseReal(word);
}

bool mentionsCost(std::string_view text) {
    return std::ranges::any_of(tokensOn(text), [](const std::string& word) {
        return isOneOf(word, {"cost", "costs", "weight", "weights"});
    });
}

/// What is being explained, and the explanation.
std::optional<std::pair<Words, Words>> sidesOf(std::string_view text) {
    for (const std::string_view sign : {"=>", "->", "=", ":", " - ", " is ", " costs "})
        if (const std::size_t at = text.find(sign, 1); at != nowhere)
            return {{wordsIn(text.substr(0, at)), wordsIn(text.substr(at + sign.size()))}};
    Words words = wordsIn(text);
    const bool isDirective = words.size() == 3 && lowercase(words[0]) == "cost";
    const bool isBare = words.size() == 2 && words[0].size() == 1 && !isNumber(words[0]);
    if ((isDirective || isBare) && isNumber(words.back()))
        return {{{words.end()[-2] == "space" ? " " : words.end()[-2]}, {words.back()}}};
    return std::nullopt;
}

/// The one character among `words`, or else the one word.
std::optional<std::string_view> symbolAmong(const Words& words) {
    const auto isCharacter = [](std::string_view word) { return word.size() == 1; };
    if (std::ranges::count_if(words, isCharacter) == 1 && words.size() <= 3)
        return *std::ranges::find_if(words, isCharacter);
    return words.size() == 1 ? std::optional(words.front()) : std::nullopt;
}

std::optional<LegendEntry> entryIn(std::string_view text, const TextLine& line,
                                   const Alphabet& alphabet) {
    const auto sides = sidesOf(trimmed(text));
    const std::optional<std::string_view> name = sides ? symbolAmong(sides->first) : std::nullopt;
    if (!name || sides->second.empty())
        return std::nullopt;
    const Words& meaning = sides->second;
    // The other way round, as in "wall: #". After "start" a number is a place, and no symbol.
    if (const Role role = roleCalled(*name); role != Role::Unknown && name != "-1") {
        const bool isSymbol = meaning.size() == 1 && meaning[0].size() == 1 &&
                              (!isNumber(meaning[0]) || isOneOf(lowercase(*name), {"wall"}));
        return isSymbol ? std::optional(LegendEntry{alphabet.spell(meaning[0]), role})
                        : std::nullopt;
    }
    LegendEntry entry{alphabet.spell(*name), Role::Unknown};
    for (const std::string_view word : meaning)
        if (entry.role == Role::Unknown || entry.role == Role::Floor)
            entry.role = std::min(entry.role, roleCalled(word), [](Role a, Role b) {
                return b == Role::Unknown || (b == Role::Floor && a != Role::Unknown);
            });
    const bool isFloor = entry.role == Role::Unknown || entry.role == Role::Floor;
    if (isFloor && std::ranges::count_if(meaning, isNumber) == 1) {
        const std::string_view cost = *std::ranges::find_if(meaning, isNumber);
        entry.role = Role::Cost;
        entry.cost = cost;
        entry.column = line.firstColumn + static_cast<int>(cost.data() - line.symbols.data());
        entry.saysCost = mentionsCost(line.symbols);
    }
    return entry.role == Role::Unknown ? std::nullopt : std::optional(entry);
}

bool isComment(std::string_view text) {
    text = trimmed(text);
    return text.starts_with("# ") || text.starts_with("//") || text.starts_with("% ") ||
           text.starts_with("* ") || text.starts_with(';');
}

FileLegend entriesIn(std::string_view text, const TextLine& line, const Alphabet& alphabet) {
    const auto hasSign = [](std::string_view piece) {
        return piece.find_first_of("=:", 1) != nowhere || piece.find(" - ") != nowhere;
    };
    if (const std::size_t colon = text.find(':');
        colon > 3 && colon != nowhere && text.find('=', colon) != nowhere)
        text.remove_prefix(colon + 1); // a heading
    Words pieces = {text};
    for (const std::string_view separators : {" \t,;", ",;"})
        if (const Words split = splitAt(text, separators);
            pieces.size() == 1 && split.size() > 1 && std::ranges::all_of(split, hasSign))
            pieces = split;
    FileLegend legend;
    for (const std::string_view piece : pieces) {
        if (std::optional<LegendEntry> entry = entryIn(piece, line, alphabet)) {
            entry->line = line.number;
            legend.push_back(std::move(*entry));
        }
    }
    return legend;
}

} // namespace

FileLegend legendOn(const TextLine& line, const Alphabet& alphabet) {
    constexpr std::size_t longestLine = 160;
    const std::string_view text = trimmed(line.symbols);
    if (text.size() > longestLine)
        return {};
    // A comment's sign may also be the symbol that is explained, as in "# = wall".
    FileLegend legend;
    if (isComment(text) || text.starts_with("- "))
        legend = entriesIn(text.substr(text.starts_with("//") ? 2 : 1), line, alphabet);
    const FileLegend whole = text.starts_with(';') ? FileLegend() : entriesIn(text, line, alphabet);
    const bool signIsSymbol = legend.empty() || whole.size() > legend.size();
    return signIsSymbol ? whole : legend;
}

FileLegend findLegend(Lines lines, const Alphabet& alphabet) {
    constexpr std::size_t reach = 60;
    const bool isCode =
        std::ranges::any_of(lines.first(std::min(lines.size(), reach)), [](const TextLine& line) {
            const std::string_view head = line.symbols.substr(0, 200);
            return !isComment(head) && (head.find('[') != nowhere || head.find('{') != nowhere ||
                                        head.find("\"\"\"") != nowhere);
        });
    const std::size_t width = widthOf(lines);
    FileLegend legend;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        const TextLine& line = lines[i];
        // In a program "w = 20" is a variable, and among rows as long "S 3" is one more.
        const bool couldBeRow =
            (line.symbols.size() == width || width < 6) && line.symbols.find('=') == nowhere &&
            std::ranges::none_of(tokensOn(line.symbols.substr(0, 160)), [](const auto& word) {
                return word.size() > 3 && !parseInteger(word);
            });
        if ((i < reach || i + reach >= lines.size()) && !couldBeRow &&
            (!isCode || isComment(line.symbols)))
            std::ranges::copy(legendOn(line, alphabet), std::back_inserter(legend));
    }
    return legend;
}

} // namespace turtlemaze
