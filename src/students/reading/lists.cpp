#include "students/reading/loops.hpp"
#include "students/reading/readers.hpp"
#include "students/reading/squares.hpp"
#include "students/reading/statements.hpp"

namespace turtlemaze {

namespace {

constexpr std::size_t mostRuns = 24;
constexpr std::size_t mostLists = 400;

struct Spelling {
    int origin;
    bool isXFirst;
    std::optional<int> bottomRow; ///< if y counts upwards from it

    Point operator()(Point pair) const {
        const Point square = Point::at(pair.row() - origin, pair.col() - origin);
        const Point turned = isXFirst ? transposed(square) : square;
        return bottomRow ? Point::at(*bottomRow - turned.row(), turned.col()) : turned;
    }
};

/// The commonest first.
std::array<Spelling, 6> spellingsFor(const Maze& maze) {
    const int bottom = maze.rows() - 1;
    return {{{0, false}, {0, true}, {1, false}, {1, true}, {0, true, bottom}, {1, true, bottom}}};
}

/// How much the beginning of a list looks like a search of the maze.
struct Likeness {
    Likeness(const Maze& maze, std::span<const Point> pairs, Spelling spelling) {
        constexpr std::size_t enoughToTell = 120;
        std::vector<Point> squares;
        for (const Point pair : pairs.first(std::min(pairs.size(), enoughToTell)))
            squares.push_back(spelling(pair));
        const auto share = 1 / static_cast<double>(squares.size());
        for (auto square = squares.begin(); square != squares.end(); ++square) {
            int nearest = square == squares.begin() ? 1 : maxSide;
            for (auto earlier = squares.begin(); earlier != square; ++earlier)
                nearest = std::min(nearest, manhattanDistance(*earlier, *square));
            different += nearest > 0 ? 1 : 0;
            open += maze.isWall(*square) ? 0 : share;
            connected += nearest <= 2 ? share : 0;
            earlyJumps += nearest > 2 && square - squares.begin() < 12 ? 1 : 0;
        }
        // A few lines of the same form, with the size or the goal, may come first.
        const std::span opening =
            std::span(squares).first(std::min<std::size_t>(squares.size(), 4));
        const Point first = squares.front();
        anchor = std::ranges::count(opening, maze.start()) > 0 || maze.isGoal(first)          ? 1
                 : !maze.isWall(first) && (isNearStart(maze, first) || goalNear(maze, first)) ? 0.7
                                                                                              : 0;
    }

    double score() const { return anchor + 2 * open; }

    double anchor = 0; ///< 1 if it begins on the start or a goal, and less beside one
    double open = 0;   ///< the share of entries that are not wall
    double connected = 0;
    std::size_t different = 0;
    int earlyJumps = 0;
};

/// Whether one number of each pair only counts the lines.
bool countsLines(const Statement& statement) {
    const std::vector<Point>& pairs = statement.pairs;
    std::size_t rowRises = 0;
    std::size_t colRises = 0;
    const std::size_t sample = std::min<std::size_t>(pairs.size(), 200);
    for (std::size_t i = 1; i < sample; ++i) {
        rowRises += pairs[i].row() == pairs[i - 1].row() + 1 ? 1 : 0;
        colRises += pairs[i].col() == pairs[i - 1].col() + 1 ? 1 : 0;
    }
    return statement.wasChosen && sample > 8 && std::max(rowRises, colRises) * 10 >= sample * 9 - 9;
}

/// Whether it is a menu such as "Maze 1: 1", "Maze 2: 2".
bool numbersChoices(const Statement& statement, const Maze& maze) {
    const std::vector<Point>& pairs = statement.pairs;
    return pairs.size() > 1 && pairs[0] == Point::at(1, 1) && pairs[1] == Point::at(2, 2) &&
           !areOneMoveApart(maze, pairs[0], pairs[1]) &&
           std::ranges::all_of(pairs, [](Point pair) { return pair.row() == pair.col(); });
}

/// Whether dots stand for some of the squares at `place`, so that a gap there is no jump.
bool isAbridged(const Transcript& text, const Place& place) {
    constexpr std::size_t mostLines = 200;
    for (std::size_t index = place.firstLine - 1;
         index < std::min(place.lastLine, place.firstLine + mostLines); ++index) {
        const std::string_view line = text[index];
        const std::size_t dots = line.find("...", line.find_first_of(")]"));
        if (trimmed(line) == "..." || line.find_first_of("([", dots) != std::string_view::npos)
            return true;
    }
    return false;
}

/// Cuts what one statement printed into its runs, and adds a list for each.
class RunCutter {
public:
    RunCutter(const Transcript& text, const Sections& sections, const Maze& maze,
              const SquareSet& nearGoal, Statement statement, std::size_t number)
        : m_text(text), m_sections(sections), m_maze(maze), m_nearGoal(nearGoal),
          m_topic(statement.topic), m_pairs(std::move(statement.pairs)),
          m_lines(std::make_shared<std::vector<std::uint32_t>>(std::move(statement.lines))),
          m_number(number) {}

    void addTo(StudentOutput& output) {
        // Lines that count their steps all differ, and only their squares repeat.
        if (!output.endless && m_topic != Topic::Aside)
            if (const std::optional<Loop> loop = loopIn<Point>(m_pairs, 50, 200))
                output.endless = {placeOf(loop->start, m_pairs.size() - 1), loop->rounds,
                                  m_text.quote(lineOf(loop->start) - 1)};
        const auto spellings = spellingsFor(m_maze);
        std::vector<Likeness> likenesses;
        for (const Spelling spelling : spellings)
            likenesses.emplace_back(m_maze, m_pairs, spelling);
        const auto best = std::ranges::max_element(likenesses, {}, &Likeness::score);
        for (std::size_t i = 0; i < spellings.size(); ++i) {
            const bool isBest = &likenesses[i] == &*best;
            if (!isBest && likenesses[i].anchor == 0 && likenesses[i].open < 0.9)
                continue;
            m_spelling = spellings[i];
            const std::vector<Stretch> stretches = runs();
            for (const auto& [begin, end] : stretches)
                add(withoutPreamble(begin, end), end, isBest, output);
            if (const std::optional<Stretch> rounds = roundsAmong(stretches); rounds && isBest)
                add(rounds->first, rounds->second, false, output);
        }
    }

private:
    using Stretch = std::pair<std::size_t, std::size_t>; ///< of entries, without the second

    Point at(std::size_t index) const { return m_spelling(m_pairs[index]); }
    std::size_t lineOf(std::size_t index) const { return (*m_lines)[index]; }
    Place placeOf(std::size_t first, std::size_t last) const {
        return m_sections.placeOf(lineOf(first), lineOf(last));
    }

    /// How the run that is being read has gone so far.
    struct Run {
        std::size_t begin = 0;
        bool hasGaps = false; ///< other lines among its own
        bool wasNearStart = false;
        bool wasNearGoal = false;
    };

    // A search comes back to its start too, so a new run needs some other sign as well.
    bool beginsAnotherRun(const Run& run, std::size_t index) const {
        const Point square = at(index);
        const bool followsGap = lineOf(index) > lineOf(index - 1) + 1;
        const bool isOver = run.wasNearStart && run.wasNearGoal;
        // The first run may have left the start out.
        const bool isAgain = square == at(run.begin) || (isOver && square == m_maze.start());
        if (lineOf(index) == lineOf(index - 1))
            return false;
        const bool beginsRow = index + 1 < m_pairs.size() && lineOf(index + 1) == lineOf(index);
        // Some plan their way anew after each step.
        if (beginsRow && isOver && m_maze.isGoal(at(index - 1)) && topicAt(index) == Topic::Path)
            return true;
        if (!isAgain && !followsGap)
            return false;
        if (isAgain && (beginsRow || (isOver && isEnd(m_maze, at(index - 1)) &&
                                      index - run.begin > 2 && at(index - 1) != square)))
            return true;
        if (!followsGap || !(isNearStart(m_maze, square) || holds(m_nearGoal, square)))
            return false;
        if (placeOf(index, index).section != placeOf(index - 1, index - 1).section)
            return true;
        const bool isBlock = !run.hasGaps && index - run.begin > 2;
        const bool isHeaded = m_topic == Topic::Unsaid && index + 1 < m_pairs.size() &&
                              topicAbove(m_text, lineOf(index)) == Topic::Path;
        return (isOver || isBlock) && (isAgain || isHeaded);
    }

    std::vector<Stretch> runs() const {
        std::vector<Stretch> found;
        Run run;
        for (std::size_t index = 0; index < m_pairs.size(); ++index) {
            if (index > 0 && beginsAnotherRun(run, index)) {
                keepFewOf(found, {run.begin, index}, mostRuns);
                run = {index};
            }
            run.hasGaps |= index > run.begin && lineOf(index) > lineOf(index - 1) + 1;
            run.wasNearStart = run.wasNearStart || isNearStart(m_maze, at(index));
            run.wasNearGoal = run.wasNearGoal || holds(m_nearGoal, at(index));
        }
        found.emplace_back(run.begin, m_pairs.size());
        return found;
    }

    /// Runs that begin anew without having reached a goal may be the rounds of one search.
    std::optional<Stretch> roundsAmong(const std::vector<Stretch>& runs) const {
        const auto last = std::ranges::find_if(runs.begin(), runs.end() - 1, [&](Stretch run) {
            return std::ranges::any_of(
                std::span(m_pairs).subspan(run.first, run.second - run.first),
                [&](Point pair) { return m_maze.isGoal(m_spelling(pair)); });
        });
        if (last == runs.begin() ||
            placeOf(0, 0).section != placeOf(last->first, last->first).section)
            return std::nullopt;
        return Stretch{0, last->second};
    }

    /// Passes over a size, a start and a goal that are printed like the squares after them.
    std::size_t withoutPreamble(std::size_t begin, std::size_t end) const {
        const auto isPreamble = [&](std::size_t index) {
            const bool isSize = m_pairs[index] == Point::at(m_maze.rows(), m_maze.cols()) ||
                                m_pairs[index] == Point(m_maze.rows(), m_maze.cols());
            return (isSize || isEnd(m_maze, at(index))) &&
                   manhattanDistance(at(index), at(index + 1)) > 1;
        };
        std::size_t first = begin;
        while (first + 1 < end && first < begin + 3 && isPreamble(first))
            ++first;
        return isNearStart(m_maze, at(first)) ? first : begin;
    }

    Topic topicAt(std::size_t index) const {
        if (m_topic != Topic::Unsaid)
            return m_topic;
        const Topic own = topicOf(m_text[lineOf(index) - 1]);
        return own == Topic::Path || own == Topic::Visits ? own : topicAbove(m_text, lineOf(index));
    }

    void add(std::size_t begin, std::size_t end, bool isBestSpelling, StudentOutput& output) const {
        const Likeness likeness(m_maze, std::span(m_pairs).subspan(begin, end - begin), m_spelling);
        SquareList list{.place = placeOf(begin, end - 1),
                        .topic = topicAt(begin),
                        .statement = m_number,
                        .statementLines = m_lines,
                        .firstOfStatement = begin};
        list.squares.reserve(end - begin);
        for (std::size_t index = begin; index < end; ++index)
            list.squares.push_back(at(index));
        if (m_spelling.isXFirst)
            list.harmless.emplace_back("prints x before y");
        if (m_spelling.origin == 1)
            list.harmless.emplace_back("counts from 1");
        if (m_spelling.bottomRow)
            list.harmless.emplace_back("counts y upwards");
        list.loop = loopInSquares(list.squares);
        const bool isSearch =
            likeness.anchor > 0 ? (likeness.different >= 3 || list.loop) && likeness.connected > 0.6
                                : likeness.different >= 5 && likeness.connected > 0.8;
        // A program prints a few other lines for each square, or a maze; chance pairs lie far
        // apart.
        const bool isClose = list.place.lastLine - list.place.firstLine <
                             list.squares.size() * (2 * m_maze.rows() + 30);
        list.isFirm = isBestSpelling && isClose && list.topic != Topic::Aside && isSearch &&
                      likeness.earlyJumps < 4;
        const bool isBraced = m_text[list.place.firstLine - 1].find("{(") != std::string_view::npos;
        if ((likeness.open > 0.99 || (isBraced && isBestSpelling)) && likeness.different >= 4)
            addAsSet(list, isBraced, isBestSpelling, output);
        list.isFirm = list.isFirm && !isBraced && !isAbridged(m_text, list.place);
        const bool isLongEnough = list.squares.size() >= 3 || list.topic != Topic::Aside;
        if (list.isFirm || (likeness.anchor > 0 && isLongEnough))
            keepFewOf(output.lists, std::move(list), mostLists);
    }

    /// A set of squares comes in no order, or sorted. It says what a marked maze would.
    void addAsSet(const SquareList& list, bool isBraced, bool isBestSpelling,
                  StudentOutput& output) const {
        const bool isSorted = std::ranges::is_sorted(list.squares, readsBefore);
        const bool hasOrder =
            isNearStart(m_maze, list.squares.front()) || isNearStart(m_maze, list.squares.back());
        if (list.squares.size() > m_maze.terrain().area() || (hasOrder && !isBraced && !isSorted))
            return;
        Shading shading{setOf(m_maze, list.squares), 1};
        forEachSquare(m_maze, [&](Point square) {
            shading.count += shading.marks[square] != 0 && !isEnd(m_maze, square) ? 1 : 0;
        });
        if (!touches(m_maze, shading.marks, m_maze.start()))
            return;
        MarkedGrid grid{list.place,
                        {std::move(shading)},
                        false,
                        isBraced && isBestSpelling && list.topic == Topic::Visits,
                        list.harmless};
        grid.harmless.emplace_back("lists a set of squares, which has no order");
        if (output.grids.size() < mostLists)
            output.grids.push_back(std::move(grid));
    }

    const Transcript& m_text;
    const Sections& m_sections;
    const Maze& m_maze;
    const SquareSet& m_nearGoal;
    Topic m_topic;
    std::vector<Point> m_pairs;
    std::shared_ptr<const std::vector<std::uint32_t>> m_lines;
    std::size_t m_number;
    Spelling m_spelling{};
};

} // namespace

void readLists(const Transcript& text, const Sections& sections, const Maze& maze,
               StudentOutput& output) {
    std::vector<Statement> statements = statementsIn(text);
    SquareSet nearGoal(maze.rows(), maze.cols());
    forEachSquare(maze, [&](Point square) { nearGoal[square] = goalNear(maze, square) ? 1 : 0; });
    // The longest come last, and so are kept whatever else there is.
    std::ranges::stable_sort(statements, {}, [](const Statement& one) { return one.pairs.size(); });
    for (std::size_t number = 0; number < statements.size(); ++number)
        if (!countsLines(statements[number]) && !numbersChoices(statements[number], maze))
            RunCutter(text, sections, maze, nearGoal, std::move(statements[number]), number)
                .addTo(output);
}

} // namespace turtlemaze
