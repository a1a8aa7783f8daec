//  0 0 0 1 1 1     A micromouse maze, a cell to a line: x y N E S W,
//  0 1 1 1 0 1     with y upwards and 1 for a wall.
#include "formats/readers/readers.hpp"
#include "formats/roles/walled_cells.hpp"

namespace turtlemaze {

void readNum(const TextLayout& layout, Contest& contest) {
    std::vector<ListedCell> cells;
    std::int64_t top = 0;
    std::int64_t right = 0;
    for (const TextLine& line : layout.rows()) {
        layout.progress().throwIfCancelled();
        if (line.symbols.empty())
            continue;
        const std::vector<std::int64_t> numbers = numbersOn(line.symbols.substr(0, 100));
        if (numbers.size() != 6 ||
            !std::all_of(numbers.begin() + 2, numbers.end(),
                         [](std::int64_t flag) { return flag == 0 || flag == 1; }) ||
            numbers[1] < 0)
            return;
        cells.push_back({line.number,
                         numbers[1],
                         numbers[0],
                         {numbers[2] == 0, numbers[4] == 0, numbers[5] == 0, numbers[3] == 0}});
        top = std::max(top, numbers[1]);
        right = std::max(right, numbers[0]);
    }
    for (ListedCell& cell : cells)
        cell.row = top - cell.row;
    // A matrix six wide looks the same, but its first two columns do not count cells.
    const bool countsCells =
        top > 3 || right > 3 || ((top + 1) * (right + 1) == std::ssize(cells) && top + right > 0);
    if (cells.empty() ||
        !(contest.isForced ||
          (countsCells && (cells.size() >= 9 || areWalledIn(cells, top + 1, right + 1)))))
        return;
    contest.enter(merit::namedFormat, [&](const ReadOptions& options) {
        Reading reading = readingOfCells(cells, "x y N E S W for each cell; 1 a wall");
        reading.missingEnds = MissingEnds::Micromouse;
        return layout.complete(std::move(reading), options);
    });
}

} // namespace turtlemaze
