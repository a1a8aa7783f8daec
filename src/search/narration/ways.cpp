#include "search/narration/ways.hpp"

namespace turtlemaze {

std::string waysInPseudocode(const Rules& rules) {
    const std::string order = lettersOf(rules.order);
    return rules.diagonals ? order + " and diagonals"
                           : fmt::format("{}, {}, {}, {}", order[0], order[1], order[2], order[3]);
}

std::string waysInWords(const Rules& rules) {
    return spelledOut(rules.order) + (rules.diagonals ? ", and then the diagonals NW, NE, SW and "
                                                        "SE where both squares beside them are open"
                                                      : "");
}

} // namespace turtlemaze
