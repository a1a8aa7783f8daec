#include "check/diagnosis.hpp"

#include "formats/maze_text.hpp"
#include "replay/prediction.hpp"
#include "replay/sentence.hpp"
#include "replay/step_row.hpp"
#include "support/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace turtlemaze {

namespace {

using SquareSet = Grid<std::uint8_t>;

SquareSet setOf(const Maze& maze, std::span<const Point> squares) {
    SquareSet set(maze.rows(), maze.cols());
    for (const Point square : squares)
        if (maze.contains(square))
            set[square] = 1;
    return set;
}

bool touchesSide(const SquareSet& set, Point square) {
    return set.neighboursThat(square, [](std::uint8_t isIn) { return isIn != 0; }) != 0;
}

bool touchesCorner(const SquareSet& set, Point square) {
    const auto isIn = [&](int down, int across) {
        return set[Point::at(square.row() + down, square.col() + across)] != 0;
    };
    return isIn(-1, -1) || isIn(-1, 1) || isIn(1, -1) || isIn(1, 1);
}

/// The part of the maze within `reach` of `centre`, with row numbers and with `signs` on it.
std::string pictureOf(const Maze& maze, Point centre, Offset reach,
                      const std::vector<std::pair<char, std::vector<Point>>>& signs) {
    const int left = std::clamp(centre.col() - reach.cols, 0, maze.cols() - 1);
    const int top = std::clamp(centre.row() - reach.rows, 0, maze.rows() - 1);
    std::string picture = fmt::format("      from column {}\n", left);
    for (int row = top; row < std::min(maze.rows(), top + 2 * reach.rows + 1); ++row) {
        std::string text = rowText(maze, row, turtleLetters, true);
        for (const auto& [sign, squares] : signs)
            for (const Point square : squares)
                if (square.row() == row && maze.contains(square))
                    text[square.col()] = sign;
        picture += fmt::format("{:5} {}\n", row, text.substr(left, 2 * reach.cols + 1));
    }
    return picture;
}

/// Why no search at all could visit `square` after `earlier`, if that is so.
std::string impossibility(const Maze& maze, const SquareSet& earlier, Point square) {
    const std::string name = toString(square);
    if (maze.isWall(square))
        return fmt::format("{} is {}: a step through a wall.", name,
                           maze.contains(square) ? "a wall" : "outside the maze");
    if (square == maze.start() || earlier[square] != 0 || touchesSide(earlier, square))
        return {};
    if (touchesCorner(earlier, square))
        return fmt::format("{} touches the squares so far only at a corner: a diagonal step.",
                           name);
    return fmt::format("{} is not next to any square so far: a jump, or a step through a wall.",
                       name);
}

std::string causeInList(const ListFit& fit, const Variant& closest) {
    const Maze& maze = closest.recording->maze();
    if (fit.agreed == fit.squares.size())
        return "It stops early: the search is not over.";
    const Point wrong = fit.squares[fit.agreed];
    const std::span agreed = std::span(fit.squares).first(fit.agreed);
    if (closest.goal &&
        (!fit.expected || std::find(agreed.begin(), agreed.end(), closest.goal) != agreed.end()))
        return "It goes on past the goal, where the search must stop.";
    SquareSet earlier = setOf(maze, agreed);
    earlier[maze.start()] = 1;
    if (maze.contains(wrong) && earlier[wrong] != 0)
        return fmt::format("It repeats {}, where no correct loop would.", toString(wrong));
    // The first wrong entry may look innocent, and a later one show the fault.
    for (const Point square : std::span(fit.squares).subspan(fit.agreed)) {
        if (const std::string cause = impossibility(maze, earlier, square); !cause.empty())
            return (square == wrong ? "" : "Later, ") + cause;
        earlier[square] = 1;
    }
    return fit.expected == closest.goal ? "It goes on past the goal, where the search must stop."
                                        : "";
}

std::string causeInMarks(const MarksFit& fit, const std::vector<Point>& marked,
                         const Variant& closest) {
    const Recording& recording = *closest.recording;
    const Maze& maze = recording.maze();
    if (marked.empty())
        return "The maze is printed with no marks on it.";
    // Grow from the start over the marks, to find one that no walk could have reached.
    SquareSet reached = setOf(maze, std::array{maze.start()});
    const SquareSet isMarked = setOf(maze, marked);
    for (std::vector<Point> edge = {maze.start()}; !edge.empty();) {
        const Point square = edge.back();
        edge.pop_back();
        for (const Direction direction : compassOrder)
            if (const Point next = square.neighbour(direction);
                !maze.isWall(next) && (isMarked[next] != 0 || maze.isGoal(next)) &&
                std::exchange(reached[next], 1) == 0)
                edge.push_back(next);
    }
    for (const bool onlyNear : {true, false})
        for (const Point square : marked)
            if (std::string cause = impossibility(maze, reached, square);
                !cause.empty() &&
                (!onlyNear || maze.isWall(square) || touchesCorner(reached, square)))
                return cause;

    const SquareSet onPath = setOf(maze, recording.trace().path);
    const auto isOffPath = [&](Point square) { return onPath[square] == 0; };
    const bool pathIsRight = fit.extra.empty() && std::ranges::all_of(fit.missing, isOffPath) &&
                             std::ranges::all_of(fit.mismarked, isOffPath);
    if (recording.search().isRecursive() && pathIsRight)
        return "The path is right, but its dead ends are not marked as dead ends.";
    if (pathIsRight && recording.trace().solved() && std::ranges::none_of(marked, isOffPath))
        return "Only the path is marked, where every explored square should be.";
    if (closest.goal &&
        std::none_of(compassOrder.begin(), compassOrder.end(), [&](Direction direction) {
            return isMarked[closest.goal->neighbour(direction)] != 0;
        }))
        return "It stops early: no mark reaches the goal.";
    if (fit.extra.empty() && fit.mismarked.empty())
        return "It stops early, or fails to mark some squares.";
    return closest.goal && fit.missing.empty() && fit.mismarked.empty()
               ? "It goes on past the goal, where the search must stop."
               : "";
}

std::string describeClosest(const Variant& closest, const Method& asked) {
    return closest.changes == 0
               ? fmt::format("{} with {}", asked.search->label, describeRules(asked))
               : fmt::format("{} with {}", asked.search->label, closest.describe(asked.rules));
}

std::string listSome(const std::vector<Point>& squares, std::string_view what) {
    constexpr std::size_t most = 6;
    std::vector<std::string> names;
    for (std::size_t i = 0; i < std::min(most, squares.size()); ++i)
        names.push_back(toString(squares[i]));
    if (squares.size() > most)
        names.push_back(grouped(squares.size() - most) + " more");
    return names.empty() ? "" : fmt::format(" {}: {}.", what, listed(names));
}

} // namespace

Report diagnoseList(const ListFit& fit, const Variant& closest, const Method& asked,
                    const std::string& knownCause) {
    const Recording& recording = *closest.recording;
    const Maze& maze = recording.maze();
    Report report{.verdict = Verdict::Wrong,
                  .method = recording.method(),
                  .firstWrongStep = fit.agreed + 1,
                  .isList = true};
    SquareSet seen(maze.rows(), maze.cols());
    for (std::size_t i = fit.leavesOutStart && fit.agreed > 0 ? 0 : 1; i <= fit.agreed; ++i)
        if (const Point square = i == 0 ? maze.start() : fit.squares[i - 1];
            !maze.isWall(square) && std::exchange(seen[square], 1) == 0)
            report.agreed.push_back(square);
    if (fit.agreed < fit.squares.size())
        report.differences = {fit.squares[fit.agreed]};

    // Stand where the reference is about to do what the student did not.
    const bool listsPushes = closest.showsPushes;
    Board board(closest.recording);
    board.seek(recording.stepWhenExplored(report.agreed.size()));
    if (listsPushes && fit.expected) {
        for (board.seek(0); !board.isAtEnd() && !board.state().marks[*fit.expected].has(
                                                    Mark::Waiting | Mark::Explored);)
            board.seek(board.step() + 1);
        board.seek(board.step() - (board.step() > 0 ? 1 : 0));
    }

    std::string& words = report.explanation;
    words =
        report.differences.empty()
            ? fmt::format("The list ends after {}", counted(fit.agreed, "entry", "entries"))
            : fmt::format("Entry {} is {}", fit.agreed + 1, toString(report.differences.front()));
    words += fit.expected ? fmt::format(", but {} was expected next.", toString(*fit.expected))
                          : ", but the search was over.";
    if (const std::string cause = knownCause.empty() ? causeInList(fit, closest) : knownCause;
        !cause.empty())
        words += ' ' + cause;
    const bool hasNext = board.state().explored < recording.trace().expanded() ||
                         (recording.trace().solved() && !board.state().foundGoal);
    if (fit.agreed == 0) {
        words += " Every search begins on the start.";
    } else if (fit.expected && !listsPushes && hasNext && nextExplored(board) == fit.expected) {
        if (recording.search().structure == Structure::None)
            board.seek(recording.stepOfVisit(report.agreed.size() + 1) - 1);
        words += ' ' + whyNext(board);
    } else if (fit.expected && (listsPushes || closest.testsGoalOnPush)) {
        words += fmt::format(" {} is the next square to be pushed.", toString(*fit.expected));
    }
    const std::string contents = rowFor(board, 8).contents;
    words +=
        fmt::format(" The {} then holds, next out first: {}.", nameOf(recording.search().structure),
                    contents.empty() ? "nothing" : contents);
    if (fit.agreed > 0)
        words += fmt::format(" Until then it follows {}{}.", describeClosest(closest, asked),
                             fit.harmless.empty() ? "" : " and " + listed(fit.harmless));

    const std::vector<Point> expected =
        fit.expected ? std::vector{*fit.expected} : std::vector<Point>();
    const Point centre = !expected.empty()       ? expected.front()
                         : report.agreed.empty() ? maze.start()
                                                 : report.agreed.back();
    report.picture = pictureOf(maze, centre, {4, 10},
                               {{'.', report.agreed}, {'?', expected}, {'!', report.differences}}) +
                     "      . visited   ? expected   ! printed instead\n";
    return report;
}

Report diagnoseMarks(const Grid<Printed>& printed, const Variant& closest, const Method& asked,
                     const std::string& knownCause) {
    const Maze& maze = closest.recording->maze();
    const MarksFit fit = fitMarks(printed, closest);
    Report report{.verdict = Verdict::Wrong, .method = closest.recording->method()};
    for (int row = 0; row < maze.rows(); ++row)
        for (int col = 0; col < maze.cols(); ++col)
            if (printed[Point::at(row, col)] > Printed::Letter)
                report.agreed.push_back(Point::at(row, col));
    for (const std::vector<Point>* squares : {&fit.extra, &fit.missing, &fit.mismarked})
        report.differences.insert(report.differences.end(), squares->begin(), squares->end());

    const std::string cause =
        knownCause.empty() ? causeInMarks(fit, report.agreed, closest) : knownCause;
    report.explanation = fmt::format(
        "{}{}It differs in {} from the closest correct search, {}.{}{}{}", cause,
        cause.empty() ? "" : " ", counted(fit.differences(), "square"),
        describeClosest(closest, asked), listSome(fit.extra, "Marked but never explored"),
        listSome(fit.missing, "Not marked"), listSome(fit.mismarked, "With the wrong mark"));
    const bool fitsWhole = maze.rows() <= 45 && maze.cols() <= 101;
    report.picture =
        pictureOf(
            maze,
            fitsWhole || report.differences.empty() ? Point(0, 0) : report.differences.front(),
            fitsWhole ? Offset{22, 50} : Offset{8, 30},
            {{'.', report.agreed}, {'!', fit.extra}, {'?', fit.missing}, {'~', fit.mismarked}}) +
        "      . right   ! should not be marked   ? should be marked   ~ wrong mark\n";
    return report;
}

} // namespace turtlemaze
