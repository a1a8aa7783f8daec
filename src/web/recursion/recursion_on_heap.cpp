// A browser's call stack holds only a few thousand calls, and cannot be given more. So the page
// compiles search/recursive.cpp, word for word, as a coroutine, whose frames are on the heap.
#include "search/watching/call.hpp"
#include "web/recursion/heap_call.hpp"

// The first word of its second argument tells its definition, its own calls and the first call
// apart.
// clang-format off
#define searchFrom(itsMaze, square) SEARCH_FROM_##square )
#define SEARCH_FROM_Point runFrom(MarkedMaze& maze, Point start); static HeapCall callFrom(MarkedMaze& maze, Point
#define SEARCH_FROM_here co_await callFrom(maze, here
#define SEARCH_FROM_maze runFrom(maze, maze
#pragma clang diagnostic ignored "-Wkeyword-macro"
#define return co_return
#include "search/recursive.cpp"
#undef return
// clang-format on

bool turtlemaze::runFrom(MarkedMaze& maze, Point start) {
    return callFrom(maze, start).run();
}
