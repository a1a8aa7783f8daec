//  ###B#       # or a full block wall, A start, B goal.
//  A   #       The stars of a printed solution are floor.
//  #####
#include "formats/cells.hpp"
#include "formats/legend.hpp"
#include "formats/readers.hpp"

namespace turtlemaze {

std::optional<Draft> readCs50(const Page& page, const ReadOptions& options) {
    const Symbol block = Alphabet(page.alphabet()).symbolFor("█");
    Legend legend = {{Role::Wall, "#"}, {Role::Floor, " *"}, {Role::Start, "A"}, {Role::Goal, "B"}};
    if (block != Alphabet::overflow)
        legend.assign(block, Role::Wall);
    const Census& census = page.census();
    if (!claims(page, options, legend,
                census['A'] > 0 && census['#'] + census[block] > 0 &&
                    stretchOf(page.rows(), census) == 1))
        return std::nullopt;
    return page.complete(applyLegend(page.characters(), legend, options), options);
}

} // namespace turtlemaze
