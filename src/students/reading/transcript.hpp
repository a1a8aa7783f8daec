#pragma once

#include "formats/text/text.hpp"
#include "support/words.hpp"

#include <algorithm>
#include <optional>

namespace turtlemaze {

/// What a program printed, as lines of symbols. An endless loop prints millions of lines, so each
/// costs only four bytes here.
class Transcript {
public:
    explicit Transcript(std::string utf8);

    std::size_t size() const { return m_starts.size() - 1; }
    Alphabet& alphabet() { return m_alphabet; }
    const Alphabet& alphabet() const { return m_alphabet; }

    /// A line, counted from 0, without its trailing blanks. One that is taken is empty.
    std::string_view operator[](std::size_t index) const;

    /// Keeps a line that one reader has understood from being read again as something else.
    void take(std::size_t index) { m_isTaken[index] = true; }

    /// The index of the first line that holds `words`.
    std::optional<std::size_t> find(std::string_view words) const;

    /// The start of a line, fit to be quoted in a message.
    std::string quote(std::size_t index) const;

private:
    std::string m_symbols;
    Alphabet m_alphabet;
    std::vector<std::uint32_t> m_starts = {0};
    std::vector<bool> m_isTaken;
};

} // namespace turtlemaze
