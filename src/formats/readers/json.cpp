//  {"start": [1, 1],        Arrays as in a program, at any depth. A cell may also be an
//   "maze": [[1, 1, 1],     object that has its north, south, west and east.
//            [1, 0, 0]]}
#include "formats/readers/arrays.hpp"
#include "formats/roles/walled_cells.hpp"

#include <nlohmann/json.hpp>

namespace turtlemaze {

namespace {

using Json = nlohmann::json;

/// The value of a cell's side, wherever the cell keeps it. Null if it has none.
Json sideOf(const Json& cell, Direction side) {
    constexpr std::array edges = {"top", "bottom", "left", "right"};
    const std::string way(nameOf(side));
    const Json& sides = cell.contains("walls") ? cell["walls"] : cell;
    for (const std::string& name :
         {lowercase(way), way.substr(0, 1), std::string(edges[static_cast<int>(side)])})
        if (sides.contains(name) && sides[name].is_primitive())
            return sides[name];
    return {};
}

struct Document {
    void search(const Json& value, int depth) {
        constexpr int deepest = 16;
        Arrays::Array array{.isOfStrings =
                                value.is_array() && !value.empty() && value[0].is_string()};
        for (const auto& member : value.items()) {
            const Json& item = member.value(); // which may wrap a row, as {"row": [1, 0]} does
            const Json& inner =
                value.is_array() && item.is_object() && item.size() == 1 ? item.front() : item;
            const bool isFlat = std::ranges::all_of(inner, &Json::is_primitive);
            if (value.is_object() && isFlat && inner.size() == 2 && !inner.front().is_string())
                header.addWords(member.key() + inner.dump());
            else if (array.isOfStrings && inner.is_string() &&
                     inner.get_ref<const std::string&>().size() > 2)
                convertToSymbols(array.rows.emplace_back(MadeRow{inner}).cells, strings);
            else if (value.is_array() && inner.is_array() && isFlat && inner.size() > 1)
                array.rows.push_back(rowOf(inner));
            else if (value.is_array() && inner.is_array() && !inner.empty() &&
                     !sideOf(inner[0], Direction::North).is_null())
                addRowOfCells(inner);
            else if (inner.is_structured() && (value.is_object() || !isFlat) && depth < deepest)
                search(inner, depth + 1);
        }
        arrays.add(std::move(array));
    }

    MadeRow rowOf(const Json& row) {
        MadeRow made;
        for (const Json& cell : row) {
            std::string word = cell.is_string() ? cell.get<std::string>() : cell.dump();
            convertToSymbols(word, strings);
            addCell(made, word, strings, arrays.alphabet);
        }
        return made;
    }

    // The north of most cells in the top row is the outer wall, which tells what stands for a wall.
    void addRowOfCells(const Json& row) {
        if (cells.empty())
            wall = sideOf(row[row.size() * 2 / 3], Direction::North);
        const std::int64_t index = cells.empty() ? 0 : cells.back().row + 1;
        for (std::int64_t col = 0; col < std::ssize(row); ++col) {
            ListedCell& cell = cells.emplace_back(ListedCell{1, index, col});
            for (const Direction side : compassOrder)
                cell.isOpen[static_cast<int>(side)] = sideOf(row[col], side) != wall;
        }
    }

    Alphabet strings;
    Arrays arrays;
    Header header;
    std::vector<ListedCell> cells;
    Json wall;
};

void requireGrid(const Arrays& arrays) {
    const auto largest = std::ranges::max_element(arrays.found, {}, &Arrays::Array::area);
    const bool hasAny = largest != arrays.found.end();
    if (!hasAny || (!largest->isOfStrings && std::min(largest->rows.size(), largest->cols()) < 3))
        throw Error(
            "It is JSON with no grid in it{}. Give the maze as an array of rows: of strings, "
            "of numbers, or of cells with their north, south, west and east.",
            hasAny ? fmt::format(": its largest array is a list of numbers, {} to an entry",
                                 largest->cols())
                   : "");
}

} // namespace

bool readJson(const TextLayout& layout, Contest& contest) {
    std::string text;
    for (const TextLine& line : layout.lines())
        if (const std::string_view code = trimmed(line.symbols);
            !text.empty() || code.starts_with('{') || code.starts_with('['))
            text += layout.alphabet().spell(code) + '\n';
    text.resize(text.find_last_of("}]") + 1); // without a footer
    const Json json = Json::parse(text, nullptr, false, true);
    Document document{layout.alphabet(), {alphabetFor(contest.options)}};
    if (json.is_structured())
        document.search(json, 0);
    const bool isAllJson = 2 * std::ranges::count(text, '\n') + 2 >= std::ssize(layout.lines());
    if (json.is_object() && isAllJson && document.cells.empty() && !contest.options.vouches())
        requireGrid(document.arrays);
    if (document.cells.empty())
        document.arrays.enter(layout, contest, document.header);
    else
        contest.enter(merit::namedFormat, [&](const ReadOptions& options) {
            Reading reading = readingOfCells(document.cells, "an object for each cell; " +
                                                                 document.wall.dump() + " a wall");
            document.header.applyTo(reading, options);
            return reading;
        });
    return !document.cells.empty() || !document.arrays.found.empty();
}

} // namespace turtlemaze
