//  +++++++     + wall, S start, G goal, a digit a cost.
//  +S 3 G+     With no G, the gaps in the border are the goals.
//  +++++++
#include "formats/formats.hpp"
#include "formats/legend.hpp"

namespace turtlemaze {

std::optional<Draft> readTurtle(const Text& text, const ReadOptions& options) {
    const Legend legend = {{Role::Wall, "+"},
                           {Role::Floor, " .-O"},
                           {Role::Cost, "123456789"},
                           {Role::Start, "S"},
                           {Role::Goal, "GX"}};
    Draft draft = applyLegend(Sheet(text.lines(), text.alphabet()), legend, options);
    draft.missingEnds = MissingEnds::BorderExits;
    draft.startSymbol = "S";
    draft.goalSymbol = "G";
    return draft;
}

} // namespace turtlemaze
