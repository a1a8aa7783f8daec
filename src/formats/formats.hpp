#pragma once

#include "formats/draft.hpp"
#include "formats/text.hpp"

#include <memory>
#include <span>

namespace turtlemaze {

/// A maze as read from a file, with what the reader made of the file.
struct MazeFile {
    std::shared_ptr<const Maze> maze;
    std::string format;
    std::string legend;
    std::vector<std::string> notes; ///< each guess, and each thing found amiss
};

/// Reads a file's bytes by what is in them. Throws Error, which does not name the file.
MazeFile readMaze(std::string bytes, const ReadOptions& options = {});

/// The names that --format takes.
std::vector<std::string> formatNames();

// A reader returns nothing for text that is not in its format, unless options.format insists on it.
std::optional<Draft> readCecs(const Text& text, const ReadOptions& options);
std::optional<Draft> readPacman(const Text& text, const ReadOptions& options);
std::optional<Draft> readCs50(const Text& text, const ReadOptions& options);
std::optional<Draft> readTurtle(const Text& text, const ReadOptions& options);

} // namespace turtlemaze
