#include "formats/legend.hpp"

#include "support/error.hpp"
#include "support/words.hpp"

#include <algorithm>

namespace turtlemaze {

namespace {

constexpr std::array<std::pair<Role, std::string_view>, 5> roleNames = {{{Role::Wall, "wall"},
                                                                         {Role::Floor, "floor"},
                                                                         {Role::Cost, "cost"},
                                                                         {Role::Start, "start"},
                                                                         {Role::Goal, "goal"}}};

/// "wall '+'; floor space", for the symbols in `symbols`.
std::string describe(const Legend& legend, const std::vector<Symbol>& symbols,
                     const Alphabet& alphabet) {
    std::string text;
    for (const auto& [role, name] : roleNames) {
        std::string members;
        for (const Symbol symbol : symbols)
            if (legend[symbol] == role)
                members += ' ' + alphabet.quote(symbol);
        if (!members.empty())
            text += fmt::format("{}{}{}", text.empty() ? "" : "; ", name, members);
    }
    return text;
}

void refuseUnknownSymbols(const Sheet& sheet, const Legend& legend) {
    if (legend.explains(sheet.census()))
        return;
    std::vector<Symbol> known;
    for (Symbol symbol = ' '; symbol < 128; ++symbol)
        known.push_back(symbol);
    for (int row = 0; row < sheet.rows(); ++row)
        for (int col = 0; col < sheet.cols(); ++col)
            if (const Point cell = Point::at(row, col);
                legend[sheet[cell]] == Role::Unknown && sheet[cell] != ' ')
                throw Error("{}: This format has no {}. Use its own characters: {}.",
                            sheet.placeOf(cell), sheet.alphabet().quote(sheet[cell]),
                            describe(legend, known, sheet.alphabet()));
}

Grid<Terrain> paintTerrain(const Sheet& sheet, const Legend& legend) {
    std::array<Terrain, 256> terrainOf{};
    std::vector<Symbol> unusual; // all but plain floor
    for (const Symbol symbol : sheet.census().symbols()) {
        const Role role = legend[symbol];
        terrainOf[symbol] = role == Role::Wall   ? Terrain::Wall
                            : role == Role::Cost ? floorCosting(symbol - '0')
                                                 : Terrain::Floor;
        if (terrainOf[symbol] != Terrain::Floor)
            unusual.push_back(symbol);
    }
    Grid<Terrain> terrain(sheet.rows(), sheet.cols());
    const Terrain padding = legend[' '] == Role::Wall ? Terrain::Wall : Terrain::Floor;
    for (int row = 0; row < sheet.rows(); ++row) {
        const std::string_view symbols = sheet.lines()[row].symbols;
        const std::span squares = terrain.row(row);
        // One comparison goes many squares at a time, which a look-up cannot.
        if (unusual.size() == 1 && legend[unusual.front()] == Role::Wall)
            std::transform(symbols.begin(), symbols.end(), squares.begin(),
                           [wall = unusual.front()](Symbol symbol) {
                               return symbol == wall ? Terrain::Wall : Terrain::Floor;
                           });
        else
            std::transform(symbols.begin(), symbols.end(), squares.begin(),
                           [&](Symbol symbol) { return terrainOf[symbol]; });
        std::fill(squares.begin() + static_cast<std::ptrdiff_t>(symbols.size()), squares.end(),
                  padding);
    }
    return terrain;
}

void noteShortRows(const Sheet& sheet, Draft& draft) {
    std::vector<int> numbers;
    for (const TextLine& line : sheet.lines())
        if (static_cast<int>(line.symbols.size()) + line.trailingBlanks < sheet.cols())
            numbers.push_back(line.number);
    if (numbers.size() == 1)
        draft.notes.push_back(
            fmt::format("Line {} is shorter than the longest row ({}), and was padded with floor.",
                        numbers.front(), counted(sheet.cols(), "square")));
    else if (!numbers.empty())
        draft.notes.push_back(fmt::format(
            "Line {} and {} are shorter than the longest row ({}), and were padded with floor.",
            numbers.front(), counted(numbers.size() - 1, "other"),
            counted(sheet.cols(), "square")));
}

void replaceWall(const Sheet& sheet, Legend& legend, const std::string& wall) {
    if (wall.size() == 1 && legend[wall.front()] == Role::Wall)
        return;
    const Symbol chosen = wallSymbolIn(sheet, wall);
    for (const Symbol symbol : sheet.census().symbols())
        if (legend[symbol] == Role::Wall)
            legend.assign(symbol, Role::Floor);
    legend.assign(chosen, Role::Wall);
}

void swapWalls(const Sheet& sheet, Legend& legend) {
    for (const Symbol symbol : sheet.census().symbols())
        if (legend[symbol] == Role::Wall || legend[symbol] == Role::Floor)
            legend.assign(symbol, legend[symbol] == Role::Wall ? Role::Floor : Role::Wall);
}

} // namespace

Legend::Legend(std::initializer_list<std::pair<Role, std::string_view>> roles) {
    for (const auto& [role, symbols] : roles)
        for (const Symbol symbol : symbols)
            assign(symbol, role);
}

bool Legend::explains(const Census& census) const {
    const std::vector<Symbol> symbols = census.symbols();
    return std::none_of(symbols.begin(), symbols.end(),
                        [&](Symbol symbol) { return m_roles[symbol] == Role::Unknown; });
}

Symbol wallSymbolIn(const Sheet& sheet, const std::string& word) {
    for (const bool ignoresCase : {false, true})
        for (const Symbol symbol : sheet.census().symbols())
            if (const std::string name = sheet.alphabet().spell(symbol);
                ignoresCase ? lowercase(name) == lowercase(word)
                            : name == (word.empty() ? " " : word))
                return symbol;
    throw Error("It has no '{}' to take as the wall. Give --wall a character that the grid uses.",
                word);
}

Draft applyLegend(const Sheet& sheet, Legend legend, const ReadOptions& options) {
    if (options.wall)
        replaceWall(sheet, legend, *options.wall);
    if (options.swapsWalls)
        swapWalls(sheet, legend);
    refuseUnknownSymbols(sheet, legend);

    const std::vector<Symbol> symbols = sheet.census().symbols();
    Draft draft{.terrain = paintTerrain(sheet, legend),
                .legend = describe(legend, symbols, sheet.alphabet()),
                .canSwapWalls = true};
    for (const Symbol symbol : symbols) {
        if (legend[symbol] == Role::Start)
            for (const Point cell : sheet.find(symbol, 2))
                draft.starts.push_back({cell, sheet.placeOf(cell)});
        if (legend[symbol] == Role::Goal)
            for (const Point cell : sheet.find(symbol, sheet.census()[symbol]))
                draft.goals.push_back(cell);
    }
    if (legend[' '] != Role::Wall)
        noteShortRows(sheet, draft);
    return draft;
}

} // namespace turtlemaze
