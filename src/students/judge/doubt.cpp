#include "students/judge/doubt.hpp"

#include "students/judge/key/distances.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace turtlemaze {

/// Courses differ on where a limit marks, on how two sides take turns, and on the hand that follows
/// a wall. For those searches only what no form could do is wrong.
static bool mayBeAnotherForm(const Finding& finding, Mistake mistake, const FrontierShape& shape) {
    using enum Mistake;
    // By itself, the last of several rounds is a plain depth-first search.
    const bool mayBeRound = finding.list != nullptr && finding.list->firstOfStatement > 3;
    if (shape.shows(Event::Round) && mayBeRound && mistake == OtherSearch)
        return true;
    if (shape.shows(Event::Round) || shape.uses(Channel::FromGoal))
        return !isAmong(mistake, {ThroughWall, OffEdge, Swapped, OtherSearch, Endless});
    return shape.holdsWay() && isAmong(mistake, {Other, OtherSearch});
}

/// What is left of `marks` when their dead ends are filled in.
static SquareSet spineOf(const Maze& maze, const SquareSet& marks) {
    SquareSet spine = marks;
    const auto isTip = [&](Point square) {
        const std::vector<Point> around = movesFrom(maze, square);
        // The square beside the goal may have no mark.
        const auto leadsToGoal = [&](Point next) {
            return maze.isGoal(next) || (marks[next] == 0 && goalNear(maze, next));
        };
        return !isNearStart(maze, square) && std::ranges::none_of(around, leadsToGoal) &&
               std::ranges::count_if(around, [&](Point next) { return spine[next] != 0; }) <= 1;
    };
    std::vector<Point> waiting;
    forEachSquare(maze, [&](Point square) { waiting.push_back(square); });
    while (!waiting.empty()) {
        const Point square = waiting.back();
        waiting.pop_back();
        if (spine[square] != 0 && isTip(square)) {
            spine[square] = 0;
            std::ranges::copy(movesFrom(maze, square), std::back_inserter(waiting));
        }
    }
    return spine;
}

/// Whether some order of its own could have left `marks`. A depth-first search leaves an open
/// neighbour unmarked only along its way to the goal, or beside a square that it pushed from there.
static bool mayBeDepthFirst(const Maze& maze, const SquareSet& marks) {
    const SquareSet spine = spineOf(maze, marks);
    bool keepsToWay = true;
    bool comesToGoal = false;
    forEachSquare(maze, [&](Point square) {
        if (marks[square] == 0 || maze.isGoal(square))
            return;
        for (const Point next : movesFrom(maze, square)) {
            comesToGoal = comesToGoal || goalNear(maze, next);
            if (marks[next] == 0 && !isEnd(maze, next) && spine[square] == 0)
                keepsToWay =
                    keepsToWay && (touches(maze, spine, square) || touches(maze, spine, next));
        }
    });
    return keepsToWay && comesToGoal;
}

/// The number of independent loops among `marks`, which hang together.
static std::ptrdiff_t loopsAmong(const Maze& maze, const SquareSet& marks) {
    std::ptrdiff_t loops = 1;
    forEachSquare(maze, [&](Point square) {
        if (marks[square] == 0)
            return;
        --loops;
        for (const Point next : movesFrom(maze, square))
            loops += marks[next] != 0 && readsBefore(square, next) ? 1 : 0;
    });
    return loops;
}

/// Whether A* could explore just `squares` under some heuristic that never overestimates: it comes
/// to each by a cheapest way, to a goal too, and to none that costs more than the goal.
static bool mayHaveOwnHeuristic(const Maze& maze, const SquareSet& squares) {
    const std::array start = {maze.start()};
    const Grid<double> least = distancesFrom(maze, start, true);
    const Grid<double> within = distancesFrom(maze, start, true, [&](Point square) {
        return squares[square] != 0 || isEnd(maze, square);
    });
    double best = HUGE_VAL;
    double found = HUGE_VAL;
    for (const Point goal : maze.goals()) {
        best = std::min(best, least[goal]);
        found = std::min(found, within[goal]);
    }
    bool fits = std::isfinite(best) && found == best;
    forEachSquare(maze, [&](Point square) {
        // One that still waits may have a mark, and a dearer way.
        const std::vector<Point> around = movesFrom(maze, square);
        const auto wasExplored = [&](Point one) {
            return squares[one] != 0 && within[one] == least[one] && least[one] <= best;
        };
        if (squares[square] != 0 && !wasExplored(square))
            fits = fits && std::ranges::any_of(around, wasExplored);
    });
    return fits;
}

/// Whether `marks` may show the frontier too: a way to the goal has marks on all sides.
static bool mayShowFrontier(const Maze& maze, const SquareSet& marks) {
    const SquareSet inside = reachedFromStart(maze, [&](Point square) {
        return goalNear(maze, square) ||
               (marks[square] != 0 && std::ranges::all_of(movesFrom(maze, square), [&](Point next) {
                    return marks[next] != 0;
                }));
    });
    return std::ranges::any_of(maze.goals(), [&](Point goal) { return inside[goal] != 0; });
}

static bool spreadsFromEachGoal(const Maze& maze, const SquareSet& marks) {
    return maze.goals().size() > 1 && std::ranges::all_of(maze.goals(), [&](Point goal) {
               return touches(maze, marks, goal);
           });
}

std::optional<std::string> doubtAbout(const Finding& finding, const Report& fault, AnswerKey& key) {
    using enum Mistake;
    const Maze& maze = key.maze();
    const Search& search = key.search();
    const Mistake mistake = fault.mistake;
    if (finding.keepsToRule)
        return fmt::format("It keeps to the rule of {}, but on this maze so does a program with "
                           "this mistake: {}. Use a maze with more forks and loops, and with "
                           "squares beyond the goal.",
                           search.label, nameOf(mistake));
    if (mayBeAnotherForm(finding, mistake, search.shape))
        return fmt::format(
            "It is not {} as it is done here, with {}. That search has too many correct forms to "
            "call another one wrong. Print the path as well, and that can be judged.",
            search.label, describeRules(key.method()));
    if (isAmong(mistake, {StopsEarly, NoBreadcrumbs}) && key.variants().isTooLong())
        return "It does not come to an end, but on this maze neither does the reference, in ten "
               "million steps. Use a smaller maze.";

    SquareSet squares = setOf(maze, finding.list != nullptr ? finding.list->squares : fault.agreed);
    squares[maze.start()] = 1;
    if (search.usesWeight() && mistake == Other && mayHaveOwnHeuristic(maze, squares))
        return "None of the usual heuristics gives these squares, but another that never "
               "overestimates may. Print the path as well, and that can be judged.";
    if (finding.list != nullptr)
        return std::nullopt;

    if (mistake == NoGoalTest && !finding.grid->numbers.empty())
        return "It has a number on every square, which need not be a mark. Print the path as "
               "well, or each square as it is visited.";
    if (isAmong(mistake, {Jump, Swapped}) &&
        std::cmp_less(maze.terrain().area() - maze.openSquares(), maze.rows()))
        return "Its marks are no walk from the start, but this maze has too few walls to be sure "
               "which square each stands on. Print each square as it is visited, or the path.";
    if (isAmong(mistake, {Jump, Other}) && spreadsFromEachGoal(maze, squares))
        return "Its marks may spread from the goals. Print the path as well, and that can be "
               "judged.";
    if (search.usesHeuristic && !search.weighsCosts && mistake == Other &&
        mayShowFrontier(maze, squares))
        return "Its marks may show the frontier too, and then they hide how its ties went. Print "
               "each square as it is visited.";
    // Among loops nearly any marks pass this test, so there a mistake that fits exactly stands.
    const bool fitsExactly = isAmong(mistake, {QueueForStack, MissingDirection, NoGoalTest});
    if (isDepthFirst(search) &&
        (fitsExactly ? loopsAmong(maze, squares) <= 0
                     : isAmong(mistake, {Other, OtherSearch, StopsEarly})) &&
        mayBeDepthFirst(maze, squares))
        return "No fixed order of directions leaves these marks, but a depth-first search that "
               "changes its order may. Print each square as it is visited, or the path as well.";
    return std::nullopt;
}

} // namespace turtlemaze
