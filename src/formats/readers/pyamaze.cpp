//    cell  ,E,W,N,S     A cell to a line, counted from 1, with 1 for an open side.
//  "(1, 1)",1,0,0,0     The way leads from the bottom right to the top left.
#include "formats/readers/readers.hpp"
#include "formats/roles/walled_cells.hpp"

namespace turtlemaze {

void readPyamaze(const TextLayout& layout, Contest& contest) {
    std::vector<std::size_t> columns; // of North, South, West, East and the cell
    char separator = 0;
    std::vector<ListedCell> cells;
    for (const TextLine& line : layout.lines()) {
        layout.progress().throwIfCancelled();
        if (columns.size() < 5) {
            if (&line - layout.lines().data() == mostLinesOfPreface)
                return;
            const std::string heading = lowercase(line.symbols.substr(0, 200));
            separator = heading[std::min(heading.size(), heading.find_first_of(",;\t", 1))];
            const std::vector<std::string_view> names = splitCells(heading, separator);
            columns.clear();
            for (const std::string_view name : {"n", "s", "w", "e", "cell"})
                if (const auto found = std::ranges::find(names, name); found != names.end())
                    columns.push_back(found - names.begin());
            continue;
        }
        std::vector<std::string_view> values = splitCells(line.symbols, separator);
        values.resize(std::ranges::max(columns) + 1);
        const std::vector<std::int64_t> place = numbersOn(values[columns.back()]);
        if (place.size() != 2)
            continue;
        cells.push_back({line.number, std::max<std::int64_t>(place[0], 0) - 1,
                         std::max<std::int64_t>(place[1], 0) - 1});
        for (std::size_t side = 0; side < 4; ++side) {
            const int flag = wholeNumberIn(values[columns[side]]).value_or(-1);
            if (flag != 0 && flag != 1)
                throw Error(
                    "line {}, column {}: A side in a pyamaze file is 0 or 1. Correct this one.",
                    line.number, columns[side] + 1);
            cells.back().isOpen[side] = flag == 1;
        }
    }
    if (columns.size() < 5)
        return;
    if (cells.empty())
        throw Error("It has pyamaze's heading but no cells. Save the maze again.");
    Reading reading = readingOfCells(cells, "a cell and its four sides on each line; 1 open");
    reading.starts = {{Point::at(reading.terrain.rows() - 2, reading.terrain.cols() - 2)}};
    reading.goals = {squareOfCell(0, 0)};
    if (!contest.options.start || contest.options.goals.empty())
        reading.notes.emplace_back(
            "The file has no start or goal, so the way leads from the bottom "
            "right to the top left, as in pyamaze.");
    contest.enter(merit::namedFormat, [&](const ReadOptions&) { return reading; });
}

} // namespace turtlemaze
