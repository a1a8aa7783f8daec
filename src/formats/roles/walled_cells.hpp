#pragma once

#include "formats/reading.hpp"

namespace turtlemaze {

/// The square of the cell at `row`, `col` in a maze with thin walls.
constexpr Point squareOfCell(int row, int col) {
    return Point::at(2 * row + 1, 2 * col + 1);
}

/// A maze of `rows` by `cols` cells with all its thin walls standing. Throws Error if it is too
/// large.
Reading walledCells(std::int64_t rows, std::int64_t cols);

/// A cell with its four sides, as a file lists it.
struct ListedCell {
    int line;
    std::int64_t row;
    std::int64_t col;
    std::array<bool, 4> isOpen; ///< by Direction
};

/// Whether `cells`, of a maze of `rows` by `cols`, have three quarters of its outer wall.
bool areWalledIn(const std::vector<ListedCell>& cells, std::int64_t rows, std::int64_t cols);

/// The maze that such a list describes. A wall stands if either cell beside it says so.
Reading readingOfCells(const std::vector<ListedCell>& cells, std::string_view legend);

} // namespace turtlemaze
