#pragma once

#include "formats/formats.hpp"
#include "support/progress.hpp"

#include <filesystem>

namespace turtlemaze {

/// Where a maze comes from: a file, or bytes in memory.
struct MazeSource {
    std::string name;           ///< for the title, such as "garden.txt"
    std::filesystem::path path; ///< "-" for standard input; empty for bytes in memory
    std::shared_ptr<const std::string> bytes;

    static MazeSource fromFile(const std::filesystem::path& path);
    static MazeSource fromBytes(std::string name, std::string bytes);

    /// What a command line means by `argument`: a path, "-", or the name of a bundled maze.
    static MazeSource fromArgument(const std::string& argument);

    /// How a message names it.
    std::string label() const { return path.empty() || path == "-" ? name : path.string(); }
};

/// The mazes compiled into the program. The first is the default.
std::vector<MazeSource> bundledMazes();

/// A whole file or stream. Throws Error as soon as it cannot be a maze or passes a limit.
std::string readBytes(const std::filesystem::path& path, Progress& progress);

/// The same for text of any shape, such as a list with a great many lines.
std::string readText(const std::filesystem::path& path, Progress& progress);

// These two begin an Error's message with the source's label.
std::string loadBytes(const MazeSource& source, Progress& progress);
MazeFile loadMaze(const MazeSource& source, const ReadOptions& options, Progress& progress);
MazeFile loadMaze(const MazeSource& source, const ReadOptions& options = {});

/// `paths` with each folder replaced by the files in and below it, in order of name.
/// Hidden files are left out.
std::vector<std::filesystem::path> filesAmong(const std::vector<std::filesystem::path>& paths,
                                              Progress& progress);

} // namespace turtlemaze
