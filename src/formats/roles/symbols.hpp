#pragma once

#include "formats/roles/legend.hpp"
#include "formats/text/glyphs.hpp"

namespace turtlemaze {

/// What can be told of a table's symbols before any role is guessed.
class Symbols {
public:
    Symbols(const CellTable& cells, const FileLegend& said, const ReadOptions& options);

    /// Those that neither the file nor the user explains, commonest first.
    const std::vector<Symbol>& open() const { return m_open; }

    std::size_t count(Symbol symbol) const { return table.census()[symbol]; }
    /// Without the squares that the user names as the start and the goals.
    std::size_t unnamedCount(Symbol symbol) const { return count(symbol) - m_named[symbol]; }
    double borderShare(Symbol symbol) const;
    bool liesOnBorder(Symbol symbol) const { return m_onBorder[symbol] == count(symbol); }

    std::string spell(Symbol symbol) const { return table.alphabet().spell(symbol); }
    std::string nameOf(Symbol symbol) const { return lowercase(spell(symbol)); }
    Looks looksOf(Symbol symbol) const { return turtlemaze::looksOf(nameOf(symbol)); }
    std::optional<double> numberOf(Symbol symbol) const;

    /// Whether `symbol` could be a mark, rather than what the maze is made of.
    bool isFew(Symbol symbol) const;
    /// Whether symbols that look like floor cover more than a square or two.
    bool hasPlainFloor() const;
    bool hasTerrain() const; ///< with a cost that is given

    const CellTable& table;
    const Legend given;

private:
    std::vector<Symbol> m_open;
    std::array<std::size_t, 256> m_onBorder{};
    std::array<std::size_t, 256> m_named{};
    std::size_t m_borderSize = 0;
};

/// One way to take a table's symbols. The rest of their roles follow from it.
struct Scheme {
    std::vector<Symbol> walls;
    bool numbersAreCosts = false;
    double merit = 0;
};

/// The schemes that are worth entering: one where the symbols follow a convention, or else rivals.
std::vector<Scheme> schemesFor(const Symbols& symbols, const ReadOptions& options);

/// Whether the squares of `marks` make one thin line between ends or edges, as a solution does
/// that is drawn into a maze.
bool drawAPath(const CellTable& table, const Legend& legend, std::span<const Symbol> marks);

/// If `ink` is one winding piece on a blank ground, from which one or two other squares hang by one
/// side each: how many do. Else 0.
int endsOnTrack(const CellTable& table, Symbol ink);

} // namespace turtlemaze
