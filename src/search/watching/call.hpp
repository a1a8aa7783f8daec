#pragma once

#include "search/watching/marked_maze.hpp"

namespace turtlemaze {

/// Put at the top of a recursive search, it adds that call to the maze's trace, and its return
/// when the function ends.
class Call {
public:
    Call(MarkedMaze& maze, Point here) : m_maze(maze), m_here(here) { maze.openCall(here); }
    ~Call() { m_maze.closeCall(m_here); }

    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;

private:
    MarkedMaze& m_maze;
    Point m_here;
};

} // namespace turtlemaze
