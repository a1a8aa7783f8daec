#include "maze/point.hpp"

#include "support/words.hpp"

namespace turtlemaze {

std::string listSquares(std::span<const Point> squares, std::size_t most) {
    std::vector<std::string> names;
    for (const Point square : squares.first(std::min(most, squares.size())))
        names.push_back(toString(square));
    if (squares.size() > most)
        names.push_back(grouped(squares.size() - most) + " more");
    return listed(names);
}

} // namespace turtlemaze
