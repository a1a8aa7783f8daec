#include "draw/maze/maze_view.hpp"

namespace turtlemaze {

bool MazeView::isDetailed() const {
    constexpr float leastPixels = 5;
    constexpr std::size_t mostSquares = 24'000;
    return viewport.side() / viewport.pixel() >= leastPixels &&
           viewport.visible().area() <= mostSquares && !showsHeat();
}

bool MazeView::showsCosts() const {
    return maze.hasCosts() &&
           viewport.side() >=
               std::max(showsValue() ? 34.F : 18.F,
                        5.2F * static_cast<float>(std::to_string(maze.highestCost()).size() + 1));
}

float MazeView::digitSize() const {
    const float room = viewport.roomAt({1, 1});
    const auto digits = static_cast<float>(values->longestSpelling(*value));
    return std::floor(std::min(room * 0.46F, (room * 0.62F + 4) / (0.64F * digits)) * 2) / 2;
}

bool MazeView::showsDigits() const {
    return showsValue() && digitSize() >= std::clamp(7.5F * viewport.pixel(), 5.5F, 7.5F);
}

} // namespace turtlemaze
