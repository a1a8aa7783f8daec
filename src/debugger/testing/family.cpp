#include "debugger/testing/family.hpp"

#include "formats/writers.hpp"
#include "students/run/handout.hpp"
#include "support/decoding.hpp"
#include "trace/text_lines.hpp"

#include <algorithm>
#include <map>

namespace turtlemaze {

namespace {

/// A grid with a symbol for each square.
struct Spelling {
    std::map<Role, std::string> symbols;
    std::string separator;
    std::string_view header; ///< a format for the rows and the columns

    std::string operator()(const Maze& maze) const {
        std::string text = fmt::format(fmt::runtime(header), maze.rows(), maze.cols());
        for (int row = 0; row < maze.rows(); ++row, text += '\n') {
            for (int col = 0; col < maze.cols(); ++col) {
                const Point square = Point::at(row, col);
                const auto own = symbols.find(maze.isWall(square)      ? Role::Wall
                                              : square == maze.start() ? Role::Start
                                              : maze.isGoal(square)    ? Role::Goal
                                                                       : Role::Floor);
                text += (col > 0 ? separator : "") +
                        (own != symbols.end() ? own->second : symbols.at(Role::Floor));
            }
        }
        return text;
    }
};

std::vector<std::string> linesWithText(std::string_view text) {
    std::vector<std::string> lines;
    forEachLine(text, [&](const TraceLine& line) { lines.emplace_back(line.rest()); });
    return lines;
}

/// The example's lines, with its commonest wall in the place of any other.
std::vector<std::string> plainLinesOf(const Example& example, const Spelling& spelling) {
    std::string text = asPlainUtf8(example.bytes);
    for (const SymbolUse& symbol : example.file.symbols)
        if (const std::string& usual = spelling.symbols.at(symbol.role);
            symbol.role == Role::Wall && symbol.name.size() == 1 && usual.size() == 1)
            std::ranges::replace(text, symbol.name[0], usual[0]);
    return linesWithText(text);
}

/// The spelling that gives the example's own text for its maze, if one does.
std::optional<Spelling> spellingOf(const Example& example) {
    Spelling spelling;
    for (const SymbolUse& symbol : example.file.symbols)
        spelling.symbols.emplace(symbol.role, symbol.name);
    if (example.file.format == Format::Picture || !spelling.symbols.contains(Role::Floor) ||
        !spelling.symbols.contains(Role::Wall))
        return std::nullopt;
    const std::vector<std::string> wanted = plainLinesOf(example, spelling);
    for (const char* separator : {"", " ", ",", ", ", "\t", ";"}) {
        for (const char* header : {"", "{0} {1}\n", "{1} {0}\n", "{0}\n{1}\n", "{0},{1}\n"}) {
            spelling.separator = separator;
            spelling.header = header;
            if (linesWithText(spelling(*example.file.maze)) == wanted)
                return spelling;
        }
    }
    return std::nullopt;
}

Maze withoutBorder(const Maze& maze) {
    const auto inward = [](Point square) { return square.neighbour(Direction::NorthWest); };
    Grid<Terrain> terrain(maze.rows() - 2, maze.cols() - 2);
    Grid<SquareCost> costs(terrain.rows(), terrain.cols(), 1);
    for (int row = 1; row < maze.rows() - 1; ++row) {
        for (int col = 1; col < maze.cols() - 1; ++col) {
            const Point square = Point::at(row, col);
            terrain[inward(square)] = maze.terrain()[square];
            costs[inward(square)] = static_cast<SquareCost>(maze.costOf(square));
        }
    }
    return {std::move(terrain),
            inward(maze.start()),
            {inward(maze.goals().front())},
            {},
            std::move(costs)};
}

std::optional<Maze> withExit(const Maze& maze) {
    Grid<Terrain> terrain = maze.terrain();
    for (const Direction way :
         {Direction::East, Direction::South, Direction::West, Direction::North}) {
        const Point gap = maze.goals().front().neighbour(way);
        if (!maze.contains(gap.neighbour(way))) {
            terrain[gap] = Terrain::Floor;
            return Maze(std::move(terrain), maze.start(), {gap}, {.unmarkedExits = true},
                        maze.costs());
        }
    }
    return std::nullopt;
}

std::pair<std::size_t, std::size_t> digitsOfSize(const Maze& maze) {
    return {std::to_string(maze.rows()).size(), std::to_string(maze.cols()).size()};
}

} // namespace

Family::Family(const Example& example)
    : m_format(example.file.format), m_floor(example.file.floor) {
    const Maze& maze = *example.file.maze;
    const std::vector<Point> gaps = openBorderSquares(maze.terrain());
    m_isWalled = std::ssize(gaps) <= std::max(2, (maze.rows() + maze.cols()) / 4);
    m_hasExits = m_isWalled && maze.style().unmarkedExits && !isForeign(m_format);
    if (m_format == Format::Cecs) {
        m_name = example.name;
        m_digits = digitsOfSize(maze);
    }
    if (!isForeign(m_format))
        return;
    const std::optional<Spelling> spelling = spellingOf(example);
    const int inset = m_isWalled ? 1 : 0;
    m_hasFixedEnds = spelling && !(spelling->symbols.contains(Role::Start) &&
                                   spelling->symbols.contains(Role::Goal));
    const bool hasCorners =
        maze.start() == Point::at(inset, inset) &&
        maze.goals() == std::vector{Point::at(maze.rows() - 1 - inset, maze.cols() - 1 - inset)};
    if (spelling && (!m_hasFixedEnds || hasCorners)) {
        m_write = *spelling;
        m_symbols = spelling->symbols;
        m_name = example.name;
    } else {
        *this = {};
        m_isLikeExample = false;
    }
}

std::optional<Maze> Family::adopt(const Maze& walled) const {
    const std::optional<Maze> maze = !m_isWalled  ? withoutBorder(walled)
                                     : m_hasExits ? withExit(walled)
                                                  : walled;
    return maze && holds(*maze) ? maze : std::nullopt;
}

bool Family::hasOtherDigits(const Maze& maze) const {
    // No maze of a test has three digits.
    return m_digits && std::max(m_digits->first, m_digits->second) < 3 &&
           digitsOfSize(maze) != m_digits;
}

bool Family::holds(const Maze& maze) const {
    if (m_keepsDigits && hasOtherDigits(maze))
        return false;
    const int inset = m_isWalled ? 1 : 0;
    if (m_hasFixedEnds &&
        (maze.start() != Point::at(inset, inset) ||
         maze.goals().front() != Point::at(maze.rows() - 1 - inset, maze.cols() - 1 - inset)))
        return false;
    // A single row could be taken for something else, by a program as by our reader.
    return !maze.isGoal(maze.start()) && std::min(maze.rows(), maze.cols()) > 1 &&
           (!m_isWalled || openBorderSquares(maze.terrain()) ==
                               (m_hasExits ? maze.goals() : std::vector<Point>()));
}

std::string Family::textOf(const Maze& maze) const {
    return m_write ? m_write(maze) : writeMaze(maze, m_format).bytes;
}

ReadOptions Family::optionsToRead(const Maze& maze) const {
    ReadOptions options;
    const std::string text = textOf(maze);
    for (const Role role : {Role::Wall, Role::Floor})
        if (m_write && text.find(m_symbols.at(role)) != std::string::npos)
            options.roles[m_symbols.at(role)] = role;
    if (m_hasFixedEnds) {
        options.start = maze.start();
        options.goals = maze.goals();
    }
    return options;
}

Assignment Family::assignmentOn(Maze maze, const Method& method) const {
    Assignment assignment{m_name, std::make_shared<const Maze>(std::move(maze)), method,
                          m_write ? m_floor : " ", m_format};
    if (m_write) {
        assignment.file = m_name;
        assignment.isFileMadeForIt = true;
        assignment.fileBytes = std::make_shared<const std::string>(m_write(*assignment.maze));
    }
    return assignment;
}

} // namespace turtlemaze
