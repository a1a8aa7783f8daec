// The headers of this folder are what the module offers. Reading is done in the subfolders, and
// begins in readers/read_maze.cpp.
#pragma once

#include "formats/doubt.hpp"
#include "formats/reading.hpp"
#include "support/progress.hpp"

namespace turtlemaze {

/// A maze as read from a file, with what the reader made of the file.
struct MazeFile {
    std::shared_ptr<const Maze> maze;
    Format format = Format::Turtle;
    std::string legend;
    std::vector<Diagnostic> notes;  ///< each guess, and each thing found amiss
    std::vector<SymbolUse> symbols; ///< the commonest first
    std::string floor = " ";        ///< how it writes floor, which an echo of it will too

    std::size_t mazesInFile = 1;
    /// If it must be asked about. The maze is then only for showing, and must not be solved.
    std::optional<Doubt> doubt;

    // What writing the maze over its file must keep, or would lose.
    std::string comments; ///< the `;` lines of a turtle file, each with its line end
    bool hasMarks = false;
    bool hasOtherText = false;
};

/// A file that can be read in several ways, where nobody is there to ask.
class DoubtfulFile : public Error {
public:
    explicit DoubtfulFile(const Doubt& doubt, const std::string& label = {});
    const Doubt& doubt() const { return *m_doubt; }

private:
    std::shared_ptr<const Doubt> m_doubt; // shared, so that a copy cannot throw
};

/// Reads a file's bytes by what is in them. Throws Cancelled, DoubtfulFile, or another Error, which
/// does not name the file.
MazeFile readMaze(std::string bytes, const ReadOptions& options = {},
                  const Progress& progress = {});

/// The same for one who can ask the user: a doubtful file comes back with its doubt.
MazeFile readMazeOrDoubt(std::string bytes, const ReadOptions& options = {},
                         const Progress& progress = {});

/// Those of its notes that the user should check.
std::vector<Diagnostic> warningsOf(const MazeFile& file);

/// How `file` was read, in one line: "read as csv, 9 by 13: wall '1'; floor '0'; from (0, 1) to (8,
/// 11)".
std::string summaryOf(const MazeFile& file);

std::vector<std::string> formatNames();
Format formatNamed(std::string_view name); ///< which must be one of those

} // namespace turtlemaze
