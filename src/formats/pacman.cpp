//  %%%%%%%     % wall, P start, each dot a goal.
//  %P G .%     Ghosts and capsules are floor.
//  %%%%%%%
#include "formats/legend.hpp"
#include "formats/readers.hpp"

namespace turtlemaze {

std::optional<Draft> readPacman(const Page& page, const ReadOptions& options) {
    const Legend legend = {
        {Role::Wall, "%"}, {Role::Floor, " Ggo1234"}, {Role::Start, "P"}, {Role::Goal, "."}};
    if (!claims(page, options, legend, page.census()['P'] > 0 && page.census()['%'] > 0))
        return std::nullopt;
    return page.complete(applyLegend(page.characters(), legend, options), options);
}

} // namespace turtlemaze
