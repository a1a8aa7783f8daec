#include "formats/roles/legend.hpp"

namespace turtlemaze {

std::string describe(std::span<const SymbolUse> symbols) {
    std::string text;
    for (const Role role : {Role::Wall, Role::Floor, Role::Cost, Role::Start, Role::Goal}) {
        std::string members;
        for (const SymbolUse& symbol : symbols)
            members += symbol.role == role ? ' ' + quotedSymbol(symbol.name) : "";
        if (!members.empty())
            text += fmt::format("{}{}{}", text.empty() ? "" : "; ",
                                roleNames[static_cast<int>(role)], members);
    }
    return text;
}

static void refuseStrangers(const CellTable& table, const Legend& legend) {
    std::vector<SymbolUse> known;
    for (char symbol = ' '; symbol <= '~'; ++symbol)
        known.push_back({{symbol}, 0, legend[symbol]});
    for (const Symbol symbol : legend.strangersIn(table.census()))
        if (symbol != ' ')
            throw Error("{}: This format has no {}. Use its own characters: {}.",
                        table.placeOf(table.find(symbol, 1).front()),
                        table.alphabet().quote(symbol), describe(known));
}

static Grid<Terrain> paintTerrain(const CellTable& table, const Legend& legend) {
    std::array<Terrain, 256> terrainOf{};
    std::vector<Symbol> unusual; // all but plain floor
    for (const Symbol symbol : table.census().symbols()) {
        const Role role = legend[symbol];
        terrainOf[symbol] = role == Role::Wall ? Terrain::Wall : Terrain::Floor;
        if (terrainOf[symbol] != Terrain::Floor)
            unusual.push_back(symbol);
    }
    Grid<Terrain> terrain(table.rows(), table.cols());
    const Terrain padding = legend[' '] == Role::Wall ? Terrain::Wall : Terrain::Floor;
    for (int row = 0; row < table.rows(); ++row) {
        const std::string_view symbols = table.lines()[row].symbols;
        const std::span squares = terrain.row(row);
        // One comparison goes many squares at a time, which a look-up cannot.
        if (unusual.size() == 1 && legend[unusual.front()] == Role::Wall)
            std::ranges::transform(symbols, squares.begin(), [wall = unusual.front()](Symbol one) {
                return one == wall ? Terrain::Wall : Terrain::Floor;
            });
        else
            std::ranges::transform(symbols, squares.begin(),
                                   [&](Symbol s) { return terrainOf[s]; });
        std::ranges::fill(squares.subspan(symbols.size()), padding);
    }
    return terrain;
}

static void noteShortRows(const CellTable& table, Reading& reading) {
    std::vector<int> numbers;
    for (const TextLine& line : table.lines())
        if (static_cast<int>(line.symbols.size()) + line.trailingBlanks < table.cols())
            numbers.push_back(line.number);
    if (!numbers.empty())
        reading.notes.push_back(fmt::format(
            "Line {0}{1} {2} shorter than the longest row ({3}), and {4} padded with floor.",
            numbers.front(),
            numbers.size() > 1 ? " and " + counted(numbers.size() - 1, "other") : "",
            numbers.size() > 1 ? "are" : "is", counted(table.cols(), "square"),
            numbers.size() > 1 ? "were" : "was"));
}

Legend::Legend(std::initializer_list<std::pair<Role, std::string_view>> roles) {
    m_roles.fill(Role::Unknown);
    for (const auto& [role, symbols] : roles)
        for (const Symbol symbol : symbols)
            assign(symbol, role);
}

std::vector<Symbol> Legend::strangersIn(const Census& census) const {
    std::vector<Symbol> symbols = census.symbols();
    std::erase_if(symbols, [&](Symbol symbol) { return m_roles[symbol] != Role::Unknown; });
    return symbols;
}

Symbol wallSymbolIn(const CellTable& table, const std::string& word) {
    for (const bool ignoresCase : {false, true})
        for (const Symbol symbol : table.census().symbols())
            if (const std::string name = table.alphabet().spell(symbol);
                ignoresCase ? lowercase(name) == lowercase(word)
                            : name == (word.empty() ? " " : word))
                return symbol;
    throw Error(Diagnostic(fmt::format("It has no '{}' to take as the wall.", word),
                           Remedy::NameAUsedWall));
}

Reading applyLegend(const CellTable& table, Legend legend, const ReadOptions& options) {
    const std::vector<Symbol> symbols = table.census().symbols();
    if (options.wall &&
        !(options.wall->size() == 1 && legend[options.wall->front()] == Role::Wall)) {
        for (const Symbol symbol : symbols)
            legend.assign(symbol, legend[symbol] == Role::Wall ? Role::Floor : legend[symbol]);
        legend.assign(wallSymbolIn(table, *options.wall), Role::Wall);
    }
    Reading reading;
    const bool namesStart =
        std::ranges::any_of(options.roles, [](auto& one) { return one.second == Role::Start; });
    for (const Symbol symbol : symbols) {
        const std::string name = table.alphabet().spell(symbol);
        if (options.roles.contains(name))
            legend.assign(symbol, options.roles.at(name));
        else if (legend[symbol] == Role::Start && namesStart)
            legend.assign(symbol, Role::Floor);
        reading.symbols.push_back({name, table.census()[symbol], legend[symbol]});
    }
    refuseStrangers(table, legend);

    reading.terrain = paintTerrain(table, legend);
    if (std::ranges::count(reading.symbols, Role::Cost, &SymbolUse::role) > 0) {
        reading.costs = Grid<SquareCost>(table.rows(), table.cols(), 1);
        for (int row = 0; row < table.rows(); ++row)
            std::ranges::transform(
                table.lines()[row].symbols, reading.costs.row(row).begin(), [&](Symbol one) {
                    return static_cast<SquareCost>(legend[one] == Role::Cost ? one - '0' : 1);
                });
    }
    for (const Symbol symbol : symbols) {
        if (legend[symbol] == Role::Start)
            for (const Point cell : table.find(symbol, 2))
                reading.starts.push_back({cell, table.placeOf(cell)});
        if (legend[symbol] == Role::Goal)
            for (const Point cell : table.find(symbol, table.census()[symbol]))
                reading.goals.push_back(cell);
    }
    if (legend[' '] != Role::Wall)
        noteShortRows(table, reading);
    return reading;
}

} // namespace turtlemaze
