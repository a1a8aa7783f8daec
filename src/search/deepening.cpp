#include "search/watching/call.hpp"

namespace turtlemaze {

namespace {

/// What one round of the deepening knows.
class Round {
public:
    explicit Round(const Maze& maze) : m_fewestMoves(maze.rows(), maze.cols(), never) {}

    void begin(MarkedMaze& maze, std::uint32_t newLimit) {
        maze.beginRound(m_entered);
        for (const Point square : m_entered)
            m_fewestMoves[square] = never;
        m_entered.clear();
        limit = newLimit;
        wasCutShort = false;
    }

    std::uint32_t fewestMovesTo(Point square) const { return m_fewestMoves[square]; }

    void enter(Point square, std::uint32_t moves) {
        if (std::exchange(m_fewestMoves[square], moves) == never)
            m_entered.push_back(square);
    }

    std::uint32_t limit = 0;
    bool wasCutShort = false;

private:
    static constexpr std::uint32_t never = UINT32_MAX;
    Grid<std::uint32_t> m_fewestMoves;
    std::vector<Point> m_entered;
};

/// searchFrom with a limit on moves. `moves` led from the start to `here`.
bool searchWithin(MarkedMaze& maze, Point here, std::uint32_t moves, Round& round) {
    const Call call(maze, here);
    if (maze.isWall(here))
        return false;
    if (round.fewestMovesTo(here) <= moves)
        return false;
    if (maze.isGoal(here)) {
        maze.markPath(here);
        return true;
    }
    round.enter(here, moves);
    if (moves == round.limit) {
        round.wasCutShort = true;
        maze.cutOffAt(here);
        return false;
    }
    maze.dropBreadcrumb(here);
    for (const Direction direction : maze.rules().order) {
        if (searchWithin(maze, here.neighbour(direction), moves + 1, round)) {
            maze.markPath(here);
            return true;
        }
    }
    maze.markDeadEnd(here);
    return false;
}

} // namespace

/// Searches with a limit of 0, 1, 2 and more moves, for as long as the limit is what stops it.
void searchDeeperAndDeeper(MarkedMaze& maze) {
    Round round(maze.unmarked());
    for (std::uint32_t limit = 0;; ++limit) {
        round.begin(maze, limit);
        if (searchWithin(maze, maze.start(), 0, round) || !round.wasCutShort)
            return;
    }
}

} // namespace turtlemaze
