#include "formats/layout/cells.hpp"
#include "formats/layout/surroundings.hpp"

#include <bitset>
#include <set>

namespace turtlemaze {

static bool isLetter(Symbol symbol, const Alphabet& alphabet) {
    if (symbol < 128)
        return isAsciiLetter(symbol);
    const char32_t character = alphabet.characterOf(symbol);
    return (character >= 0xC0 && character < 0x2000) || (character >= 0x3040 && character < 0xD7B0);
}

/// The first run of lines without words, unless a later one is clearly larger: a file may show its
/// maze again, solved.
static Lines heaviestRun(Lines lines, const Alphabet& alphabet) {
    Lines best = lines.first(0);
    std::size_t bestWeight = 0;
    for (auto begin = lines.begin(); begin != lines.end();) {
        std::size_t weight = 0;
        auto end = begin;
        for (; end != lines.end() && !isWordy(*end, alphabet); ++end)
            weight += end->symbols.size();
        if (weight * 2 > bestWeight * 3) {
            best = {begin, end};
            bestWeight = weight;
        }
        begin = end == lines.end() ? end : end + 1;
    }
    return best;
}

static Lines sampleOf(Lines lines) {
    return lines.first(std::min<std::size_t>(lines.size(), 24));
}

/// Whether a line with letters in it is a row all the same, as "XSFX" is among rows of X.
static bool belongsWith(const TextLine& line, Lines grid, const Alphabet& alphabet) {
    if (line.symbols.starts_with("; ") && line.symbols.find(';', 1) == nowhere)
        return false; // a remark of the turtle format
    // So is a row of a table with a stray word in it, such as a spreadsheet's error.
    if (const std::optional<char> separator = separatorOf(grid)) {
        std::vector<std::string_view> cells = splitCells(line.symbols, *separator);
        const bool isAsLong = cells.size() == splitCells(grid.back().symbols, *separator).size();
        std::erase(cells, "");
        if (isAsLong && 3 * std::ranges::count_if(cells, [&](std::string_view cell) {
                            return isWordy({cell}, alphabet);
                        }) < std::ssize(cells))
            return true;
    }
    const Census census(sampleOf(grid));
    std::size_t familiar = 0;
    std::bitset<256> strangers;
    std::size_t strange = 0;
    for (const Symbol symbol : line.symbols) {
        familiar += symbol != ' ' && census[symbol] > 0 ? 1 : 0;
        strange += symbol != ' ' && census[symbol] == 0 ? 1 : 0;
        strangers[symbol] = symbol != ' ' && census[symbol] == 0;
    }
    const std::size_t width = widthOf(sampleOf(grid));
    const bool isSpreadsheetTitle = line.symbols.ends_with(",,") || line.symbols.ends_with(";;");
    if (line.symbols.size() == width && strangers.count() <= 2 && familiar >= strange)
        return true;
    return !isSpreadsheetTitle && familiar >= 3 * strange && line.symbols.size() * 4 >= width * 3 &&
           line.symbols.size() <= width * 2;
}

/// Whether a line next to a title is its underline, or a comment sign with nothing after it.
static bool isDecoration(const TextLine& line, Lines rest) {
    const std::string_view symbols =
        line.symbols.substr(std::min(line.symbols.size(), line.symbols.find_first_not_of(' ')));
    if (symbols.empty() || rest.empty() || symbols.find_first_not_of(symbols.front()) != nowhere)
        return false;
    const bool isRule = std::string_view("=-~*#/;").find(symbols.front()) != nowhere;
    const bool isUnderline = (symbols.front() == '-' || symbols.front() == '=') &&
                             line.symbols.size() != widthOf(sampleOf(rest));
    return isRule && (isUnderline || Census(rest)[symbols.front()] == 0 ||
                      (symbols.size() <= 2 && widthOf(sampleOf(rest)) > 4));
}

bool isWordy(const TextLine& line, const Alphabet& alphabet) {
    if (line.isRow)
        return false;
    // Enough of a line to judge it by, so that judging a huge maze costs next to nothing.
    const std::string_view head = line.symbols.substr(0, 120);
    std::set<std::string_view> words;
    std::size_t count = 0;
    for (std::size_t begin = 0, end = 0; begin < head.size(); begin = end + 1) {
        std::bitset<256> letters;
        for (end = begin; end < head.size() && isLetter(head[end], alphabet); ++end)
            letters.set(static_cast<Symbol>(head[end]));
        // Words seldom repeat their letters, and a row of letters does little else.
        if (end - begin >= 2 &&
            letters.count() >= (static_cast<Symbol>(head[begin]) < 128 ? 3U : 2U) &&
            letters.count() * 2 > end - begin &&
            lowercase(head.substr(begin, end - begin)) != "inf") {
            words.insert(head.substr(begin, end - begin));
            ++count;
        }
    }
    const auto separators = static_cast<std::size_t>(std::ranges::count_if(
        head, [](char symbol) { return symbol == ',' || symbol == ';' || symbol == '\t'; }));
    const bool isRowOfWords =
        count >= 3 && words.size() <= 4 && words.size() < count && separators + 1 >= count;
    return count > 0 && !isRowOfWords;
}

/// Marks the rows in `block`, whose lines are all as long, if it has the few symbols of a map.
static void markIfDrawn(std::span<TextLine> block) {
    constexpr std::size_t mostSymbols = 14;
    const Census census(sampleOf(block));
    if (block.size() < 3 || census.symbols().size() > mostSymbols ||
        census['['] + census['('] + census['{'] + census['"'] + census[';'] > 0)
        return;
    for (TextLine& line : block) {
        // Words have spaces between them and no wall round them, and a title has letters of its
        // own.
        const std::string_view head = line.symbols.substr(0, 120);
        const bool isWalled =
            !head.empty() && head.front() == line.symbols.back() && !isAsciiLetter(head.front());
        std::array<std::uint8_t, 256> own{};
        for (const Symbol symbol : head)
            ++own[symbol];
        const auto isOwn = [&](Symbol symbol) { return census[symbol] <= own[symbol]; };
        const bool isFamiliar = 2 * std::ranges::count_if(head, isOwn) < std::ssize(head);
        line.isRow = head.find(' ') == nowhere ? isWalled || isFamiliar : isWalled && isFamiliar;
    }
}

void markRowsOfLetters(std::span<TextLine> lines, std::string_view terrain) {
    for (std::size_t begin = 0, end = 0; begin < lines.size(); begin = end) {
        while (end < lines.size() && lines[end].symbols.size() == lines[begin].symbols.size())
            ++end;
        markIfDrawn(lines.subspan(begin, end - begin));
    }
    if (terrain.empty())
        return;
    const auto isKnown = [&](char symbol) {
        return !isAsciiLetter(symbol)
                   ? symbol != ';' && symbol != '=' && symbol != ':'
                   : terrain.find(symbol) != nowhere || symbol == 'S' || symbol == 'G';
    };
    for (TextLine& line : lines)
        line.isRow = line.isRow || std::ranges::all_of(line.symbols.substr(0, 120), isKnown);
}

Lines findGridLines(Lines lines, const Alphabet& alphabet) {
    const Lines run = withoutBlankEdges(heaviestRun(lines, alphabet));
    if (run.empty())
        return run;
    const TextLine* begin = run.data();
    const TextLine* end = begin + run.size();
    const TextLine* last = lines.data() + lines.size();
    const auto joins = [&](const TextLine& line) {
        return !isWordy(line, alphabet) || belongsWith(line, run, alphabet);
    };
    while (begin != lines.data() && joins(begin[-1]))
        --begin;
    while (end != last && joins(*end))
        ++end;

    if (begin != lines.data() && isDecoration(*begin, {begin + 1, end}))
        ++begin;
    if (end != last && isDecoration(end[-1], {begin, end - 1}))
        --end;
    return withoutBlankEdges({begin, end});
}

} // namespace turtlemaze
