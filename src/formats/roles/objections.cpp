#include "formats/roles/roles.hpp"
#include "formats/text/glyphs.hpp"

namespace turtlemaze {

constexpr std::ptrdiff_t mostSymbols = 24; // a maze has a few, each a short word at most
constexpr std::size_t longestWord = 14;
constexpr std::ptrdiff_t mostStrays = 8;

/// Whether `table` is square, has zeros down its diagonal, and is the same on both sides of that.
static bool isAdjacencyMatrix(const CellTable& table) {
    constexpr int leastNodes = 6; // a smaller maze may be all that by chance
    if (table.rows() != table.cols() || table.rows() < leastNodes)
        return false;
    for (int row = 0; row < table.rows(); ++row)
        for (int col = 0; col <= row; ++col)
            if (table[Point::at(row, col)] != (row == col ? '0' : table[Point::at(col, row)]))
                return false;
    return true;
}

/// Numbers are a maze only if they stand in a block. A graph's edges and nodes do not.
static void objectToData(const Reading& reading, const CellTable& table, const TextLayout& layout) {
    const auto refuseIf = [](bool holds, const std::string& cause) {
        if (holds)
            throw Error(Diagnostic(cause, Remedy::ReadAsCosts));
    };
    const int rows = table.rows();
    const int cols = table.cols();
    const bool isNumeric = std::ranges::all_of(reading.symbols, [&](const SymbolUse& symbol) {
        const bool isWallAmongCosts =
            reading.numbersAreCosts && symbol.name.starts_with('-') && cols > 2;
        return symbol.cost == 0 ||
               (symbol.name.find_first_not_of(" -.0123456789") == nowhere && !isWallAmongCosts);
    });
    if (!isNumeric)
        return;
    if (isAdjacencyMatrix(table))
        throw Error(
            Diagnostic("It looks like a graph's adjacency matrix, and not a grid of squares.",
                       Remedy::NameTheWall));
    if (!reading.numbersAreCosts && reading.strays() == 0)
        return;
    refuseIf(reading.sizeIsRight != true &&
                 ((cols <= 3 && rows > cols) || (cols <= 6 && rows >= 4 * cols)),
             fmt::format("It has a list of numbers, {} to an entry, such as a graph's edges or the "
                         "places of walls, and no grid of squares.",
                         cols));
    refuseIf(reading.sizeIsRight == false,
             fmt::format("It declares a size of {}, but has {} by {} numbers.",
                         reading.sizeIsRight ? layout.header().declaredSize() : "", rows, cols));
}

/// Where nearly every cell has a number, one that has none has no cost, and 1 would be a guess.
static void objectToMissingCosts(const Reading& reading, const CellTable& table,
                                 const Contest& contest) {
    const bool hasFloor = table.census()[' '] + table.census()['.'] > 0;
    if (!hasFloor && !table.isEven())
        throw Error("{}: This row has {}, but the longest has {}, so it is no table of costs. "
                    "If it is meant as one, give every square its number.",
                    table.placeOf(table.firstMissing()),
                    counted(table.firstMissing().col(), "number"), table.cols());
    std::size_t numbers = 0;
    for (const SymbolUse& symbol : reading.symbols)
        numbers += symbol.role == Role::Cost ? symbol.count : 0;
    const std::vector<Symbol> symbols = table.census().symbols();
    for (std::size_t i = 0; i < symbols.size() && contest.format != Format::Grid; ++i) {
        const SymbolUse& use = reading.symbols[i];
        const bool isGap =
            use.name == " " && (use.count <= mostStraySquares || use.count * 10 < numbers);
        const bool isWord = isOneOf(use.name, {"nan", "none", "null"}) ||
                            (isStrayWord(use) && use.count <= mostStraySquares);
        if ((isGap || isWord) && !contest.options.explains(use.name))
            throw impossibleCost(table.placeOf(table.find(symbols[i], 1).front()),
                                 trimmed(use.name));
    }
}

void objectTo(const Reading& reading, const CellTable& table, const TextLayout& layout,
              const Contest& contest) {
    const auto refuseIf = [](bool holds, std::string_view cause) {
        if (holds)
            throw Error("{} {}", cause, howToDrawAMaze);
    };
    const int rows = reading.terrain.rows();
    const int cols = reading.terrain.cols();
    const bool isVouchedFor = contest.options.vouches();
    bool hasPlainWall = false;
    for (const SymbolUse& symbol : reading.symbols) {
        refuseIf(decodeUtf8(symbol.name).size() > longestWord,
                 "It has words where squares should be.");
        refuseIf(symbol.name.size() > 1 && symbol.name.find_first_of("[]") != nowhere &&
                     symbol.name != "[]",
                 readsAsText);
        hasPlainWall |= symbol.role == Role::Wall && looksOf(lowercase(symbol.name)) == Looks::Wall;
        refuseIf(symbol.role == Role::Wall && isOneOf(symbol.name, {"{", "}", "(", ")"}) &&
                     !isVouchedFor,
                 readsAsText);
    }
    if (!isVouchedFor && !contest.options.start)
        objectToData(reading, table, layout);
    if (reading.numbersAreCosts)
        objectToMissingCosts(reading, table, contest);
    const std::ptrdiff_t strays = isVouchedFor ? 0 : reading.strays();
    const std::ptrdiff_t costs = std::ranges::count(reading.symbols, Role::Cost, &SymbolUse::role);
    refuseIf((std::ssize(reading.symbols) - costs > mostSymbols && !isVouchedFor) ||
                 (strays > mostStrays && !hasPlainWall),
             "It is not a grid of walls and floor: it has too many different values.");
    if (reading.sizeIsRight == false)
        refuseIf(
            strays > (hasPlainWall ? 2 : 1),
            fmt::format("It declares a size of {}, but has {} by {} values, of too many kinds.",
                        layout.header().declaredSize(), rows, cols));
    const bool hasEnds =
        contest.options.start || (!reading.starts.empty() && !reading.goals.empty());
    const bool isScrap = std::min(rows, cols) < (contest.format == Format::Literal ? 3 : 4) &&
                         layout.lines().size() > layout.header().numbers().size() + 2UL * rows + 1;
    refuseIf(isScrap && !hasEnds && !isVouchedFor, readsAsText);
}

} // namespace turtlemaze
