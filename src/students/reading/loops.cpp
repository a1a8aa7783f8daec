#include "students/reading/loops.hpp"

namespace turtlemaze {

std::optional<Loop> loopInSquares(std::span<const Point> squares) {
    return loopIn(squares, 8, 20);
}

} // namespace turtlemaze
