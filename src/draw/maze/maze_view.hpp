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
    bool showsWaitingValues = true;

    /// Whether squares are large and few enough for marks with shapes. If not, they are coloured.
    bool isDetailed() const;

    /// A square has room for its cost beside a mark, but needs more for that beside a number.
    bool showsCosts() const;
    bool showsValue() const { return moment && values != nullptr && value; }
    /// The size of type in which the longest number fits a square.
    float digitSize() const;
    /// An enlarged layout has pixels enough for smaller type.
    bool showsDigits() const;
    /// Where digits would be too small, the explored squares are coloured by their value.
    bool showsHeat() const { return showsValue() && !showsDigits(); }
};

} // namespace turtlemaze
