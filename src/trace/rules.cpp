#include "trace/rules.hpp"

namespace turtlemaze {

std::vector<Direction> Rules::directions() const {
    std::vector<Direction> all(allDirections.begin(), allDirections.end() - (diagonals ? 0 : 4));
    std::ranges::copy(order, all.begin());
    return all;
}

} // namespace turtlemaze
