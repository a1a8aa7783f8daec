#pragma once

#include "formats/formats.hpp"
#include "loading/maze_source.hpp"
#include "replay/recording.hpp"

namespace turtlemaze {

/// The search that was saved with `file`, which the `bytes` of `source` gave. Null unless that is a
/// trace, and `options` leave its maze as it was. If none of our searches does just the same, a
/// note says so.
SharedRecording savedTraceIn(const MazeSource& source, std::string bytes,
                             const ReadOptions& options, MazeFile& file, Progress& progress);

} // namespace turtlemaze
