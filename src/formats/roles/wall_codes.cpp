//  3 10 6      A number for each cell: the sum of its walls, or of its ways out. Programs differ
//  9 10 12     on which of 1, 2, 4 and 8 is which side, but neighbours agree under only one.
#include "formats/layout/cells.hpp"
#include "formats/roles/roles.hpp"
#include "formats/roles/walled_cells.hpp"

namespace turtlemaze {

namespace {

using Codes = std::array<unsigned, 256>;
using Bits = std::array<unsigned, 4>; ///< by Direction

/// Nothing unless the symbols are many of the numbers from 0 to 15, or of the hex digits.
std::optional<Codes> codesOf(const CellTable& table) {
    constexpr std::size_t leastKinds = 5; // fewer could agree by chance
    const std::vector<Symbol> symbols = table.census().symbols();
    Codes codes{};
    for (const Symbol symbol : symbols) {
        const std::string name = lowercase(table.alphabet().spell(symbol));
        const int code = name.size() == 1 && name >= "a" && name <= "f"
                             ? name[0] - 'a' + 10
                             : wholeNumberIn(name).value_or(-1);
        if (code < 0 || code > 15)
            return std::nullopt;
        codes[symbol] = code;
    }
    const bool isEnough = symbols.size() >= leastKinds && table.rows() >= 3 && table.cols() >= 3;
    return isEnough && table.isEven() ? std::optional(codes) : std::nullopt;
}

bool neighboursAgree(const CellTable& table, const Codes& codes, const Bits& bits) {
    const auto has = [&](int row, int col, Direction side) {
        return (codes[table[Point::at(row, col)]] & bits[static_cast<int>(side)]) != 0;
    };
    using enum Direction;
    for (int row = 0; row < table.rows(); ++row)
        for (int col = 0; col < table.cols(); ++col)
            if ((row > 0 && has(row, col, North) != has(row - 1, col, South)) ||
                (col > 0 && has(row, col, West) != has(row, col - 1, East)))
                return false;
    return true;
}

} // namespace

std::optional<Reading> readWallCodes(const CellTable& table) {
    const std::optional<Codes> codes = codesOf(table);
    if (!codes)
        return std::nullopt;
    Bits bits = {1, 2, 4, 8};
    while (!neighboursAgree(table, *codes, bits))
        if (!std::ranges::next_permutation(bits).found)
            return std::nullopt;

    // Most of the top edge is wall, which tells whether a bit is a wall or a way.
    int setOnTop = 0;
    for (int col = 0; col < table.cols(); ++col)
        setOnTop += ((*codes)[table[Point::at(0, col)]] & bits[0]) != 0 ? 1 : 0;
    const bool bitIsWall = 2 * setOnTop > table.cols();
    Reading reading = walledCells(table.rows(), table.cols());
    for (int row = 0; row < table.rows(); ++row)
        for (int col = 0; col < table.cols(); ++col)
            for (const Direction side : compassOrder)
                if ((((*codes)[table[Point::at(row, col)]] & bits[static_cast<int>(side)]) != 0) !=
                    bitIsWall)
                    reading.terrain[squareOfCell(row, col).neighbour(side)] = Terrain::Floor;
    reading.legend = fmt::format(
        "a number for each cell, the sum of its {}: {} north, {} south, {} west, {} east",
        bitIsWall ? "walls" : "ways out", bits[0], bits[1], bits[2], bits[3]);
    reading.notes.emplace_back("It was read as " + reading.legend + '.', Remedy::ReadAsCosts);
    return reading;
}

} // namespace turtlemaze
