#pragma once

#include "cli/progress_line.hpp"
#include "cli/wording.hpp"
#include "disk/read_files.hpp"
#include "formats/writers.hpp"
#include "platform/files.hpp"

namespace turtlemaze {

/// One line on how the file was read, if anything was guessed, and a line for each thing to check.
void printNotes(const MazeSource& source, const MazeFile& file, Console& console);

/// Loads a maze and prints the reader's notes.
MazeFile loadAndReport(const MazeSource& source, const ReadOptions& options, Console& console);

/// Writes a whole file, or to standard output if `path` is "-" or empty.
void writeOutput(const std::string& path, std::string_view bytes, Console& console);

bool areOneFile(const std::filesystem::path& a, const std::filesystem::path& b);

/// Throws Error if writing `output` would destroy the file `kept`.
void refuseToOverwrite(const std::filesystem::path& kept, const std::filesystem::path& output);

/// Writes `maze` where -o says, in the format that --to or the file's extension says. If that
/// is the file that it was read from, `replaced` is what that held, and nothing may be lost.
void saveMaze(const Maze& maze, const Arguments& arguments, Console& console,
              const MazeFile* replaced = nullptr);

} // namespace turtlemaze
