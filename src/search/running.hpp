#pragma once

#include "search/searches.hpp"

namespace turtlemaze {

/// Runs a search to its end, on a stack deep enough for it. Its trace has all the counts and the
/// path, but only the events of the `kept` kinds.
SearchResult runSearch(const Maze& maze, const Method& method, EventKinds kept, Progress& progress);

/// Adds to a trace what its search cannot tell: the cheapest cost, or how near the turtle can come.
void addHindsight(SearchResult& result, const Maze& maze, Progress& progress);

/// The trace with all its events.
Trace traceOf(const Maze& maze, const Method& method, Progress& progress);

Trace traceOf(const Maze& maze, const Method& method);

/// The search that a trace from a file names, with its rules, if it is one of ours.
std::optional<Method> methodNamedIn(const Trace& trace);

/// Gives a trace from a file the words of the search that it names, if it is just what that search
/// does: they would be untrue of any other. Returns whether it is.
bool recognise(Trace& trace, const Maze& maze, Progress& progress);

} // namespace turtlemaze
