#include "loading/input_guard.hpp"

#include "support/limits.hpp"

namespace turtlemaze {

void InputGuard::checkLength(std::size_t bytes) {
    if (bytes > limits().fileBytes)
        throw Error("It is too large. The limit for a file is {} MiB.", limits().fileBytes >> 20U);
}

void InputGuard::inspect(std::string_view bytes) {
    constexpr std::size_t headLength = 4096;
    // Generous: a table spends several bytes on a square, and a drawing several lines on a
    // cell.
    const std::size_t longestLine = 32 * static_cast<std::size_t>(largestSide());
    const std::size_t mostLines = 3 * static_cast<std::size_t>(largestSide());
    if (bytes.size() < headLength)
        return;
    if (m_lineEnd == 0) {
        const std::string_view head = bytes.substr(0, headLength);
        if (!isPicture(head))
            refuseBinary(head);
        m_lineEnd =
            head.find('\n') == std::string_view::npos && head.find('\r') != std::string_view::npos
                ? '\r'
                : '\n';
        // Literals, traces and lists of cells have lines of any length and number.
        std::string ascii(head);
        std::erase_if(ascii, [](char byte) { return byte == 0 || (byte & 0x80) != 0; });
        const std::string_view tail = head.substr(head.rfind(m_lineEnd, headLength - 100) + 1);
        const bool listsCells =
            numbersOn(trimmed(tail.substr(0, tail.find(m_lineEnd)))).size() == 6;
        m_linesAreRows = !isPicture(head) && !listsCells && !holdsEvents(ascii) &&
                         head.find_first_of("[{(") == std::string_view::npos;
    }
    if (!m_linesAreRows)
        return;
    for (std::size_t end = bytes.find(m_lineEnd, m_inspected); end != std::string_view::npos;
         end = bytes.find(m_lineEnd, end + 1)) {
        ++(end > m_lineStart + 1 || m_lines > 0 ? m_lines : m_blankLines);
        m_lineStart = end + 1;
    }
    m_hasReturn =
        m_hasReturn || (m_lines == 0 && bytes.find('\r', m_inspected) != std::string_view::npos);
    m_inspected = bytes.size();
    if (m_blankLines > mostLines)
        throw Error("It has over {} blank lines and no maze so far. Give a file with a maze in it.",
                    grouped(mostLines));
    // A first row too wide for the head hides which line end the file uses.
    if (m_lines == 0 && bytes.size() > longestLine && m_lineEnd == '\n' && m_hasReturn)
        m_linesAreRows = false;
    else if (m_lines > mostLines || bytes.size() - m_lineStart > longestLine)
        throw Error("It is too large: it has too many {}. The limit is {} squares a side.",
                    m_lines > mostLines ? "rows" : "columns", grouped(largestSide()));
}

} // namespace turtlemaze
