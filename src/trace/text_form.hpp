#pragma once

#include "support/progress.hpp"
#include "trace/trace.hpp"

namespace turtlemaze {

//  @turtlemaze 1      A trace as text. docs/traces.md has every line that it may hold.
//  @search bfs        A saved one begins with its search and its maze, and has an end.
//  @maze +S G+        A program's own may be nothing but events.
//  @push 0 1
//  Hello!             A line without an @ is the program's talk.
//  @end

/// The newest version of the format. It reads all that came before.
inline constexpr int traceVersion = 3;

/// The word for each kind of event, by Event::Kind. A failed call is written as a call and a
/// return. Rounds and channels have no words: they follow from the line `@frontier`.
inline constexpr std::array<std::string_view, Event::kindCount> eventWords = {
    "call", "",     "return", "return", "push", "pop",  "mark",
    "dead", "path", "unmark", "move",   "cut",  "scan", ""};

struct ShapeWord {
    std::string_view name;
    FrontierShape shape;
};
inline constexpr std::array shapeWords = {
    ShapeWord{"calls", callStackShape}, ShapeWord{"stack", stackShape},
    ShapeWord{"queue", queueShape},     ShapeWord{"ranked", rankedShape},
    ShapeWord{"bag", bagShape},         ShapeWord{"way", wayShape},
    ShapeWord{"rounds", roundsShape},   ShapeWord{"ends", twoQueuesShape}};

/// `mazeText` is `maze` in the turtle format. Throws Error if the text would be longer than
/// `mostBytes`.
std::string writeTrace(const Trace& trace, const Maze& maze, std::string_view mazeText,
                       std::size_t mostBytes, Progress& progress);

/// A line of a trace that cannot be read, or cannot be.
struct TraceFault : Error {
    TraceFault(const std::string& cause, std::size_t lineNumber, std::optional<Point> square = {})
        : Error(Diagnostic(cause).at(fmt::format("line {}", lineNumber))), line(lineNumber),
          outside(square) {}

    std::size_t line;
    std::optional<Point> outside; ///< the square, if the fault is that it lies outside the maze
};

// The rest take UTF-8, and throw TraceFault.

/// Whether any line begins like an event or like a saved trace.
bool holdsEvents(std::string_view text);

/// The maze of a saved trace, in the turtle format, or nothing. It keeps its lines and columns.
std::string mazeInTrace(std::string_view text);

/// The events, which must be possible on `maze`. Where a program leaves some kind out, those that
/// its others imply are added.
Trace readTrace(std::string_view text, const Maze& maze, Progress& progress);

} // namespace turtlemaze
