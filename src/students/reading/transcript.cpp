#include "students/reading/transcript.hpp"

namespace turtlemaze {

Transcript::Transcript(std::string utf8) : m_symbols(std::move(utf8)) {
    convertToSymbols(m_symbols, m_alphabet);
    for (std::size_t at = 0; at < m_symbols.size(); ++at) {
        const bool endsLine =
            m_symbols[at] == '\n' || (m_symbols[at] == '\r' && m_symbols[at + 1] != '\n');
        if (endsLine || at + 1 == m_symbols.size())
            m_starts.push_back(static_cast<std::uint32_t>(at + 1));
    }
    m_isTaken.resize(size());
}

std::string_view Transcript::operator[](std::size_t index) const {
    if (m_isTaken[index])
        return {};
    constexpr std::uint32_t longest = 16 << 20; // more than any maze that is checked can need
    std::string_view line(&m_symbols[m_starts[index]],
                          std::min(longest, m_starts[index + 1] - m_starts[index]));
    while (!line.empty() && static_cast<Symbol>(line.back()) <= ' ')
        line.remove_suffix(1);
    return line;
}

std::optional<std::size_t> Transcript::find(std::string_view words) const {
    const std::size_t at = m_symbols.find(words);
    if (at == std::string::npos)
        return std::nullopt;
    return std::ranges::upper_bound(m_starts, at) - m_starts.begin() - 1;
}

std::string Transcript::quote(std::size_t index) const {
    constexpr std::size_t longest = 120;
    const std::string_view line = trimmed((*this)[index]);
    return printable(m_alphabet.spell(line.substr(0, longest))) +
           (line.size() > longest ? "…" : "");
}

} // namespace turtlemaze
