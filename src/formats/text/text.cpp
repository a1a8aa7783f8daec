#include "formats/text/text.hpp"

#include "maze/maze.hpp"

#include <utf8.h>

#include <numeric>
#include <utility>

namespace turtlemaze {

static bool isAscii(std::string_view bytes) {
    return std::accumulate(bytes.begin(), bytes.end(), Symbol{0}, std::bit_or<Symbol>()) < 128;
}

/// The spaces that web pages and word processors put in place of a plain one.
static bool isOtherSpace(char32_t character) {
    return character == 0xA0 || (character >= 0x2000 && character <= 0x200A) ||
           character == 0x202F || character == 0x3000;
}

/// Byte order marks, zero-width spaces and emoji style selectors take no column.
static bool isInvisible(char32_t character) {
    return character == 0xFEFF || (character >= 0x200B && character <= 0x200F) ||
           character == 0xFE0E || character == 0xFE0F;
}

void TextLine::dropFirst(std::size_t count) {
    const std::size_t dropped = std::min(count, symbols.size());
    symbols.remove_prefix(dropped);
    trailingBlanks -= static_cast<int>(std::min<std::size_t>(trailingBlanks, count - dropped));
    firstColumn += static_cast<int>(dropped);
}

Lines withoutBlankEdges(Lines lines) {
    while (!lines.empty() && lines.front().symbols.empty())
        lines = lines.subspan(1);
    while (!lines.empty() && lines.back().symbols.empty())
        lines = lines.first(lines.size() - 1);
    return lines;
}

Text::Text(std::string utf8, const Progress& progress)
    : m_progress(progress), m_symbols(std::move(utf8)) {
    convertToSymbols(m_symbols, m_alphabet);
    // The end-of-file mark of DOS editors.
    if (const std::size_t last = m_symbols.find_last_not_of("\r\n");
        last != nowhere && m_symbols[last] == '\x1A')
        m_symbols.resize(last);
    splitIntoLines();
    if (m_lines.empty())
        throw Error("It is empty. A maze needs at least one row of squares.");
}

// In place, since no character gets longer.
void convertToSymbols(std::string& text, Alphabet& alphabet) {
    if (isAscii(text))
        return;
    char* written = text.data();
    constexpr char32_t strayByte = 0xFFFF'FFFF;
    const char* const end = text.data() + text.size();
    const char* next = text.data();
    const char* nextStray = utf8::find_invalid(next, end);
    char32_t lastCharacter = 0;
    Symbol lastSymbol = 0;
    // A symbol goes by its bytes, so those of an old code page are told apart like any others.
    while (next != end) {
        const char* first = next;
        char32_t character = strayByte;
        if (next == nextStray)
            nextStray = utf8::find_invalid(++next, end);
        else
            character = utf8::unchecked::next(next);
        if (character < 128 || isOtherSpace(character)) {
            *written++ = character < 128 ? *first : ' ';
        } else if (character >= U'！' && character <= U'～') { // ASCII at full width
            *written++ = static_cast<char>(character - U'！' + '!');
        } else if (!isInvisible(character)) {
            if (std::exchange(lastCharacter, character) != character || character == strayByte)
                lastSymbol = alphabet.symbolFor({first, next});
            *written++ = static_cast<char>(lastSymbol);
        }
    }
    text.resize(written - text.data());
}

void Text::splitIntoLines() {
    const std::string_view all = m_symbols;
    std::size_t lineFeed = all.find('\n');
    std::size_t carriageReturn = all.find('\r');
    std::vector<TextLine> blanks; // kept only once more text follows
    int number = 1;
    for (std::size_t begin = 0; begin < all.size(); ++number) {
        m_progress.throwIfCancelled();
        if (lineFeed < begin)
            lineFeed = all.find('\n', begin);
        if (carriageReturn < begin)
            carriageReturn = all.find('\r', begin);
        const std::size_t end = std::min({lineFeed, carriageReturn, all.size()});
        const std::string_view whole = all.substr(begin, end - begin);
        const std::string_view kept = whole.substr(0, whole.find_last_not_of(" \t") + 1);
        const TextLine line{kept, number, 1, static_cast<int>(whole.size() - kept.size())};
        begin = end + (all.substr(end).starts_with("\r\n") ? 2 : 1);

        if (!kept.empty()) {
            m_lines.insert(m_lines.end(), blanks.begin(), blanks.end());
            blanks.clear();
            m_lines.push_back(line);
        } else if (!m_lines.empty() && blanks.size() <= 2 * maxSide) {
            blanks.push_back(line);
        }
    }
}

} // namespace turtlemaze
