#include "formats/layout/surroundings.hpp"
#include "support/words.hpp"

#include <algorithm>
#include <utility>

namespace turtlemaze {

static bool isFence(const TextLine& line) {
    const std::string_view text = trimmed(line.symbols.substr(0, 40));
    return text.starts_with("```") || text == "~~~" || text == "~~~text";
}

static std::size_t tripleQuoteIn(const TextLine& line) {
    const std::string_view text = line.symbols;
    // One pass for both kinds: to look for each in turn would go to the line's end for every quote.
    for (std::size_t at = 0; at + 2 < text.size(); ++at)
        if ((text[at] == '"' || text[at] == '\'') && text[at + 1] == text[at] &&
            text[at + 2] == text[at])
            return at;
    return nowhere;
}

Lines insideFence(Lines lines) {
    Lines best;
    for (auto open = std::ranges::find_if(lines, isFence); open != lines.end();) {
        const auto close = std::find_if(open + 1, lines.end(), isFence);
        best = std::ranges::max(best, withoutBlankEdges({open + 1, close}), {}, &Lines::size);
        open = close == lines.end() ? close : std::find_if(close + 1, lines.end(), isFence);
    }
    return best.empty() ? lines : best;
}

void isolateTripleQuotes(std::vector<TextLine>& lines) {
    // They stand near the start of a line or at its end, so the rest of a huge maze is spared.
    const auto hasQuotes = [](const TextLine& line) {
        return tripleQuoteIn({line.symbols.substr(0, 80)}) != nowhere ||
               line.symbols.ends_with("\"\"\"") || line.symbols.ends_with("'''");
    };
    if (std::ranges::none_of(lines, hasQuotes))
        return;
    for (TextLine line : std::exchange(lines, {})) {
        for (std::size_t quote = tripleQuoteIn(line); quote != nowhere;
             quote = tripleQuoteIn(line)) {
            if (const std::string_view before = line.symbols.substr(0, quote);
                !trimmed(before).empty() && before.find('=') == nowhere)
                lines.push_back({before, line.number, line.firstColumn});
            lines.push_back({"triple quote", line.number});
            line.dropFirst(quote + 3);
            if (line.symbols == "\\")
                line.dropFirst(1);
        }
        lines.push_back(line);
    }
}

bool dropQuotePrefix(std::span<TextLine> rows) {
    for (const std::string_view prefix : {"> ", "// "}) {
        // Where the sign comes again, it is what the walls are made of.
        const auto hasPrefix = [&](const TextLine& line) {
            return line.symbols.starts_with(prefix) &&
                   line.symbols.find(prefix.front(), prefix.size()) == nowhere;
        };
        if (rows.size() >= 3 && std::ranges::all_of(rows, hasPrefix)) {
            for (TextLine& line : rows)
                line.dropFirst(prefix.size());
            return true;
        }
    }
    return false;
}

} // namespace turtlemaze
