#include "formats/writers.hpp"

#include "formats/formats.hpp"
#include "formats/maze_text.hpp"
#include "formats/png_chunk.hpp"
#include "support/images.hpp"

namespace turtlemaze {

namespace {

/// Floor on the border is written as a dot, since blanks there get trimmed.
void dotBorder(std::string& text, const Maze& maze, int row) {
    if (row == 0 || row == maze.rows() - 1)
        std::replace(text.begin(), text.end(), ' ', '.');
    for (char* end : {&text.front(), &text.back()})
        *end = *end == ' ' ? '.' : *end;
}

/// Whether reading the border's gaps as goals gives just this maze's goals.
bool goalsAreTheExits(const Maze& maze) {
    std::vector<Point> exits = openBorderSquares(maze.terrain());
    std::erase(exits, maze.start());
    return exits == maze.goals();
}

std::string plainRow(const Maze& maze, int row, Letters letters) {
    std::string text = rowText(maze, row, letters, true);
    for (int col = 0; col < maze.cols() && maze.hasCosts(); ++col)
        if (const Point square = Point::at(row, col);
            maze.costOf(square) > 1 && square != maze.start() && !maze.isGoal(square))
            text[col] = ' ';
    return text;
}

std::string writeCecs(const Maze& maze) {
    std::vector<std::string> rows(maze.rows());
    for (int row = 0; row < maze.rows(); ++row)
        rows[row] = plainRow(maze, row, cecsLetters);
    // Trimming an edge that has no wall or mark at all would change the maze's size.
    const bool hasBlankEdge =
        trimmed(rows.front()).empty() || trimmed(rows.back()).empty() ||
        std::ranges::all_of(rows, [](const std::string& row) { return row.front() == ' '; }) ||
        std::ranges::all_of(rows, [](const std::string& row) { return row.back() == ' '; });
    std::string text = fmt::format("{} {}\n", maze.rows(), maze.cols());
    for (int row = 0; row < maze.rows(); ++row) {
        if (hasBlankEdge)
            dotBorder(rows[row], maze, row);
        text += rows[row] + '\n';
    }
    return text;
}

std::string writeCsv(const Maze& maze) {
    std::string text;
    for (int row = 0; row < maze.rows(); ++row, text.back() = '\n')
        for (const char square : plainRow(maze, row, {'1', 'S', 'G'}))
            text += {square == ' ' ? '0' : square, ','};
    return text;
}

std::string writePng(const Maze& maze) {
    const Grid<std::uint8_t> greys = maze.terrain().map([](Terrain square) {
        return static_cast<std::uint8_t>(square == Terrain::Wall ? 0 : 255);
    });
    const auto stride = static_cast<int>(&greys[Point::at(1, 0)] - &greys[Point::at(0, 0)]);
    return encodePng(greys.row(0).data(), {maze.cols(), maze.rows(), 1}, stride)
        .insert(pngHeaderLength, pixelSquaresChunk);
}

bool readsBack(const std::string& bytes, const Maze& maze) try {
    return readMaze(bytes).maze->terrain() == maze.terrain();
} catch (const Error&) {
    return false;
}

/// The lines that say what the letters, or the listed squares, of a turtle maze cost.
std::string costRemarks(const Maze& maze, const CostSymbols& symbols) {
    std::string remarks;
    for (const auto& [cost, letter] : symbols.letters())
        remarks += fmt::format("; cost {} {}\n", letter, cost);
    if (maze.highestCost() <= maxDigitCost || !remarks.empty())
        return remarks;
    for (int row = 0; row < maze.rows(); ++row) {
        std::string list;
        for (const SquareCost cost : maze.costs().row(row))
            if (cost > maxDigitCost)
                list += (list.empty() ? "" : " ") + std::to_string(cost);
        if (!list.empty())
            remarks.append(costListOpening).append(list) += '\n';
    }
    return remarks;
}

struct Writer {
    Format format;
    std::string_view name;
    std::string (*write)(const Maze&);
};

constexpr std::array writers = {
    Writer{Format::Turtle, "turtle", writeTurtle}, Writer{Format::Cecs, "cecs", writeCecs},
    Writer{Format::Csv, "csv", writeCsv}, Writer{Format::Picture, "png", writePng}};

const Writer& writerFor(Format format) {
    return *std::ranges::find(writers, format, &Writer::format);
}

} // namespace

std::string writeTurtle(const Maze& maze) {
    const bool leavesExitsUnmarked = maze.style().unmarkedExits && goalsAreTheExits(maze);
    std::string remarks = maze.style().thinWalls ? "; thin walls\n" : "";
    if (maze.goals().empty() && !goalsAreTheExits(maze))
        remarks += "; no goal\n";

    // A square holds one character, so a second fact about it goes into a remark.
    std::vector<Point> costlyEnds;
    const auto spellOut = [&](std::string_view role, Point square) {
        remarks += fmt::format("; {} {},{}\n", role, square.row(), square.col());
        if (maze.costOf(square) > 1)
            costlyEnds.push_back(square);
    };
    if (maze.costOf(maze.start()) > 1)
        spellOut("start", maze.start());
    for (const Point goal : maze.goals())
        if (!leavesExitsUnmarked && (goal == maze.start() || maze.costOf(goal) > 1))
            spellOut("goal", goal);

    const CostSymbols symbols(maze);
    remarks += costRemarks(maze, symbols);
    std::string text = remarks;
    for (int row = 0; row < maze.rows(); ++row) {
        std::string line = rowText(maze, row, turtleLetters, !leavesExitsUnmarked);
        dotBorder(line, maze, row);
        text += line + '\n';
    }
    for (const Point square : costlyEnds)
        text[remarks.size() + static_cast<std::size_t>(square.row()) * (maze.cols() + 1) +
             square.col()] = symbols[maze.costOf(square)];
    return text;
}

std::vector<std::string> writableFormatNames() {
    return namesOf(writers);
}

Format writableFormatNamed(std::string_view name) {
    return std::ranges::find(writers, name, &Writer::name)->format;
}

std::string_view writtenNameOf(Format format) {
    return writerFor(format).name;
}

std::optional<Format> formatImpliedBy(std::string_view extension) {
    if (isOneOf(extension, {".svg", ".pdf", ".gif", ".jpg", ".bmp"}))
        return std::nullopt;
    using enum Format;
    return extension == ".csv" ? Csv : extension == ".png" ? Picture : Turtle;
}

WrittenMaze writeMaze(const Maze& maze, Format format) {
    WrittenMaze written{writerFor(format).write(maze)};
    if (format == Format::Turtle)
        return written;
    const auto loseIf = [&](bool isLost, std::string_view what, std::string_view outcome) {
        if (isLost)
            written.losses.push_back(
                fmt::format("The {} format cannot hold {}, so {}. The turtle format can.",
                            writtenNameOf(format), what, outcome));
    };
    loseIf(maze.hasCosts(), "costs", "every square costs 1");
    loseIf(maze.style().thinWalls, "thin walls", "each wall fills its square");
    loseIf(format == Format::Picture, "the start and goals",
           "they will be guessed when it is read");
    loseIf(format != Format::Picture && maze.isGoal(maze.start()), "a start on a goal",
           "that square is only the start");
    loseIf(format == Format::Csv && maze.goals().empty(), "a maze with no goal",
           "one will be guessed when it is read");
    // With no outer wall, zeros and ones are a maze either way round.
    loseIf(format == Format::Csv && !maze.goals().empty() &&
               openBorderSquares(maze.terrain()).size() > 2 && !readsBack(written.bytes, maze),
           "which digit is the wall", "1 must be named as that when it is read");
    return written;
}

} // namespace turtlemaze
