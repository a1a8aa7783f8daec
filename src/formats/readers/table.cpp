//   ,0,1,2     Cells between commas, semicolons, tabs or spaces,
//  0,S,1,0     with or without quotes, trailing separators,
//  1,0,0,G     and an index row and column.
#include "formats/readers/readers.hpp"

#include <set>

namespace turtlemaze {

constexpr char emptyCell = 0;

/// Whether `cells` count up, from 0 or 1. Two would not tell an index from a row of a maze.
static bool countsUp(std::vector<std::string_view> cells) {
    std::erase_if(cells, [](std::string_view cell) { return trimmed(cell).empty(); });
    int next = cells.size() >= 3 && wholeNumberIn(cells.front()) == 1 ? 1 : 0;
    return cells.size() >= 3 && std::ranges::all_of(cells, [&](std::string_view cell) {
               return wholeNumberIn(cell) == next++;
           });
}

/// Whether `cells` number the rows or columns. A short count from 1 is as likely to be costs, if
/// the row or column `beside` it has some too.
static bool isIndex(const std::vector<std::string_view>& cells,
                    const std::vector<std::string_view>& beside) {
    constexpr std::size_t longestByChance = 5;
    const auto isCost = [](std::string_view cell) { return wholeNumberIn(cell) > 1; };
    return countsUp(cells) &&
           (cells.size() > longestByChance || wholeNumberIn(cells.front()) != 1 ||
            cells.size() != beside.size() || std::ranges::count_if(beside, isCost) < 2);
}

/// Whether `cells` name the columns by labels, such as A, B, C or V1, V2, V3.
static bool areLabels(std::vector<std::string_view> cells) {
    std::erase(cells, "");
    return cells.size() >= 3 && std::set(cells.begin(), cells.end()).size() == cells.size() &&
           std::ranges::none_of(cells, [](auto cell) { return numberIn(cell).has_value(); }) &&
           (cells.size() > 5 || lowercase(cells[0]) + lowercase(cells[1]) == "ab" ||
            cells[1].size() > 1);
}

/// Cuts off the empty rows and columns around the maze, unless the header counts them.
static void trim(std::vector<MadeRow>& rows, const Header& header,
                 std::vector<std::string>& notes) {
    const auto isEmpty = [](const MadeRow& row) {
        return row.cells.find_first_not_of(emptyCell) == nowhere;
    };
    std::size_t left = nowhere;
    std::size_t right = 0;
    std::size_t width = 0;
    for (const MadeRow& row : rows) {
        left = std::min(left, row.cells.find_first_not_of(emptyCell));
        right = std::max(right, row.cells.find_last_not_of(emptyCell) + 1);
        width = std::max(width, row.cells.size());
    }
    const auto isDeclared = [&](std::size_t cols) {
        return header.givesSize(std::ssize(rows), static_cast<std::int64_t>(cols));
    };
    width -= right < width && !isDeclared(width) && isDeclared(width - 1)
                 ? 1
                 : 0; // a trailing separator
    const bool isWhole = isDeclared(width);
    const std::size_t before = rows.size();
    if (!isWhole) {
        rows.erase(std::find_if_not(rows.rbegin(), rows.rend(), isEmpty).base(), rows.end());
        rows.erase(rows.begin(), std::ranges::find_if_not(rows, isEmpty));
    }
    bool hasBlanks = isWhole;
    for (MadeRow& row : rows) {
        row.cells = isWhole ? row.cells.substr(0, width)
                            : row.cells.substr(std::min(left, row.cells.size()), right - left);
        row.firstColumn += isWhole ? 0 : static_cast<int>(left);
        hasBlanks = hasBlanks || (!isEmpty(row) &&
                                  row.cells.find_first_of(std::string{emptyCell, ' '}) != nowhere);
    }
    // Where an empty cell means floor, so does an empty row.
    if (!hasBlanks && std::erase_if(rows, isEmpty) > 0)
        notes.emplace_back("Empty rows inside the table were skipped.");
    if (hasBlanks && !isWhole && (rows.size() < before || right - left < width))
        notes.emplace_back("Empty rows and columns around the maze were left out.");
    for (MadeRow& row : rows)
        std::ranges::replace(row.cells, emptyCell, ' ');
}

void readTable(const TextLayout& layout, Contest& contest) {
    const std::optional<char> separator = separatorOf(layout.rows());
    if (!separator)
        return;
    std::vector<std::string> notes;
    Lines lines = layout.rows();
    const auto top = std::ranges::find_if(lines, [](const TextLine& line) {
        return line.symbols.find_first_not_of(",; \t\"") != nowhere;
    });
    if (lines.end() - top > 1 &&
        (areLabels(splitCells(top->symbols, *separator)) ||
         isIndex(splitCells(top->symbols, *separator), splitCells(top[1].symbols, *separator)))) {
        lines = {top + 1, lines.end()};
        notes.emplace_back("The first row numbers or names the columns, and was skipped.");
    }
    std::array<std::vector<std::string_view>, 2> columns;
    for (const TextLine& line : lines) {
        const std::vector<std::string_view> cells =
            splitCells(line.symbols.substr(0, 80), *separator);
        columns[0].push_back(cells.front());
        columns[1].push_back(cells.size() > 1 ? cells[1] : "");
    }
    const int skipped =
        (notes.empty() ? isIndex(columns[0], columns[1]) : countsUp(columns[0])) ? 1 : 0;
    if (skipped > 0)
        notes.emplace_back("The first column numbers the rows, and was skipped.");

    Alphabet alphabet = alphabetFor(contest.options);
    std::vector<MadeRow> rows;
    for (const TextLine& line : lines) {
        layout.progress().throwIfCancelled();
        std::vector<std::string_view> cells = splitCells(line.symbols, *separator);
        cells.resize(cells.size() +
                     (separator == '\t' ? line.trailingBlanks : 0)); // tabs that were trimmed
        rows.push_back({"", line.number, 1 + skipped});
        for (const std::string_view cell : std::span(cells).subspan(skipped))
            if (cell.empty())
                rows.back().cells += emptyCell;
            else
                addCell(rows.back(), cell, layout.alphabet(), alphabet);
    }
    if (trim(rows, layout.header(), notes); !rows.empty())
        guessRoles({linesOf(rows), alphabet}, layout, contest, merit::separated, notes);
}

} // namespace turtlemaze
