//  ###B#       A start, B goal, space floor, and any other character a wall.
//  A   #       The stars of a printed solution are floor.
//  #####
#include "formats/readers/readers.hpp"
#include "formats/roles/symbols.hpp"

namespace turtlemaze {

void readCs50(const TextLayout& layout, Contest& contest) {
    const Census& census = layout.census();
    const Symbol block = Alphabet(layout.alphabet()).symbolFor("█");
    Legend legend = {{Role::Wall, "#"}, {Role::Floor, " "}, {Role::Start, "A"}, {Role::Goal, "B"}};
    if (census[block] > 0) {
        legend.assign(block, Role::Wall);
        legend.assign('*', Role::Floor);
    }
    const std::vector<Symbol> others = legend.strangersIn(census);
    const bool hasUsualWalls = census['#'] + census[block] > 0;
    const auto isAnyOf = [&](std::string_view symbols) {
        return std::ranges::find_first_of(others, symbols) != others.end();
    };
    // Dots may be the floor of some other grid, and digits its costs.
    const bool hasItsFloor = census[' '] + (hasUsualWalls ? census['*'] : 0) > census['.'];
    const bool hasItsEnds =
        others.empty() ? census['A'] > 0 && hasUsualWalls : census['A'] * census['B'] == 1;
    const bool looksRight =
        hasItsEnds && hasItsFloor && !isAnyOf("23456789") && stretchOf(layout.rows(), census) == 1;
    if (!looksRight && !contest.isForced)
        return;
    // CS50's program makes a wall of any other character, but terrain is drawn with such too.
    const bool isSolved =
        hasUsualWalls && !others.empty() &&
        std::ranges::all_of(others,
                            [&](Symbol one) { return isPathMark(layout.alphabet().spell(one)); }) &&
        drawAPath(layout.characters(), legend, others);
    for (const Symbol symbol : others) {
        const bool isEvident =
            contest.isForced ||
            (!hasUsualWalls &&
             (symbol == others.front() || looksOf(layout.alphabet().spell(symbol)) == Looks::Wall));
        if (isSolved || isEvident)
            legend.assign(symbol, isSolved ? Role::Floor : Role::Wall);
        else
            legend.assignStray(symbol, Role::Wall);
    }
    enterWith(legend, looksRight, layout, contest, [&](Reading& reading) {
        reading.hasMarks = isSolved;
        if (isSolved)
            reading.notes.emplace_back("The solution that is drawn in it was taken as floor.",
                                       Remedy::CorrectRole);
    });
}

} // namespace turtlemaze
