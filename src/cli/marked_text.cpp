#include "cli/marked_text.hpp"

namespace turtlemaze {

std::string courseRow(const MazeFile& file, int row) {
    return rowText(*file.maze, row, lettersForFormat(file.format),
                   !file.maze->style().unmarkedExits);
}

void printMarks(std::ostream& out, const MazeFile& file, const SearchResult& result) {
    Grid<std::uint8_t> isPath;
    if (result.trace.narration.shape.holdsCalls() && result.trace.solved()) {
        isPath = Grid<std::uint8_t>(file.maze->rows(), file.maze->cols());
        for (const Point square : result.trace.path)
            isPath[square] = 1;
    }
    for (int row = 0; row < file.maze->rows(); ++row) {
        std::string text = courseRow(file, row);
        const std::span marks = result.marks.row(row);
        for (std::size_t col = 0; col < marks.size(); ++col) {
            if (isPath.rows() > 0 && isPath.row(row)[col] != 0)
                text[col] = 'O';
            else if (marks[col].has(Mark::Explored))
                text[col] = marks[col].has(Mark::DeadEnd) ? '-' : '.';
        }
        out << text << '\n';
    }
}

std::string summaryOf(const Maze& maze, const Trace& trace) {
    std::string summary = fmt::format("{}: {}", trace.narration.label, verdictOf(trace));
    if (trace.solved() && maze.style().thinWalls)
        summary += fmt::format(" ({} from cell to cell)", trace.movesInCells());
    if (trace.solved() && costMatters(maze, trace))
        summary += ", cost " + spelled(trace.cost, 4);
    summary += fmt::format(", expanded {}", trace.expanded);
    if (trace.narration.shape.holdsCalls())
        summary += fmt::format(", calls {}", trace.calls);
    if (trace.cheapestCost)
        summary += ". " + compareWithCheapest(trace);
    return trace.solved() ? summary : summary + ". " + whyUnsolved(maze, trace);
}

} // namespace turtlemaze
