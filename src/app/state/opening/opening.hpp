#pragma once

#include "app/state/opening/opened.hpp"

#include <optional>
#include <string>
#include <vector>

namespace turtlemaze {

// What a file or a paste turns out to be: a maze, a student's output, a class's, or a program.
// These are long work, which the Opener has the host do.

/// Of many files that are opened at once, no more than this are kept.
inline constexpr std::size_t mostFilesOpened = 500;

/// A failure to read it is among the result's problems.
Opened openAsMaze(const MazeSource& source, const ReadOptions& options, const Files& files,
                  Progress& progress);

/// The same, unless it is a program or an answer to `assignment`.
Opened openMazeOrAnswer(const MazeSource& source, const Assignment& assignment, const Files& files,
                        Progress& progress);

/// Checks files and folders as a class's answers to `assignment`, if that is what they are, and
/// otherwise opens the first maze or answer among them. Throws Error if there is no file at all.
Opened openFirstOf(const std::vector<std::string>& paths, const ReadOptions& options,
                   const std::optional<Assignment>& assignment, const Files& files,
                   Progress& progress);

/// Opens what the clipboard held: a maze, an answer to `assignment`, or the names of files.
Opened openPasted(const std::string& text, const Assignment& assignment, const Files& files,
                  Progress& progress);

} // namespace turtlemaze
