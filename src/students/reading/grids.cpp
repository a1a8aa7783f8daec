#include "students/reading/readers.hpp"
#include "students/reading/shadings.hpp"

namespace turtlemaze {

namespace {

constexpr std::size_t mostInAStep = 4; // squares that change between the frames of an animation

/// Gathers marked mazes, and of an animation keeps only the frames that could be its result.
class GridGatherer {
public:
    explicit GridGatherer(const Maze& maze)
        : m_maze(maze),
          m_most(std::clamp<std::size_t>(mostSquaresKept / maze.terrain().area(), 6, 100)) {}

    void add(MarkedGrid grid) {
        const Change change = m_grids.empty() ? Change::Other : changeTo(grid);
        m_growths = change == Change::Grows ? m_growths + 1 : 0;
        // Two that are nearly alike may be two searches. Three are the frames of one.
        if (m_growths >= 2)
            m_grids.resize(m_grids.size() - (m_growths == 2 ? 2 : 1));
        if (change == Change::Shrinks)
            m_grids.back().isFirm = grid.isFirm = false;
        keepFewOf(m_grids, std::move(grid), m_most);
    }

    std::vector<MarkedGrid> finish() { return std::move(m_grids); }

private:
    static constexpr std::size_t mostSquaresKept = 4'000'000;
    enum class Change { Grows, Shrinks, Other };

    Change changeTo(const MarkedGrid& next) const {
        const Grid<std::uint8_t>& before = m_grids.back().shadings.front().marks;
        const Grid<std::uint8_t>& after = next.shadings.front().marks;
        std::size_t gained = 0;
        std::size_t lost = 0;
        forEachSquare(m_maze, [&](Point square) {
            gained += before[square] == 0 && after[square] != 0 ? 1 : 0;
            lost += before[square] != 0 && after[square] == 0 && !isEnd(m_maze, square) ? 1 : 0;
        });
        if (gained + lost > mostInAStep || next.place.section != m_grids.back().place.section)
            return Change::Other;
        return lost == 0 ? Change::Grows : gained == 0 ? Change::Shrinks : Change::Other;
    }

    const Maze& m_maze;
    std::size_t m_most;
    std::vector<MarkedGrid> m_grids;
    std::size_t m_growths = 0;
};

/// Finds each copy of the maze. One that has lost walls may be a whole one, read a line too early.
class CopyFinder {
public:
    CopyFinder(const Maze& maze, const Transcript& text)
        : m_text(text), m_rows(maze.rows()), m_whole(maze, CellFinder::Whole),
          m_below(maze, CellFinder::MostlyWholeBelow), m_above(maze, CellFinder::MostlyWholeAbove) {
    }

    std::optional<PrintedCells> at(std::size_t top) const {
        constexpr std::size_t mostLookedAtTwice = 20'000;
        std::optional<PrintedCells> printed = m_below.at(m_text, top);
        if (!printed && top < mostLookedAtTwice)
            printed = m_above.at(m_text, top);
        if (!printed || printed->hasAllWalls)
            return printed;
        for (std::size_t later = top; later < std::min(m_text.size(), top + m_rows); ++later)
            if (std::optional<PrintedCells> whole = m_whole.at(m_text, later))
                return later == top ? whole : std::nullopt;
        return printed;
    }

private:
    const Transcript& m_text;
    std::size_t m_rows;
    CellFinder m_whole;
    CellFinder m_below;
    CellFinder m_above;
};

/// Frames that show one marker moving tell a walk, as a list would.
class WalkGatherer {
public:
    explicit WalkGatherer(StudentOutput& output) : m_output(output) {}

    void add(Point square, const Place& place) {
        if (place.section != m_walk.place.section)
            finish();
        if (m_walk.squares.empty())
            m_walk.place = place;
        m_walk.place.lastLine = place.lastLine;
        if (m_walk.squares.empty() || m_walk.squares.back() != square)
            m_walk.squares.push_back(square);
    }

    void finish() {
        // It may be a person's walk at the menu, so it is never held against the program.
        if (m_walk.squares.size() >= 3)
            keepFewOf(m_output.lists, std::move(m_walk), 24);
        m_walk = {.statement = SquareList::OfFrames};
    }

private:
    StudentOutput& m_output;
    SquareList m_walk{.statement = SquareList::OfFrames};
};

/// The symbol that a few squares lost between two frames, if most open squares still show it.
std::optional<Cell> floorBetween(const Maze& maze, const PrintedCells& before,
                                 const PrintedCells& after) {
    std::vector<Cell> lost;
    forEachSquare(maze, [&](Point square) {
        if (!maze.isWall(square) && before.cells[square] != after.cells[square])
            lost.push_back(before.cells[square]);
    });
    if (lost.empty() || lost.size() > mostInAStep || lost.back() == before.wall)
        return std::nullopt;
    std::size_t left = 0;
    forEachSquare(maze, [&](Point square) { left += after.cells[square] == lost.back() ? 1 : 0; });
    return left * 2 > maze.openSquares() ? std::optional(lost.back()) : std::nullopt;
}

} // namespace

void readGrids(Transcript& text, const Sections& sections, const Maze& maze, std::string_view floor,
               StudentOutput& output) {
    const CopyFinder finder(maze, text);
    WalkGatherer walks(output);
    GridGatherer gatherer(maze);
    Cell ownFloor = floor == " " ? 0 : text.alphabet().symbolFor(floor);
    // The first maze, if all its floor has one symbol, is an echo unless nothing else is printed.
    std::optional<MarkedGrid> perhapsEcho;
    std::vector<MarkedGrid> perhapsLists;
    bool isFirst = true;
    std::optional<PrintedCells> firstFrame;
    std::size_t frames = 0;
    for (std::size_t top = 0; top < text.size(); ++top) {
        const std::optional<PrintedCells> printed = finder.at(top);
        if (!printed)
            continue;
        if (++frames == 1)
            firstFrame = printed;
        else if (frames == 2)
            ownFloor = floorBetween(maze, *firstFrame, *printed).value_or(ownFloor);
        const ShadingFinder shadings(maze, *printed, ownFloor);
        const bool isEcho = shadings.isEcho();
        MarkedGrid grid{sections.placeOf(top + 1, printed->lastLine + 1),
                        isEcho ? std::vector<Shading>() : shadings.shadings()};
        grid.numbers = shadings.numbers();
        const std::optional<Point> marker = shadings.loneMarker();
        if (!isEcho && !marker && grid.shadings.empty() && !printed->hasAllWalls)
            continue;
        if (printed->mayBeSquares) { // so its lines are left for the reader of lists
            grid.isFirm = false;
            if (!grid.shadings.empty())
                keepFewOf(perhapsLists, std::move(grid), 24);
            continue;
        }
        for (; top < printed->lastLine; ++top)
            text.take(top);
        text.take(top);
        if (marker)
            walks.add(*marker, grid.place);
        if (std::vector<Point> order = shadings.inNumberedOrder(); !order.empty()) {
            keepFewOf(output.lists,
                      {.place = grid.place,
                       .squares = std::move(order),
                       .isFirm = true,
                       .statement = SquareList::OfNumbersInGrid},
                      24);
            continue;
        }
        if (!isEcho && grid.shadings.empty())
            continue;
        output.hasEcho |= isEcho;
        const std::optional<Cell> only = shadings.onlySymbol();
        if (!isEcho) {
            const Shading& likeliest = grid.shadings.front();
            grid.coversStart = likeliest.marks[maze.start()] != 0;
            grid.isFirm = likeliest.isFirm && likeliest.count >= 3;
        }
        if (std::exchange(isFirst, false) && only && !shadings.coversCosts()) {
            ownFloor = *only;
            // An unsolved maze is shown in 0 or _, and often in 1 or with no letter for its goal.
            const bool isFloor = *only == '0' || *only == '_';
            grid.isFirm = grid.isFirm && only != '1' && !maze.goals().empty() &&
                          printed->cells[maze.goals().front()] != only;
            output.hasEcho |= isFloor;
            if (!isEcho && !isFloor)
                perhapsEcho = std::move(grid);
        } else if (!isEcho) {
            gatherer.add(std::move(grid));
        }
    }
    walks.finish();
    output.grids = gatherer.finish();
    std::ranges::move(perhapsLists, std::back_inserter(output.grids));
    if (perhapsEcho) {
        perhapsEcho->mayBeEcho = true;
        output.grids.insert(output.grids.begin(), std::move(*perhapsEcho));
    }
}

} // namespace turtlemaze
