#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace turtlemaze {

inline constexpr std::size_t nowhere = std::string_view::npos;

/// One character, or one cell of a table, in one byte. ASCII characters stand for themselves.
using Symbol = unsigned char;

/// As a message names it: "'#'" or "space".
std::string quotedSymbol(std::string_view name);

/// Gives a file's other characters and words the symbols from 128 up, so that every later stage
/// can treat a row as plain bytes, one to a column.
class Alphabet {
public:
    /// What all further words share once the symbols run out.
    static constexpr Symbol overflow = 255;

    /// What all further numbers share once a table has many. Their rows keep their values.
    static constexpr Symbol otherNumber = 254;

    /// The symbol for a number of several digits: its own, or otherNumber.
    Symbol symbolForNumber(int number);

    /// The symbol for `word`, in UTF-8, added if it is new.
    Symbol symbolFor(std::string_view word);

    std::string spell(Symbol symbol) const;
    std::string spell(std::string_view symbols) const;

    /// The first character of the symbol's word.
    char32_t characterOf(Symbol symbol) const;

    std::string quote(Symbol symbol) const { return quotedSymbol(spell(symbol)); }

private:
    std::map<std::string, Symbol, std::less<>> m_symbols;
    std::vector<std::string> m_words;
    std::map<int, Symbol> m_numbers;
};

} // namespace turtlemaze
