#include "formats/roles/walled_cells.hpp"

#include <algorithm>

namespace turtlemaze {

Reading walledCells(std::int64_t rows, std::int64_t cols) {
    checkSize(2 * rows + 1, 2 * cols + 1);
    Reading reading{
        .terrain = Grid<Terrain>(2 * static_cast<int>(rows) + 1, 2 * static_cast<int>(cols) + 1),
        .style = {.thinWalls = true}};
    for (int row = 0; row < rows; ++row)
        for (int col = 0; col < cols; ++col)
            reading.terrain[squareOfCell(row, col)] = Terrain::Floor;
    return reading;
}

bool areWalledIn(const std::vector<ListedCell>& cells, std::int64_t rows, std::int64_t cols) {
    std::int64_t gaps = 0;
    for (const auto& [line, row, col, isOpen] : cells)
        gaps += std::ranges::count(std::array{row == 0 && isOpen[0], row == rows - 1 && isOpen[1],
                                              col == 0 && isOpen[2], col == cols - 1 && isOpen[3]},
                                   true);
    return 2 * gaps < rows + cols;
}

Reading readingOfCells(const std::vector<ListedCell>& cells, std::string_view legend) {
    std::int64_t rows = 0;
    std::int64_t cols = 0;
    for (const ListedCell& cell : cells) {
        if (std::min(cell.row, cell.col) < 0 || std::max(cell.row, cell.col) >= maxSide / 2)
            throw Error("line {}: This cell is outside any maze: the limit is {} cells a side. "
                        "Correct its numbers.",
                        cell.line, grouped(maxSide / 2 - 1));
        rows = std::max(rows, cell.row + 1);
        cols = std::max(cols, cell.col + 1);
    }
    if (rows * cols != std::ssize(cells))
        throw Error("It lists {}, but a maze of {} by {} has {}. Give each cell exactly one line.",
                    counted(cells.size(), "cell"), rows, cols, grouped(rows * cols));

    Reading reading = walledCells(rows, cols);
    reading.legend = legend;
    Grid<std::uint8_t> votes(reading.terrain.rows(), reading.terrain.cols());
    for (const ListedCell& cell : cells) {
        const Point square = squareOfCell(static_cast<int>(cell.row), static_cast<int>(cell.col));
        if (++votes[square] > 1)
            throw Error("line {}: This cell is listed twice. Give each cell exactly one line.",
                        cell.line);
        for (const Direction direction : compassOrder)
            if (const Point side = square.neighbour(direction);
                cell.isOpen[static_cast<int>(direction)] && ++votes[side] == 2)
                reading.terrain[side] = Terrain::Floor;
    }
    std::size_t disputed = 0;
    for (int row = 1; row < votes.rows() - 1; ++row)
        for (int col = 1 + row % 2; col < votes.cols() - 1; col += 2)
            disputed += votes[Point::at(row, col)] == 1 ? 1 : 0;
    if (disputed > 0)
        reading.notes.push_back(
            Diagnostic(
                fmt::format("Neighbouring cells disagree about {}, which were left standing.",
                            counted(disputed, "wall")))
                .asWarning());
    return reading;
}

} // namespace turtlemaze
