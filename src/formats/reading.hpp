#pragma once

#include "formats/read_options.hpp"

namespace turtlemaze {

inline constexpr std::string_view readsAsText =
    "It reads as text or a program, not as a maze: no grid of walls and floor was found.";
/// The way out, for a file that is no maze at all.
inline constexpr std::string_view howToDrawAMaze =
    "Write a row on each line, with + for a wall, S for the start and G for the goal.";

/// What to do about a start or goal that the file does not mark.
enum class MissingEnds {
    Refuse,      ///< no start is an error; with no goal there is none
    BorderExits, ///< no start is an error; with no goal, each open border square is one
    Openings,    ///< use the gaps in the outer wall if they suit, or else FarApart
    FarApart,    ///< choose connected squares a long way from each other
    Micromouse,  ///< from the bottom left cell to the centre
};

/// A square that a file marks, and where it does so.
struct MarkedSquare {
    Point square;
    std::string place;
};

/// A character, cell value or colour of a file, and what it was taken for.
struct SymbolUse {
    std::string name;
    std::size_t count;
    Role role;
    int cost = 1;         ///< 0 for the symbol that stands for many numbers
    bool isStray = false; ///< nothing tells what it is, so its role is only a stopgap
};

/// Strays that cover no more squares than this are slips of the pen, and get only a warning.
inline constexpr std::size_t mostStraySquares = 2;

/// What a format found in a file, before the start and goals are settled.
struct Reading {
    Grid<Terrain> terrain;
    Grid<SquareCost> costs;           ///< empty if it has none
    std::vector<MarkedSquare> starts; ///< the first two at most
    std::vector<Point> goals;
    MazeStyle style;
    MissingEnds missingEnds = MissingEnds::Openings;
    std::vector<SymbolUse> symbols;  ///< the commonest first
    std::string legend;              ///< what its symbols do not tell
    std::optional<bool> sizeIsRight; ///< if the file declares one
    bool numbersAreCosts = false;    ///< each its own, as in a table of costs
    bool hasMarks = false;           ///< that a search left, and that were read as floor
    bool hasOtherText = false;
    bool keepsRemarks = false; ///< the format has `;` lines, which count squares and not cells
    std::vector<Diagnostic> notes;
    /// Why this reading must be asked about although it has no rival, unless its format is named.
    std::string misgiving;

    std::ptrdiff_t strays() const { return std::ranges::count(symbols, true, &SymbolUse::isStray); }
    std::size_t straySquares() const;
};

} // namespace turtlemaze
