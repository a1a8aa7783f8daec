#include "students/judge/diagnosis.hpp"

#include <algorithm>

namespace turtlemaze {

bool touchesAtCorner(const SquareSet& squares, Point square) {
    return std::ranges::any_of(allDirections, [&](Direction way) {
        return isDiagonal(way) && holds(squares, square.neighbour(way));
    });
}

std::optional<Cause> impossibility(const Maze& maze, const SquareSet& earlier, Point square) {
    const std::string name = toString(square);
    if (!maze.contains(square))
        return Cause{Mistake::OffEdge, name + " is outside the maze: a step off the edge."};
    if (maze.isWall(square))
        return Cause{Mistake::ThroughWall, name + " is a wall: a step through a wall."};
    if (square == maze.start() || earlier[square] != 0 || touches(maze, earlier, square))
        return std::nullopt;
    if (touchesAtCorner(earlier, square))
        return Cause{Mistake::Jump,
                     name +
                         (maze.hasDiagonals()
                              ? " is reached only by cutting a corner, in a diagonal step."
                              : " touches the squares so far only at a corner: a diagonal step.")};
    return Cause{Mistake::Jump,
                 name + " is not next to any square so far: a jump, or a step through a wall."};
}

bool coversAllInReach(const Maze& maze, const SquareSet& squares, bool throughGoals) {
    const SquareSet inReach =
        reachedFromStart(maze, [&](Point square) { return throughGoals || !maze.isGoal(square); });
    bool covers = true;
    forEachSquare(maze, [&](Point square) {
        covers &= (inReach[square] != 0) == (squares[square] != 0) || isEnd(maze, square);
    });
    return covers;
}

Cause neverTestsForGoal() {
    return {Mistake::NoGoalTest, "It goes on past the goal to every square that it can reach, as a "
                                 "search does that never tests for the goal."};
}

Cause goesPastGoal() {
    return {Mistake::NoGoalTest, "It goes on past the goal, where the search must stop."};
}

Cause neverGoes(Direction direction) {
    return {Mistake::MissingDirection,
            fmt::format("It never goes {}: that direction is missing, and the other three are "
                        "searched rightly.",
                        nameOf(direction))};
}

std::string describeClosest(const Variant& closest, const Method& asked) {
    return fmt::format("{} with {}", asked.search->label,
                       closest.changes == 0 ? describeRules(asked) : closest.describe(asked.rules));
}

} // namespace turtlemaze
