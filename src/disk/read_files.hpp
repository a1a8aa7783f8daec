#pragma once

#include "formats/formats.hpp"
#include "loading/maze_source.hpp"

#include <string>
#include <vector>

namespace turtlemaze {

// A path of "-" is standard input.

/// A whole file or stream. Throws Error as soon as it cannot be a maze or passes a limit.
std::string readBytes(const std::string& path, Progress& progress);

/// The same for text of any shape, such as a list with a great many lines.
std::string readText(const std::string& path, Progress& progress);

/// Whether it can be read twice, as a pipe cannot.
bool isRegularFile(const std::string& path);

/// `paths` with each folder replaced by the files in and below it, in order of name.
/// Hidden files are left out.
std::vector<std::string> filesAmong(const std::vector<std::string>& paths, Progress& progress);

/// What a command line means by `argument`: a path, "-", or the name of a bundled maze.
MazeSource sourceFromArgument(const std::string& argument);

// The errors of these begin with the source's label.

/// Its own, or else those of its file.
std::string bytesOf(const MazeSource& source, Progress& progress);

/// The same source, read from its file unless it has its bytes already.
MazeSource withBytes(MazeSource source, Progress& progress);

/// Throws DoubtfulFile for a file that can be read in several ways.
MazeFile loadMaze(const MazeSource& source, const ReadOptions& options, Progress& progress);
MazeFile loadMaze(const MazeSource& source, const ReadOptions& options = {});

/// Null if there is no file that can be read again.
std::shared_ptr<const std::string> bytesOfMazeFile(const std::string& path);

} // namespace turtlemaze
