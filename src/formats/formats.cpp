#include "formats/formats.hpp"

#include <algorithm>
#include <iterator>

namespace turtlemaze {

DoubtfulFile::DoubtfulFile(const Doubt& doubt, const std::string& label)
    : Error(Diagnostic(doubt.cause).at(label)), m_doubt(std::make_shared<Doubt>(doubt)) {}

std::vector<Diagnostic> warningsOf(const MazeFile& file) {
    std::vector<Diagnostic> warnings;
    std::ranges::copy_if(file.notes, std::back_inserter(warnings), &Diagnostic::isWarning);
    return warnings;
}

std::string summaryOf(const MazeFile& file) {
    const Maze& maze = *file.maze;
    return fmt::format("read as {}, {} by {}: {}; from {} to {}", nameOf(file.format), maze.rows(),
                       maze.cols(), file.legend, toString(maze.start()),
                       maze.goals().empty() ? "no goal" : listSquares(maze.goals(), 2));
}

} // namespace turtlemaze
