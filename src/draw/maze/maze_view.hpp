#pragma once

#include "draw/scene/palette.hpp"
#include "draw/scene/viewport.hpp"
#include "replay/square_values.hpp"

namespace turtlemaze {

/// A maze to draw, and how.
struct MazeView {
    const Maze& maze;
    std::optional<Moment> moment; ///< empty for the bare maze
    const Palette& palette;
    Viewport viewport;
    bool showsFrontier = true;
    bool showsOrder = true;               ///< numbers the squares that leave next
    const SquareValues* values = nullptr; ///< of the moment's recording, if they are worked out
    std::optional<Value> value;           ///< to put on the squares

    /// Whether squares are large and few enough for marks with shapes. If not, they are coloured.
    bool isDetailed() const {
        constexpr float leastPixels = 5;
        constexpr std::size_t mostSquares = 24'000;
        return viewport.side() / viewport.pixel() >= leastPixels &&
               viewport.visible().area() <= mostSquares && !showsHeat();
    }

    /// A square has room for its cost beside a mark, but needs more for that beside a number.
    bool showsCosts() const {
        return maze.hasCosts() &&
               viewport.side() >=
                   std::max(showsValue() ? 34.F : 18.F,
                            5.2F *
                                static_cast<float>(std::to_string(maze.highestCost()).size() + 1));
    }
    bool showsValue() const { return moment && values != nullptr && value; }
    /// The size of type in which the longest number fits a square.
    float digitSize() const {
        const float room = viewport.roomAt({1, 1});
        const auto digits = static_cast<float>(values->longestSpelling(*value));
        return std::floor(std::min(room * 0.46F, (room * 0.62F + 4) / (0.64F * digits)) * 2) / 2;
    }
    /// An enlarged layout has pixels enough for smaller type.
    bool showsDigits() const {
        return showsValue() && digitSize() >= std::clamp(7.5F * viewport.pixel(), 5.5F, 7.5F);
    }
    /// Where digits would be too small, the explored squares are coloured by their value.
    bool showsHeat() const { return showsValue() && !showsDigits(); }
};

} // namespace turtlemaze
