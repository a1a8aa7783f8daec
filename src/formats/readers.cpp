#include "formats/readers.hpp"

#include "formats/cells.hpp"

namespace turtlemaze {

bool claims(const Page& page, const ReadOptions& options, const Legend& legend, bool looksRight) {
    if (page.rows().empty() || !options.format.empty())
        return !page.rows().empty();
    const bool keepsWall =
        !options.wall || legend[Alphabet(page.alphabet()).symbolFor(*options.wall)] == Role::Wall;
    return looksRight && keepsWall && legend.explains(page.census()) && spacingOf(page.rows()) == 1;
}

} // namespace turtlemaze
