#include "students/run/handout.hpp"

#include "formats/formats.hpp"
#include "formats/maze_text.hpp"
#include "loading/file_names.hpp"
#include "students/run/program.hpp"

#include <algorithm>
#include <optional>

namespace turtlemaze {

/// With every row at its full width, since the textbook's reader drops each line's last character.
static Handout inCourseFormat(const Maze& maze, Format format, bool showsGoals, bool showsCosts) {
    const Letters letters = lettersForFormat(format);
    Handout handout{.format = format, .showsGoals = showsGoals};
    std::optional<Maze> plain;
    if (maze.hasCosts() && (!showsCosts || maze.highestCost() > maxDigitCost)) {
        plain = maze.withoutCosts();
        handout.costs = Handout::None;
    }
    if (format == Format::Cecs)
        handout.bytes = fmt::format("{} {}\n", maze.rows(), maze.cols());
    for (int row = 0; row < maze.rows(); ++row)
        handout.bytes += rowText(plain ? *plain : maze, row, letters, showsGoals) + '\n';
    return handout;
}

static std::optional<Handout> usersFile(const Assignment& assignment) {
    if (!assignment.fileBytes || assignment.fileBytes->empty() || isNameOfSource(assignment.file))
        return std::nullopt;
    Handout handout{.format = assignment.format,
                    .name = fileNameOf(assignment.file),
                    .bytes = *assignment.fileBytes,
                    .costs = Handout::Unsure,
                    .isUsersFile = true,
                    .mayBeOtherMaze = !assignment.isFileMadeForIt};
    try {
        const MazeFile file = readMaze(handout.bytes);
        const Maze& maze = *assignment.maze;
        handout.mayBeOtherMaze &= file.maze->terrain() != maze.terrain() ||
                                  file.maze->start() != maze.start() ||
                                  file.maze->goals() != maze.goals();
        // What a letter costs is said apart from the grid, where a program may not look.
        const bool hasNumbers = file.maze->style().costLetters.empty() &&
                                (maze.highestCost() <= maxDigitCost || isForeign(file.format));
        if (hasNumbers && file.maze->costs() == maze.costs())
            handout.costs = Handout::All;
        if (const auto start = std::ranges::find(file.symbols, Role::Start, &SymbolUse::role);
            start != file.symbols.end())
            handout.start = start->name;
    } catch (const Error&) {
        return handout; // it is a maze only with the user's corrections
    }
    return handout;
}

bool isForeign(Format format) {
    return format != Format::Turtle && format != Format::Cecs;
}

std::string Handout::inWords() const {
    return isUsersFile              ? printable(name) + " as it is"
           : format == Format::Cecs ? "the CECS format"
                                    : "the turtle format";
}

Handout firstHandout(const Assignment& assignment) {
    const Maze& maze = *assignment.maze;
    return inCourseFormat(maze, assignment.format == Format::Cecs ? Format::Cecs : Format::Turtle,
                          !maze.style().unmarkedExits, true);
}

std::vector<Handout> laterHandouts(const Assignment& assignment) {
    std::vector<Handout> handouts = {firstHandout(assignment)};
    const auto add = [&](Handout handout) {
        if (std::ranges::none_of(handouts, [&](const Handout& earlier) {
                return earlier.bytes == handout.bytes &&
                       extensionOf(earlier.name) == extensionOf(handout.name);
            }))
            handouts.push_back(std::move(handout));
    };
    if (std::optional<Handout> own = usersFile(assignment))
        add(std::move(*own));
    // A program may know neither a digit as floor, nor a gap in the border as a goal.
    for (const Format format : {Format::Cecs, Format::Turtle})
        add(inCourseFormat(*assignment.maze, format, true, assignment.method.search->weighsCosts));
    handouts.erase(handouts.begin());
    return handouts;
}

Handout handoutLike(const Handout& earlier, const Assignment& assignment) {
    std::optional<Handout> handout = earlier.isUsersFile ? usersFile(assignment) : std::nullopt;
    if (!handout)
        handout = inCourseFormat(*assignment.maze, earlier.format, earlier.showsGoals, true);
    handout->isKnownToBeRead = earlier.isKnownToBeRead;
    handout->route = earlier.route;
    handout->shareOfTime = earlier.shareOfTime;
    return std::move(*handout);
}

std::string rowsWithGoals(const Maze& maze, const Handout& handout) {
    return inCourseFormat(maze, Format::Turtle, true, handout.costs != Handout::None).bytes;
}

std::string tableOfCosts(const Maze& maze) {
    std::string table;
    for (int row = 0; row < maze.rows(); ++row, table.back() = '\n')
        for (int col = 0; col < maze.cols(); ++col) {
            const Point square = Point::at(row, col);
            table += std::to_string(maze.isWall(square) ? 0 : maze.costOf(square)) + ' ';
        }
    return table;
}

} // namespace turtlemaze
