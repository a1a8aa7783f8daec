#include "formats/text/alphabet.hpp"

#include "support/words.hpp"

namespace turtlemaze {

constexpr Symbol firstAddedSymbol = 128;

Symbol Alphabet::symbolFor(std::string_view word) {
    if (word.size() == 1 && static_cast<Symbol>(word.front()) < firstAddedSymbol)
        return word.front();
    if (const auto known = m_symbols.find(word); known != m_symbols.end())
        return known->second;
    const auto symbol = static_cast<Symbol>(firstAddedSymbol + m_words.size());
    if (symbol == otherNumber)
        return overflow;
    m_words.emplace_back(word);
    m_symbols.emplace(word, symbol);
    return symbol;
}

Symbol Alphabet::symbolForNumber(int number) {
    // Enough for the kinds of terrain in any map, and for a number that stands for the wall.
    constexpr std::size_t mostNumbers = 24;
    if (const auto known = m_numbers.find(number); known != m_numbers.end())
        return known->second;
    return m_numbers.size() < mostNumbers ? m_numbers[number] = symbolFor(std::to_string(number))
                                          : otherNumber;
}

std::string Alphabet::spell(Symbol symbol) const {
    if (symbol < firstAddedSymbol)
        return {static_cast<char>(symbol)};
    const std::size_t index = symbol - firstAddedSymbol;
    return index < m_words.size()  ? m_words[index]
           : symbol == otherNumber ? "other numbers"
                                   : "\uFFFD";
}

std::string Alphabet::spell(std::string_view symbols) const {
    std::string text;
    for (const char symbol : symbols)
        text += spell(static_cast<Symbol>(symbol));
    return text;
}

char32_t Alphabet::characterOf(Symbol symbol) const {
    return symbol < firstAddedSymbol ? symbol : decodeUtf8(spell(symbol))[0];
}

std::string quotedSymbol(std::string_view name) {
    return name == " " ? "space" : name == "\t" ? "tab" : '\'' + printable(name) + '\'';
}

} // namespace turtlemaze
