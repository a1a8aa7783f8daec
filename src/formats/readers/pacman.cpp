//  %%%%%%%     % wall, P start, each dot a goal. Ghosts, capsules and flags are floor.
//  %P G .%     A capture layout has no P, and numbers its agents from 1.
//  %%%%%%%     With no dot to eat it is just a grid, in which G is a goal.
#include "formats/readers/readers.hpp"

namespace turtlemaze {

void readPacman(const TextLayout& layout, Contest& contest) {
    const Census& census = layout.census();
    const bool isCapture = census['P'] == 0 && census['1'] == 1 && census['2'] == 1;
    const Legend legend = {{Role::Wall, "%"},
                           {Role::Floor, isCapture ? " GgoF2345678" : " Ggo1234"},
                           {Role::Start, isCapture ? "1" : "P"},
                           {Role::Goal, "."}};
    const bool looksRight = census['%'] > 0 && (isCapture || (census['P'] > 0 && census['.'] > 0));
    enterWith(legend, looksRight, layout, contest, [&](Reading& reading) {
        if (isCapture && !contest.options.start && contest.options.roles.empty())
            reading.notes.emplace_back("Its digits are agents, and agent 1 was taken as the start.",
                                       Remedy::CorrectStart);
    });
}

} // namespace turtlemaze
