#include "cli/shared.hpp"

#include "formats/maze_text.hpp"
#include "platform/files.hpp"
#include "replay/sentence.hpp"
#include "support/error.hpp"
#include "support/words.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <ostream>

namespace turtlemaze {

void waitShowingProgress(Console& console, std::string_view activity,
                         const std::function<bool()>& isDone,
                         const std::function<double()>& fraction) {
    std::string line;
    while (!isDone()) {
        line = fmt::format("{}: {:3.0f}%", activity, 100 * fraction());
        console.err << '\r' << line << std::flush;
    }
    if (!line.empty())
        console.err << '\r' << std::string(line.size(), ' ') << '\r';
}

MazeFile loadAndReport(const MazeSource& source, const ReadOptions& options, Console& console) {
    MazeFile file = withProgress(console, "Reading", [&](Progress& progress) {
        return loadMaze(source, options, progress);
    });
    printNotes(source, file, console);
    return file;
}

void printNotes(const MazeSource& source, const MazeFile& file, Console& console) {
    for (const std::string& note : file.notes)
        console.err << printable(fmt::format("note: {}: {}", source.label(), note)) << '\n';
}

Json describeAsJson(const MazeFile& file) {
    const Maze& maze = *file.maze;
    return {{"format", file.format},
            {"rows", maze.rows()},
            {"cols", maze.cols()},
            {"start", {maze.start().row(), maze.start().col()}}};
}

void printJson(std::ostream& out, const Json& json) {
    out << json.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
}

void writeOutput(const std::string& path, std::string_view bytes, Console& console) {
    if (path.empty() || path == "-")
        console.out << bytes;
    else
        writeAtomically(path, bytes);
}

void refuseToOverwrite(const std::filesystem::path& kept, const std::filesystem::path& output) {
    const auto resolved = [](const std::filesystem::path& path) {
        std::error_code ignored;
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
    };
    if (!kept.empty() && !output.empty() && resolved(kept) == resolved(output))
        throw Error(
            "{}: This name is given twice, and one file would replace the other. Choose another.",
            output.string());
}

std::string courseRow(const MazeFile& file, int row) {
    return rowText(*file.maze, row, lettersForFormat(file.format),
                   !file.maze->style().unmarkedExits);
}

void printMarks(std::ostream& out, const MazeFile& file, const Search& search, const Trace& trace) {
    for (int row = 0; row < file.maze->rows(); ++row) {
        std::string text = courseRow(file, row);
        const std::span marks = trace.marks.row(row);
        for (std::size_t col = 0; col < marks.size(); ++col) {
            if (search.isRecursive() && marks[col].has(Mark::Path))
                text[col] = 'O';
            else if (marks[col].has(Mark::Explored))
                text[col] = search.isRecursive() ? '-' : '.';
        }
        out << text << '\n';
    }
}

std::string summaryOf(const Maze& maze, const Search& search, const Trace& trace) {
    std::string summary = fmt::format("{}: {}", search.label, verdictOf(trace));
    if (trace.solved() && maze.style().thinWalls)
        summary += fmt::format(" ({} from cell to cell)", trace.movesInCells());
    if (trace.solved() && maze.hasCosts())
        summary += fmt::format(", cost {}", trace.cost);
    summary += fmt::format(", expanded {}", trace.expanded());
    if (search.isRecursive())
        summary += fmt::format(", calls {}", trace.calls());
    return trace.solved() ? summary : summary + ". " + whyUnsolved(maze, search);
}

} // namespace turtlemaze
