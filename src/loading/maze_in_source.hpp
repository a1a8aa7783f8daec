#pragma once

#include "formats/formats.hpp"
#include "loading/maze_source.hpp"

#include <string>

namespace turtlemaze {

// These read a source whose bytes a host has fetched. Their errors begin with its label.

/// A doubtful file comes back with its doubt, for one who can ask the user.
MazeFile previewIn(const MazeSource& source, const ReadOptions& options, Progress& progress);

/// Throws DoubtfulFile instead.
MazeFile mazeIn(const MazeSource& source, const ReadOptions& options, Progress& progress);

/// The same from `bytes` that nobody needs again, which spares a large file a copy.
MazeFile mazeIn(const MazeSource& source, std::string bytes, const ReadOptions& options,
                Progress& progress);

} // namespace turtlemaze
