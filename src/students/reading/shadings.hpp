#pragma once

#include "students/reading/cells.hpp"
#include "students/reading/student_output.hpp"

#include <map>

namespace turtlemaze {

/// Works out what the symbols of a printed maze can mean. The walls are known by their places, so
/// the question is which of the other symbols is bare floor. All the rest are marks.
class ShadingFinder {
public:
    /// `ownFloor` is how the maze's file, or an echo of it, writes floor.
    ShadingFinder(const Maze& maze, const PrintedCells& printed, Cell ownFloor);

    /// The symbol that all the open squares show, if they are all alike.
    std::optional<Cell> onlySymbol() const;
    /// Whether it can only be the maze with no marks.
    bool isEcho() const;

    /// The one square that differs from the rest, as in a frame of a walk.
    std::optional<Point> loneMarker() const;
    /// The squares by their numbers, if each has its own.
    std::vector<Point> inNumberedOrder() const;

    /// Each open square's number, if there are too many different ones for marks, and no costs.
    std::vector<std::pair<Point, double>> numbers() const;
    /// Whether some costly squares show their cost and others do not, as no unsolved maze does.
    bool coversCosts() const { return m_coversCosts; }

    /// The likeliest first. None if nothing near the start is marked.
    std::vector<Shading> shadings() const;

private:
    bool has(Cell cell) const { return m_counts.contains(cell); }
    bool showsCost(Point square) const;
    bool isOrdinary(Point square) const;
    bool hasManyNumbers() const;
    /// Whether its plain floor is bare, and yet the start or a costly square has a mark.
    bool marksOnlyOddSquares() const;
    void findCostSymbols();
    Shading shade(std::vector<Cell> floors, bool isFirm) const;
    std::vector<std::vector<Cell>> withCostSymbols(const std::vector<Cell>& floors) const;
    std::size_t straysIn(const Shading& shading) const;
    bool isFringe(Cell cell, const Shading& shading) const;

    const Maze& m_maze;
    const Grid<Cell>& m_cells;
    Cell m_wall;
    Cell m_ownFloor;
    bool m_numbersAreCosts = true; ///< and not marks
    bool m_coversCosts = false;
    std::map<Cell, std::size_t> m_counts; ///< of what the ordinary squares show
    std::vector<Cell> m_costSymbols;      ///< those that show on costly squares alone
    std::vector<Cell> m_terrainSymbols;   ///< those of them that show on just one cost
};

} // namespace turtlemaze
