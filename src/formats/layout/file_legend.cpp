//  g = 3, w = 20        # - wall            ; cost g 5
//  Costs: g=3 w=20      Water (~): 20       ~,Water,20       // 0 = open, 1 = wall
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

/// `word` without the quotes and brackets around it.
std::string_view bare(std::string_view word) {
    while (word.size() > 1 && std::string_view("'\"`([").find(word.front()) != nowhere)
        word.remove_prefix(1);
    while (word.size() > 1 && std::string_view("'\"`)],").find(word.back()) != nowhere)
        word.remove_suffix(1);
    return word;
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

/// Also what only sets out to be one, such as "2,5" or "1/2", so that it is refused and not
/// ignored.
bool isNumber(std::string_view word) {
    const std::size_t digit = word.find_first_not_of("-+.");
    return digit < 3 && digit < word.size() && isAsciiDigit(word[digit]);
}

bool isCostWord(std::string_view word) {
    return isOneOf(lowercase(word), {"cost", "costs", "weight", "weights"});
}

bool mentionsCost(std::string_view text) {
    return std::ranges::any_of(tokensOn(text), isCostWord);
}

/// What is being explained, and the explanation.
std::optional<std::pair<std::string_view, std::string_view>> sidesOf(std::string_view text) {
    const Words words = splitAt(text, " \t");
    if (words.size() == 3 && isCostWord(words[0]) && !isOneOf(words[1], {"=", ":"}) &&
        isNumber(words[2]))
        return {{words[1], words[2]}};
    // A row of a table: the symbol, what it is called, its cost, and perhaps a remark.
    if (const Words cells = splitAt(text, ",;\t");
        (cells.size() == 3 || (cells.size() == 4 && cells[3].size() > 8)) &&
        trimmed(cells[0]).size() == 1 && trimmed(cells[1]).size() > 2 &&
        !isNumber(trimmed(cells[1])) && text.find_first_of("=:") == nowhere &&
        isNumber(trimmed(cells[2])))
        return {{trimmed(cells[0]), cells[2]}};
    std::size_t first = nowhere;
    std::size_t length = 0;
    for (const std::string_view sign : {"=>", "->", "=", ":", " - ", " is ", " costs "})
        if (const std::size_t at = text.find(sign, 1); at < first)
            std::tie(first, length) = std::pair(at, sign.size());
    if (first != nowhere)
        return {{trimmed(text.substr(0, first)), text.substr(first + length)}};
    // With no sign between them, a comment's or a list's own sign is no symbol.
    if (words.size() == 2 && words[0].size() == 1 && isNumber(words[1]) &&
        words[0].find_first_of("0123456789#%*+-=:;/") == nowhere)
        return {{words[0], words[1]}};
    return std::nullopt;
}

/// The symbol that stands alone, or in quotes or brackets among words. In "Maze 1" there is none.
std::optional<std::string_view> symbolIn(std::string_view text) {
    if (isOneOf(text, {"' '", "\" \"", "space", "Space"}))
        return " ";
    Words words = splitAt(text, " \t");
    std::erase_if(words, [](std::string_view word) { return isCostWord(word) || word == "of"; });
    if (words.size() > 1)
        std::erase_if(words, [](std::string_view word) {
            return word.size() != 3 || bare(word).size() != 1;
        });
    return words.size() == 1 ? std::optional(bare(words.front())) : std::nullopt;
}

/// The role that an explanation begins with. In "swamp near the exit" there is none.
Role roleIn(Words meaning) {
    std::erase_if(meaning, [](std::string_view word) {
        return isOneOf(lowercase(word), {"a", "an", "the"});
    });
    return meaning.empty() ? Role::Unknown : roleCalled(meaning.front());
}

FileLegend entriesFor(std::string_view text, const TextLine& line, const Alphabet& alphabet) {
    const auto sides = sidesOf(trimmed(text));
    const std::optional<std::string_view> name = sides ? symbolIn(sides->first) : std::nullopt;
    if (!name)
        return {};
    Words meaning = splitAt(sides->second, " \t=:");
    std::ranges::transform(meaning, meaning.begin(), bare);
    // The other way round, as in "wall: #". After "start" a number is a place, and no symbol.
    if (const Role role = roleCalled(*name); role != Role::Unknown && name != "-1") {
        const bool isSymbol = meaning.size() == 1 && meaning[0].size() == 1 &&
                              (!isNumber(meaning[0]) || lowercase(*name) == "wall");
        return isSymbol ? FileLegend{{alphabet.spell(meaning[0]), role}} : FileLegend();
    }
    const Role role = roleIn(meaning);
    const bool hasCost = role != Role::Wall && std::ranges::count_if(meaning, isNumber) == 1 &&
                         (role == Role::Unknown || role == Role::Floor || mentionsCost(text));
    FileLegend entries;
    if (role != Role::Unknown && !(role == Role::Floor && hasCost))
        entries.push_back({alphabet.spell(*name), role});
    if (hasCost) {
        const std::string_view cost = *std::ranges::find_if(meaning, isNumber);
        entries.push_back(
            {.name = alphabet.spell(*name),
             .cost = std::string(cost),
             .column = line.firstColumn + static_cast<int>(cost.data() - line.symbols.data()),
             .saysCost = mentionsCost(line.symbols)});
    }
    // "1: find the exit" is a title, where "1: wall" is not.
    const bool isTitle = isNumber(*name) && meaning.size() > 2 && !mentionsCost(text);
    return isTitle ? FileLegend() : entries;
}

bool isComment(std::string_view text) {
    text = trimmed(text);
    return text.starts_with("# ") || text.starts_with("//") || text.starts_with("% ") ||
           text.starts_with("* ") || text.starts_with(';');
}

FileLegend entriesIn(std::string_view text, const TextLine& line, const Alphabet& alphabet) {
    const auto hasSign = [](std::string_view piece) {
        const std::size_t sign = std::min(piece.find_first_of("=:", 1), piece.find(" - "));
        return sign != nowhere && !isCostWord(trimmed(piece.substr(0, sign)));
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
        for (LegendEntry& entry : entriesFor(piece, line, alphabet)) {
            entry.line = line.number;
            entry.isRemark = trimmed(line.symbols).starts_with(';');
            legend.push_back(std::move(entry));
        }
    }
    return legend;
}

/// Whether `line` is like "S 3" and has the only S of `lines`, which is then an end and no terrain.
bool beginsWithAnEnd(const TextLine& line, Lines lines) {
    const std::string_view text = trimmed(line.symbols);
    return (text.starts_with("S ") || text.starts_with("G ")) &&
           text.find_first_not_of(" 23456789", 1) == nowhere &&
           std::ranges::count_if(lines, [&](const TextLine& other) {
               return other.symbols.find(text.front()) != nowhere;
           }) == 1;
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
        if (i >= reach && i + reach < lines.size())
            continue;
        const TextLine& line = lines[i];
        // In a program "w = 20" is a variable, and among rows as long "S 3" is one more.
        const bool couldBeRow =
            (line.symbols.size() == width || line.symbols.size() + line.trailingBlanks == width ||
             width < 6) &&
            line.symbols.find('=') == nowhere &&
            std::ranges::none_of(tokensOn(line.symbols.substr(0, 160)), [](const auto& word) {
                return word.size() > 3 && !parseInteger(word);
            });
        if (!couldBeRow && !beginsWithAnEnd(line, lines) && (!isCode || isComment(line.symbols)))
            std::ranges::copy(legendOn(line, alphabet), std::back_inserter(legend));
    }
    return legend;
}

} // namespace turtlemaze
