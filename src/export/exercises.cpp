#include "export/worksheet.hpp"
#include "maze/dice.hpp"
#include "maze/generate.hpp"
#include "replay/step_row.hpp"
#include "search/running.hpp"

#include <set>

namespace turtlemaze {

static Maze randomExercise(const Method& method, Dice& dice) {
    const Maze carved =
        generateMaze({7, 9, "wilson", static_cast<std::uint64_t>(dice.below(1U << 30U)), 0.3,
                      method.search->weighsCosts ? 0.25 : 0});
    Grid<Terrain> terrain = carved.terrain();
    // Corridors leave no room for a diagonal.
    for (int holes = 0; holes < 5 && method.followed().diagonals; ++holes) {
        const int row = 1 + dice.below(5);
        terrain[Point::at(row, 1 + dice.below(7))] = Terrain::Floor;
    }
    Grid<SquareCost> costs = carved.costs();
    std::array<Point, 2> ends{};
    for (Point& end : ends) {
        do {
            const int row = 1 + dice.below(5);
            end = Point::at(row, 1 + dice.below(7));
        } while (carved.isWall(end));
        if (carved.hasCosts())
            costs[end] = 1;
    }
    return {std::move(terrain), ends[0], {ends[1]}, {}, std::move(costs)};
}

static bool searchesDiffer(const Maze& maze, const Method& method, Progress& progress) {
    std::set<const Search*> searches = {&searchNamed("recursive"), &searchNamed("dfs"),
                                        &searchNamed("bfs"), method.search};
    std::set<std::string> visitLists;
    for (const Search* search : searches) {
        std::string visits;
        for (const Point square :
             runSearch(maze, {search, method.rules}, {Event::Mark}, progress).trace.visits(maze))
            visits += toString(square);
        visitLists.insert(visits);
    }
    // A tree of n squares has n - 1 passages, so one more makes a loop.
    std::size_t passages = 0;
    for (int row = 1; row < maze.rows(); ++row)
        for (int col = 1; col < maze.cols(); ++col)
            for (const Direction direction : {Direction::North, Direction::West})
                passages += !maze.isWall(Point::at(row, col)) &&
                                    !maze.isWall(Point::at(row, col).neighbour(direction))
                                ? 1
                                : 0;
    return visitLists.size() == searches.size() && passages >= maze.openSquares();
}

/// Without one, the exercise is only to find the path.
static bool takesWrongTurn(const Trace& trace, const Maze& maze) {
    if (!trace.narration.shape.shows(Event::Scan))
        return trace.expanded > trace.moves();
    // A scan passes over most of the path, so counting does not tell.
    return std::ranges::any_of(trace.visits(maze), [&](Point square) {
        return std::ranges::count(trace.path, square) == 0;
    });
}

static bool hasDiagonalMove(const std::vector<Point>& path) {
    return std::ranges::adjacent_find(path, [](Point from, Point to) {
               return manhattanDistance(from, to) > 1;
           }) != path.end();
}

static bool fitsThePage(const SharedRecording& recording) {
    Replay replay(recording);
    for (std::size_t step = 0; step <= recording->lastStep(); ++step) {
        replay.seek(step);
        if (rowFor(replay).contents.size() > worksheetRowLength)
            return false;
    }
    return true;
}

SharedRecording ownExercise(const std::shared_ptr<const Maze>& maze, const Method& method,
                            Progress& progress) {
    constexpr int longestSide = 41;
    constexpr std::size_t mostSteps = 300;
    if (std::max(maze->rows(), maze->cols()) > longestSide)
        throw Error("A maze of {} by {} squares leaves no room to write in them. Use one of at "
                    "most {} a side.",
                    maze->rows(), maze->cols(), longestSide);
    SharedRecording recording = recordingOf(maze, traceOf(*maze, method, progress), progress);
    if (recording->lastStep() > mostSteps)
        throw Error("{} takes {} on this maze, and a worksheet has room for {}. Use a smaller "
                    "maze, or move the goal nearer.",
                    method.search->label, counted(recording->lastStep(), "step"), mostSteps);
    return recording;
}

std::vector<SharedRecording> chooseExercises(const Method& method, std::size_t count,
                                             std::uint64_t seed, Progress& progress) {
    if (method.narration().depthLimit > 0)
        throw Error("With no breadcrumbs a search seldom ends, so it makes no exercise. Keep or "
                    "erase them.");
    Dice dice(seed);
    Progress unwatched;
    std::vector<SharedRecording> exercises;
    const auto steps = static_cast<std::ptrdiff_t>(stepsOfExercise(method.search->shape));
    constexpr int mostTries = 100'000;
    for (int tries = 0; exercises.size() < count; ++tries) {
        if (tries == mostTries)
            throw Error("No more than {} of equal length could be found for these rules. Ask for "
                        "fewer, or give a maze of your own.",
                        counted(exercises.size(), "exercise"));
        progress.report(static_cast<double>(exercises.size()) / static_cast<double>(count));
        const auto maze = std::make_shared<const Maze>(randomExercise(method, dice));
        Trace trace = traceOf(*maze, method, unwatched);
        if (!trace.solved() || !takesWrongTurn(trace, *maze) ||
            trace.moves() < (trace.rounds > 0 || method.followed().diagonals ? 2 : 3))
            continue;
        if (method.followed().diagonals && !hasDiagonalMove(trace.path))
            continue;
        const SharedRecording recording = recordingOf(maze, std::move(trace), unwatched);
        if (std::abs(static_cast<std::ptrdiff_t>(recording->lastStep()) - steps) > 1)
            continue;
        // Neighbours must not be able to copy. In a very large class, the same table may come again
        // much later.
        constexpr std::ptrdiff_t neighbours = 30;
        const auto hasSameAnswer = [&](const auto& other) {
            return other->trace().events == recording->trace().events;
        };
        const auto hasSameMaze = [&](const auto& other) { return other->maze() == *maze; };
        if (searchesDiffer(*maze, method, unwatched) && fitsThePage(recording) &&
            std::ranges::none_of(exercises, hasSameMaze) &&
            std::none_of(exercises.end() - std::min(neighbours, std::ssize(exercises)),
                         exercises.end(), hasSameAnswer)) {
            exercises.push_back(recording);
            tries = 0;
        }
    }
    return exercises;
}

} // namespace turtlemaze
