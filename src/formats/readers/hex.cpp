//  D13     A digit to a cell, the sum of its walls: 1 north, 2 east, 4 south and 8 west.
//  C6E
//          After a blank line come the entry and the exit as x,y, and a route, which is ignored.
//  0,0
//  2,1
#include "formats/readers/readers.hpp"
#include "formats/roles/walled_cells.hpp"

namespace turtlemaze {

void readHex(const TextLayout& layout, Contest& contest) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::vector<ListedCell> cells;
    std::vector<Point> ends;
    std::int64_t rows = 0;
    std::int64_t cols = 0;
    for (const TextLine& line : layout.lines()) {
        layout.progress().throwIfCancelled();
        const std::string_view text = trimmed(line.symbols);
        const std::vector<std::int64_t> pair = numbersOn(text.substr(0, 20));
        if (rows > 0 && pair.size() == 2 && std::min(pair[0], pair[1]) >= 0 &&
            std::max(pair[0], pair[1]) < maxSide / 2)
            ends.push_back(squareOfCell(static_cast<int>(pair[1]), static_cast<int>(pair[0])));
        else if (!text.empty() && ends.empty() &&
                 text.find_first_not_of("0123456789abcdefABCDEF") == nowhere &&
                 (rows == 0 || std::ssize(text) == cols)) {
            cols = 0;
            for (const char digit : lowercase(text)) {
                const auto lacks = [&](unsigned wall) { return (digits.find(digit) & wall) == 0; };
                cells.push_back(
                    {line.number, rows, cols++, {lacks(1), lacks(4), lacks(8), lacks(2)}});
            }
            // Other grids of digits, which may be huge, are given up where they have no west wall.
            if (++rows > 2 && cells.end()[-cols].isOpen[2] && cells.end()[-2 * cols].isOpen[2])
                return;
        }
    }
    if (cells.empty() || (!contest.isForced && (cols < 2 || !areWalledIn(cells, rows, cols))))
        return;
    Reading reading = readingOfCells(cells, "a hex digit for each cell; 1, 2, 4 and 8 its walls");
    const bool isWhole = rows >= std::max<std::int64_t>(2, std::ssize(layout.rows()));
    if (!contest.isForced && ends.size() != 2 && (!isWhole || !reading.notes.empty()))
        return; // with no entry and exit to show for it, it must be flawless
    if (!ends.empty()) {
        reading.starts = {{ends.front()}};
        reading.goals.assign(ends.begin() + 1, ends.end());
    }
    contest.enter(merit::namedFormat, [&](const ReadOptions&) { return reading; });
}

} // namespace turtlemaze
