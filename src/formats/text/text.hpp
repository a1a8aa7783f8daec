#pragma once

#include "formats/text/alphabet.hpp"
#include "support/decoding.hpp"
#include "support/progress.hpp"

#include <span>

namespace turtlemaze {

/// A line of symbols, and where it stands in its file.
struct TextLine {
    std::string_view symbols; ///< without trailing blanks
    int number = 0;           ///< from 1, or 0 if it is not known
    int firstColumn = 1;      ///< the file's column for symbols[0]
    int trailingBlanks = 0;
    bool isRow = false; ///< of a maze, however much it reads like words
    std::span<const std::uint16_t>
        otherNumbers; ///< what each Alphabet::otherNumber in it stands for

    /// A space beyond the end.
    Symbol operator[](std::size_t index) const {
        return index < symbols.size() ? symbols[index] : ' ';
    }
    void dropFirst(std::size_t count);
};
using Lines = std::span<const TextLine>;

Lines withoutBlankEdges(Lines lines);

/// The first stage of reading: a file's text as lines of symbols, whatever its line ends, without
/// the blank lines around them.
class Text {
public:
    /// Throws Error if it is empty.
    Text(std::string utf8, const Progress& progress);
    Text(const Text&) = delete; // the lines point into m_symbols
    Text& operator=(const Text&) = delete;

    Lines lines() const { return m_lines; }
    const Alphabet& alphabet() const { return m_alphabet; }
    const Progress& progress() const { return m_progress; }

private:
    void splitIntoLines();

    const Progress& m_progress;
    std::string m_symbols;
    Alphabet m_alphabet;
    std::vector<TextLine> m_lines;
};

/// Turns UTF-8 `text` into a symbol for each character.
void convertToSymbols(std::string& text, Alphabet& alphabet);

} // namespace turtlemaze
