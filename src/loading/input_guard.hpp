#pragma once

#include "formats/picture/pixels.hpp"
#include "formats/text/text.hpp"
#include "support/tokens.hpp"
#include "trace/text_form.hpp"

namespace turtlemaze {

/// Watches a file as it arrives, and refuses it as soon as it is beyond a limit or cannot be a
/// maze.
class InputGuard {
public:
    /// Throws Error if no file may be `bytes` long.
    static void checkLength(std::size_t bytes);

    /// Takes all that has arrived so far. Throws Error.
    void inspect(std::string_view bytes);

private:
    std::size_t m_inspected = 0;
    std::size_t m_lineStart = 0;
    std::size_t m_lines = 0;
    std::size_t m_blankLines = 0; ///< before the first that is not
    bool m_hasReturn = false;
    char m_lineEnd = 0; ///< 0 until known
    bool m_linesAreRows = true;
};

} // namespace turtlemaze
