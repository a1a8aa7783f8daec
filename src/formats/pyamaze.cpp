//    cell  ,E,W,N,S     A cell to a line, counted from 1, with 1 for an open side.
//  "(1, 1)",1,0,0,0     The way leads from the bottom right to the top left.
#include "formats/readers.hpp"
#include "formats/thin_draft.hpp"
#include "support/error.hpp"
#include "support/words.hpp"

#include <algorithm>

namespace turtlemaze {

std::optional<Draft> readPyamaze(const Page& page, const ReadOptions& options) {
    const Lines lines = page.lines();
    std::optional<Order> columns;
    auto line = lines.begin();
    for (; line != lines.end() && line - lines.begin() < 20 && !columns; ++line)
        if (const std::vector<std::string> words = tokensOn(line->symbols.substr(0, 80));
            words.size() == 5 && words[0] == "cell")
            columns = parseOrder(words[1] + words[2] + words[3] + words[4]);
    if (!columns)
        return std::nullopt;

    std::vector<ListedCell> cells;
    for (; line != lines.end(); ++line) {
        std::vector<std::int64_t> numbers;
        for (const std::string& word : tokensOn(line->symbols))
            numbers.push_back(std::max<std::int64_t>(-1, parseInteger(word).value_or(-1)));
        if (numbers.empty() || isWordy(*line, page.alphabet()))
            continue;
        if (numbers.size() != 6 ||
            !std::all_of(numbers.begin() + 2, numbers.end(),
                         [](std::int64_t flag) { return flag == 0 || flag == 1; }))
            throw Error("line {}: A pyamaze row is a cell and four sides, such as \"(1, "
                        "2)\",1,0,0,1. Correct this one.",
                        line->number);
        cells.push_back({line->number, numbers[0] - 1, numbers[1] - 1});
        for (std::size_t i = 0; i < 4; ++i)
            cells.back().isOpen[static_cast<int>((*columns)[i])] = numbers[2 + i] == 1;
    }
    if (cells.empty())
        throw Error("It has pyamaze's heading but no cells. Save the maze again.");
    Draft draft = draftFromCells(cells);
    draft.legend = "a cell and its four sides on each line; 1 open";
    draft.starts = {{Point::at(draft.terrain.rows() - 2, draft.terrain.cols() - 2)}};
    draft.goals = {squareOfCell(0, 0)};
    if (!options.start || options.goals.empty())
        draft.notes.emplace_back("The file has no start or goal, so the way leads from the bottom "
                                 "right to the top left, as in pyamaze.");
    return draft;
}

} // namespace turtlemaze
