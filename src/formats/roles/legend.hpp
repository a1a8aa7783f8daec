#pragma once

#include "formats/layout/cell_table.hpp"
#include "formats/layout/file_legend.hpp"
#include "formats/reading.hpp"

#include <bitset>

namespace turtlemaze {

/// The third stage of reading: what each symbol means.
class Legend {
public:
    Legend(std::initializer_list<std::pair<Role, std::string_view>> roles = {});

    Role operator[](Symbol symbol) const { return m_roles[symbol]; }
    /// With Role::Cost and no price, a symbol is a number and costs that much.
    void assign(Symbol symbol, Role role);
    /// Gives a role for the time being to a symbol that nothing explains.
    void assignStray(Symbol symbol, Role role);
    bool isStray(Symbol symbol) const { return m_strays[symbol]; }

    /// What the user or the file says that it costs; 0 if they do not.
    int priceOf(Symbol symbol) const { return m_prices[symbol]; }
    void setPrice(Symbol symbol, int cost) { m_prices[symbol] = static_cast<SquareCost>(cost); }

    /// The symbols of `census` that have no role yet.
    std::vector<Symbol> strangersIn(const Census& census) const;

private:
    std::array<Role, 256> m_roles;
    std::array<SquareCost, 256> m_prices{};
    std::bitset<256> m_strays;
};

/// What a file's own legend says of the symbols in `table`, and what the user says that they cost.
/// A symbol with a price has no role yet. Throws Error at a cost that no maze can have.
Legend givenLegend(const CellTable& table, const FileLegend& said, const ReadOptions& options);

/// "wall '+'; floor space".
std::string describe(std::span<const SymbolUse> symbols);

/// The symbol that the user means by `word`, as the wall. Throws Error if `table` does not use it.
Symbol wallSymbolIn(const CellTable& table, const std::string& word);

/// Turns the cells of `table` into squares. Throws Error at the first symbol that has no role, or
/// is a cost that no maze can have.
Reading applyLegend(const CellTable& table, Legend legend, const ReadOptions& options);

/// The error for `cost`, as it is written at `place`.
Error impossibleCost(const std::string& place, std::string_view cost);

/// The cost that `word` spells at that place in a file. Throws Error if no maze can have it.
SquareCost costWritten(std::string_view word, int line, std::ptrdiff_t column);

/// Whether `symbol` is a piece of text that is plainly no square, such as "##,#".
bool isStrayWord(const SymbolUse& symbol);

} // namespace turtlemaze
