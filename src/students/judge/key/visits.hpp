#pragma once

#include "students/reading/squares.hpp"
#include "students/reading/student_output.hpp"

namespace turtlemaze {

/// A recursion may print a square as it tries it from each side, leaves it, and comes back to it.
inline constexpr std::size_t mostTimesOnAWalk = 12;

/// A list, taken for the squares that a search visited. Many programs print more than that: each
/// square that they try, or the way back from a dead end. Here those entries are set aside.
struct Visits {
    Visits(const Maze& maze, const SquareList& printed);

    /// Whether what was set aside is the habit of a correct `search`, and no slip.
    bool hasHarmlessExtras(const Search& search) const;
    std::vector<std::string> describeExtras() const;

    const SquareList& list;
    std::vector<Point> firsts;        ///< each square once, without the walls that were only tried
    std::vector<std::size_t> entryOf; ///< for each of those, its index in the list
    std::size_t walls = 0;
    std::size_t repeats = 0;
    std::size_t mostTimes = 0;   ///< that any open square is listed
    bool werePushedAgain = true; ///< each square that repeats had been reached from two sides
    bool isWalk = true;          ///< each repeat lies by the entry before it
};

} // namespace turtlemaze
