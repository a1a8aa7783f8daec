#pragma once

#include "formats/format.hpp"
#include "maze/maze.hpp"

namespace turtlemaze {

/// The characters in which a course prints its mazes.
struct Letters {
    char wall;
    char start;
    char goal;
};
inline constexpr Letters turtleLetters = {'+', 'S', 'G'};
inline constexpr Letters cecsLetters = {'*', 's', 'f'};

/// A CECS file keeps its own characters; every other maze prints in the turtle format's.
constexpr Letters lettersForFormat(Format format) {
    return format == Format::Cecs ? cecsLetters : turtleLetters;
}

/// The characters for a maze's costs: a digit, or above 9 a letter. Where there are more such costs
/// than letters, all of them are `listed`.
class CostSymbols {
public:
    static constexpr char listed = '~';

    explicit CostSymbols(const Maze& maze);

    /// A space for 1.
    char operator[](int cost) const;
    const std::map<SquareCost, char>& letters() const { return m_letters; }

private:
    std::map<SquareCost, char> m_letters;
};

/// What begins a line of the turtle format that lists the costs of such squares.
inline constexpr std::string_view costListOpening = "; costs ~ ";

/// One row of `maze` as text. Without `showsGoals` they are floor.
std::string rowText(const Maze& maze, int row, Letters letters, bool showsGoals);

} // namespace turtlemaze
