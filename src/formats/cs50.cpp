//  ###B#       # or a full block wall, A start, B goal.
//  A   #       The stars of a printed solution are floor.
//  #####
#include "formats/formats.hpp"
#include "formats/legend.hpp"

namespace turtlemaze {

std::optional<Draft> readCs50(const Text& text, const ReadOptions& options) {
    Legend legend = {{Role::Wall, "#"}, {Role::Floor, " *"}, {Role::Start, "A"}, {Role::Goal, "B"}};
    legend.assign(Alphabet(text.alphabet()).symbolFor("█"), Role::Wall);
    const Sheet sheet(text.lines(), text.alphabet());
    if (options.format.empty() && !(legend.explains(sheet.census()) && sheet.census()['A'] > 0))
        return std::nullopt;
    Draft draft = applyLegend(sheet, legend, options);
    draft.startSymbol = "A";
    draft.goalSymbol = "B";
    return draft;
}

} // namespace turtlemaze
