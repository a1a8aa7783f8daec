//  %%%%%%%     % wall, P start, each dot a goal.
//  %P G .%     Ghosts and capsules are floor.
//  %%%%%%%
#include "formats/formats.hpp"
#include "formats/legend.hpp"

namespace turtlemaze {

std::optional<Draft> readPacman(const Text& text, const ReadOptions& options) {
    const Legend legend = {
        {Role::Wall, "%"}, {Role::Floor, " Ggo1234"}, {Role::Start, "P"}, {Role::Goal, "."}};
    const Sheet sheet(text.lines(), text.alphabet());
    if (options.format.empty() && !(legend.explains(sheet.census()) && sheet.census()['P'] > 0))
        return std::nullopt;
    Draft draft = applyLegend(sheet, legend, options);
    draft.startSymbol = "P";
    draft.goalSymbol = ".";
    return draft;
}

} // namespace turtlemaze
