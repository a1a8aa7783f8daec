#include "check/student_output.hpp"

#include <algorithm>

namespace turtlemaze {

namespace {

/// Without the sequences that colour a terminal.
std::string withoutEscapes(std::string_view bytes) {
    std::string plain;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        if (bytes.substr(at).starts_with("\x1b["))
            at = std::min(bytes.size(), bytes.find_first_not_of("0123456789;?", at + 2));
        else
            plain += bytes[at];
    }
    return plain;
}

} // namespace

bool hasMarks(const Grid<Printed>& printed) {
    for (int row = 0; row < printed.rows(); ++row)
        if (std::ranges::any_of(printed.row(row),
                                [](Printed square) { return square > Printed::Letter; }))
            return true;
    return false;
}

StudentOutput readOutput(std::string bytes, const Maze& maze) {
    const Text text(bytes.find("\x1b[") == std::string::npos ? std::move(bytes)
                                                             : withoutEscapes(bytes));
    std::vector<TextLine> lines(text.lines().begin(), text.lines().end());
    StudentOutput output;
    output.textLines = std::count_if(lines.begin(), lines.end(),
                                     [](const TextLine& line) { return !line.symbols.empty(); });
    output.marks = takeMarkedMaze(lines, maze);
    output.visits = findVisitList(lines, maze);

    if (!output.marks)
        return output;
    const bool isMarked = hasMarks(*output.marks);
    // Beside a marked maze, a square or two are chatter. Beside a list, a bare maze is an echo.
    if (isMarked && output.visits.size() < 3)
        output.visits.clear();
    else if (!isMarked && output.visits.size() > 1)
        output.marks.reset();
    return output;
}

} // namespace turtlemaze
