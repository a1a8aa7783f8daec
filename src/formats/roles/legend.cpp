#include "formats/roles/legend.hpp"

#include "formats/layout/cells.hpp"

namespace turtlemaze {

/// " '2' '5' 'g'=3". Many numbers that are their own costs are not listed.
static std::string describeCosts(std::span<const SymbolUse> symbols) {
    std::string terrain;
    std::vector<int> numbers;
    for (const SymbolUse& symbol : symbols) {
        if (symbol.role == Role::Cost &&
            (symbol.cost == 0 || symbol.name == std::to_string(symbol.cost)))
            numbers.push_back(symbol.cost);
        else if (symbol.role == Role::Cost)
            terrain += fmt::format(" {}={}", quotedSymbol(symbol.name), symbol.cost);
    }
    std::ranges::sort(numbers);
    if (numbers.size() > maxDigitCost || (!numbers.empty() && numbers.front() == 0))
        return " any number" + terrain;
    std::string text;
    for (const int number : numbers)
        text += fmt::format(" '{}'", number);
    return text + terrain;
}

std::string describe(std::span<const SymbolUse> symbols) {
    std::string text;
    for (const Role role : {Role::Wall, Role::Floor, Role::Cost, Role::Start, Role::Goal}) {
        std::string members = role == Role::Cost ? describeCosts(symbols) : "";
        for (const SymbolUse& symbol : symbols)
            members +=
                symbol.role == role && role != Role::Cost ? ' ' + quotedSymbol(symbol.name) : "";
        if (!members.empty())
            text += fmt::format("{}{}{}", text.empty() ? "" : "; ",
                                roleNames[static_cast<int>(role)], members);
    }
    return text;
}

static void refuseStrangers(const CellTable& table, const Legend& legend) {
    std::vector<SymbolUse> known;
    for (char symbol = ' '; symbol <= '~'; ++symbol)
        known.push_back({{symbol}, 0, legend[symbol], symbol - '0'});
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

Error impossibleCost(const std::string& place, std::string_view cost) {
    return Error("{}: A cost is a whole number from 1 to {}, and {} is not. {}", place,
                 grouped(maxCost), cost.empty() ? "an empty cell" : fmt::format("'{}'", cost),
                 numberIn(cost) > 0
                     ? "Scale the costs so that all are, and write them in plain digits."
                     : "Correct it.");
}

SquareCost costWritten(std::string_view word, int line, std::ptrdiff_t column) {
    const int cost = wholeNumberIn(word).value_or(0);
    if (cost < 1 || cost > maxCost)
        throw impossibleCost(fmt::format("line {}, column {}", line, column), word);
    return static_cast<SquareCost>(cost);
}

bool isStrayWord(const SymbolUse& symbol) {
    return symbol.isStray && decodeUtf8(symbol.name).size() > 1 && !parseReal(symbol.name);
}

/// 0 for the symbol that stands for many numbers, and nothing for a number that cannot be a cost.
static std::optional<int> costOf(Symbol symbol, const CellTable& table, const Legend& legend) {
    if (legend.priceOf(symbol) > 0 || legend[symbol] != Role::Cost)
        return std::max(1, legend.priceOf(symbol));
    if (symbol == Alphabet::otherNumber)
        return 0;
    const std::optional<int> number = wholeNumberIn(table.alphabet().spell(symbol));
    return number >= 1 && number <= maxCost ? number : std::nullopt;
}

static void refuseImpossibleCosts(const CellTable& table, const Legend& legend) {
    std::vector<Point> firsts;
    for (const Symbol symbol : table.census().symbols())
        if (!costOf(symbol, table, legend))
            firsts.push_back(table.find(symbol, 1).front());
    if (firsts.empty())
        return;
    const Point first = std::ranges::min(firsts, readsBefore);
    throw impossibleCost(table.placeOf(first), table.alphabet().spell(table[first]));
}

static Grid<SquareCost> paintCosts(const CellTable& table, const Legend& legend) {
    std::array<SquareCost, 256> costs{};
    costs.fill(1);
    for (const Symbol symbol : table.census().symbols())
        costs[symbol] = static_cast<SquareCost>(*costOf(symbol, table, legend));
    if (std::ranges::count(costs, 1) == std::ssize(costs))
        return {};
    Grid<SquareCost> grid(table.rows(), table.cols(), 1);
    for (int row = 0; row < table.rows(); ++row) {
        const TextLine& line = table.lines()[row];
        auto number = line.otherNumbers.begin();
        for (int col = 0; col < table.cols(); ++col)
            grid[Point::at(row, col)] = costs[line[col]] > 0 ? costs[line[col]] : *number++;
    }
    return grid;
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

void Legend::assign(Symbol symbol, Role role) {
    m_roles[symbol] = role;
    m_strays.reset(symbol);
    if (role == Role::Wall || role == Role::Floor)
        m_prices[symbol] = 0;
}

void Legend::assignStray(Symbol symbol, Role role) {
    assign(symbol, role);
    m_strays.set(symbol);
}

std::vector<Symbol> Legend::strangersIn(const Census& census) const {
    std::vector<Symbol> symbols = census.symbols();
    std::erase_if(symbols, [&](Symbol symbol) { return m_roles[symbol] != Role::Unknown; });
    return symbols;
}

/// Words are kept in lower case, so the user's may be in any.
static std::optional<Symbol> symbolCalled(const CellTable& table, const std::string& word,
                                          bool ignoresCase) {
    for (const Symbol symbol : table.census().symbols())
        if (const std::string name = table.alphabet().spell(symbol);
            name == word ||
            ((ignoresCase || word.size() > 1) && lowercase(name) == lowercase(word)))
            return symbol;
    return std::nullopt;
}

Symbol wallSymbolIn(const CellTable& table, const std::string& word) {
    for (const bool ignoresCase : {false, true})
        if (const auto symbol = symbolCalled(table, word.empty() ? " " : word, ignoresCase))
            return *symbol;
    throw Error(Diagnostic(fmt::format("It has no '{}' to take as the wall.", word),
                           Remedy::NameAUsedWall));
}

Legend givenLegend(const CellTable& table, const FileLegend& said, const ReadOptions& options) {
    // "w = 13" beside "h = 9" is a size, even where w is drawn.
    std::ptrdiff_t lead = 0;
    for (const LegendEntry& entry : said)
        if (entry.role == Role::Cost)
            lead += symbolCalled(table, entry.name, false) ? 1 : -1;
    Legend legend;
    for (const LegendEntry& entry : said) {
        const std::optional<Symbol> symbol = symbolCalled(table, entry.name, false);
        if (!symbol || options.explains(entry.name) || (entry.role == Role::Wall && options.wall))
            continue;
        const bool isFreeStart = entry.cost == "0" && isOneOf(entry.name, {"S", "s", "A"}) &&
                                 table.census()[*symbol] == 1; // which is never entered
        if (entry.role != Role::Cost) {
            legend.assign(*symbol, entry.role);
        } else if ((entry.saysCost || lead > 0) && !isFreeStart) {
            const int cost = costWritten(entry.cost, entry.line, entry.column);
            if (legend.priceOf(*symbol) > 0 && legend.priceOf(*symbol) != cost)
                throw Error("line {}: {} already costs {}. Give it one cost.", entry.line,
                            quotedSymbol(entry.name), legend.priceOf(*symbol));
            legend.setPrice(*symbol, cost);
        }
    }
    for (const auto& [name, cost] : options.costs)
        if (const std::optional<Symbol> symbol = symbolCalled(table, name, false))
            legend.setPrice(*symbol, cost);
    return legend;
}

/// Puts the user's wall and roles in place of those in `legend`.
static void correct(Legend& legend, const CellTable& table, const ReadOptions& options) {
    const std::vector<Symbol> symbols = table.census().symbols();
    if (options.wall &&
        !(options.wall->size() == 1 && legend[options.wall->front()] == Role::Wall)) {
        for (const Symbol symbol : symbols)
            if (legend[symbol] == Role::Wall)
                legend.assign(symbol, Role::Floor);
        legend.assign(wallSymbolIn(table, *options.wall), Role::Wall);
    }
    const bool namesStart =
        std::ranges::any_of(options.roles, [](auto& one) { return one.second == Role::Start; });
    for (const Symbol symbol : symbols) {
        const std::string name = table.alphabet().spell(symbol);
        const bool isLoneEnd = table.census()[symbol] == 1 &&
                               (legend[symbol] == Role::Start || legend[symbol] == Role::Goal);
        if (options.costs.contains(name))
            legend.setPrice(symbol, options.costs.at(name));
        if (options.roles.contains(name))
            legend.assign(symbol, options.roles.at(name));
        else if (legend[symbol] == Role::Start && namesStart)
            legend.assign(symbol, Role::Floor);
        else if (legend.priceOf(symbol) > 0 && !isLoneEnd)
            legend.assign(symbol, Role::Cost);
    }
}

Reading applyLegend(const CellTable& table, Legend legend, const ReadOptions& options) {
    correct(legend, table, options);
    refuseStrangers(table, legend);
    refuseImpossibleCosts(table, legend);

    Reading reading{paintTerrain(table, legend), paintCosts(table, legend)};
    const std::vector<Symbol> symbols = table.census().symbols();
    for (const Symbol symbol : symbols) {
        const SymbolUse& use = reading.symbols.emplace_back(
            SymbolUse{table.alphabet().spell(symbol), table.census()[symbol], legend[symbol],
                      *costOf(symbol, table, legend), legend.isStray(symbol)});
        if (use.role == Role::Cost && isAsciiLetter(symbol))
            reading.style.costLetters.emplace(use.cost, symbol);
        if (use.isStray)
            reading.notes.push_back(
                Diagnostic(fmt::format("{} ({}) was taken as {}.", quotedSymbol(use.name),
                                       table.placeOf(table.find(symbol, 1).front()),
                                       roleNames[static_cast<int>(use.role)]),
                           Remedy::CorrectRole)
                    .asWarning());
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
