#pragma once

#include "formats/formats.hpp"
#include "loading/maze_source.hpp"

#include <string>

namespace turtlemaze {

// These read the `bytes` that a host has fetched for `source`, and use them up, which spares a
// large file a copy. Their errors begin with its label.

/// A doubtful file comes back with its doubt, for one who can ask the user.
MazeFile mazeOrDoubtIn(const MazeSource& source, std::string bytes, const ReadOptions& options,
                       Progress& progress);

/// Throws DoubtfulFile instead.
MazeFile mazeIn(const MazeSource& source, std::string bytes, const ReadOptions& options,
                Progress& progress);

} // namespace turtlemaze
