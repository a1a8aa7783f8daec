#include "students/judge/key/fit.hpp"

#include <deque>

namespace turtlemaze {

/// Compares `squares` with `expected` followed by the variant's goal.
static ListFit follow(std::span<const Point> squares, std::span<const Point> expected,
                      const Variant& variant, const Maze& maze) {
    ListFit fit{.leavesOutStart = !expected.empty() && !variant.beginsAtGoal &&
                                  (squares.empty() || squares[0] != maze.start())};
    // A program that prints its pushes, or searches from the goal too, has already printed the
    // goal.
    const bool endsWithGoal =
        variant.goal && !variant.method.search->shape.uses(Channel::FromGoal) &&
        !(variant.showsPushes && !variant.testsGoalEarly && !expected.empty());
    const std::size_t length = expected.size() + (endsWithGoal ? 1 : 0);
    const auto expectedAt = [&](std::size_t index) {
        return index < expected.size() ? expected[index] : *variant.goal;
    };

    std::size_t next = fit.leavesOutStart ? 1 : 0;
    for (; fit.agreed < squares.size() && next < length; ++next) {
        if (squares[fit.agreed] == expectedAt(next))
            ++fit.agreed;
        else if (endsWithGoal || !maze.isGoal(expectedAt(next)))
            break;
    }
    while (!endsWithGoal && !variant.goal && next < length && maze.isGoal(expectedAt(next)))
        ++next;
    if (!endsWithGoal && next == length && fit.agreed + 1 == squares.size() &&
        squares.back() == variant.goal)
        ++fit.agreed;
    fit.expected = next < length ? std::optional(expectedAt(next)) : std::nullopt;
    const bool lacksOnlyGoal = next + 1 == length && fit.expected == variant.goal;
    fit.isWhole = fit.agreed == squares.size() && (next == length || lacksOnlyGoal);
    if (fit.leavesOutStart && fit.agreed == 0)
        fit.expected = maze.start();
    else if (fit.leavesOutStart)
        fit.harmless.emplace_back("leaves out the start");
    if (fit.isWhole && lacksOnlyGoal)
        fit.harmless.emplace_back("leaves out the goal");
    return fit;
}

/// The pops of a queue loop that marks squares but never skips them, as the CECS handout's does.
/// No trace holds these. They multiply, so it stops just after they part from `printed`.
static std::vector<Point> popsWithoutSkipping(const Maze& maze, const Rules& rules,
                                              std::span<const Point> printed) {
    const std::size_t unprinted = printed.front() == maze.start() ? 0 : 1;
    SquareSet marked(maze.rows(), maze.cols());
    std::vector<Point> pops;
    for (std::deque queue = {maze.start()}; !queue.empty() && !maze.isGoal(queue.front());
         queue.pop_front()) {
        const Point here = queue.front();
        const std::size_t entry = pops.size() - unprinted;
        pops.push_back(here);
        if (pops.size() > unprinted && (entry >= printed.size() || printed[entry] != here))
            break;
        marked[here] = 1;
        for (const Direction direction : rules.directions())
            if (const Point next = here.neighbour(direction);
                maze.allowsMove(here, next, true) && marked[next] == 0)
                queue.push_back(next);
    }
    return pops;
}

ListFit withExtras(ListFit fit, const Visits& visits, const Search& search) {
    const std::size_t entries = visits.list.squares.size();
    const std::size_t wrong =
        fit.agreed < visits.firsts.size() ? visits.entryOf[fit.agreed] : entries;
    const std::size_t setAside = wrong - fit.agreed;
    if (visits.hasHarmlessExtras(search) && (fit.isWhole || setAside == 0 || setAside >= 3)) {
        std::ranges::copy(visits.describeExtras(), std::back_inserter(fit.harmless));
        fit.agreed = wrong;
        return fit;
    }
    // Otherwise the first of the extras is the fault, if nothing went wrong before it.
    std::size_t clean = 0;
    while (clean < fit.agreed && visits.entryOf[clean] == clean)
        ++clean;
    if (clean < fit.agreed)
        fit.expected = visits.firsts[clean];
    fit.isWhole = fit.isWhole && clean == entries;
    fit.agreed = clean;
    return fit;
}

ListFit fitList(const Maze& maze, const Visits& visits, const Variant& variant) {
    const Search& search = *variant.method.search;
    const std::vector<Point>& printed = visits.list.squares;
    // Without their repeats, such visits would be those of a plain queue.
    if (variant.showsCutOff)
        return follow(printed, variant.withRepeats.empty() ? variant.visits : variant.withRepeats,
                      variant, maze);
    ListFit best = withExtras(follow(visits.firsts, variant.visits, variant, maze), visits, search);
    if (visits.firsts.size() == printed.size())
        return best;
    const auto tryRepeats = [&](std::span<const Point> expected) {
        ListFit fit = follow(printed, expected, variant, maze);
        if (!search.shape.shows(Event::Round) && variant.rules().breadcrumbs == Breadcrumbs::Keep)
            fit.harmless.emplace_back(
                search.shape.holdsCalls() ? "prints the calls that fail too"
                : search.shape.holdsEntries()
                    ? "repeats squares, as a loop does that does not skip marked ones"
                    : "repeats the squares that it walks over again");
        fit.explainsRepeats = true;
        if (best < fit || fit.isWhole)
            best = std::move(fit);
    };
    if (!variant.withRepeats.empty())
        tryRepeats(variant.withRepeats);
    if (search.shape == queueShape && variant.rules().marking == Marking::OnPop &&
        !variant.testsGoalEarly && !best.isWhole)
        tryRepeats(popsWithoutSkipping(maze, variant.rules(), printed));
    return best;
}

MarksFit fitMarks(const Maze& maze, const Shading& shading, std::span<const Point> expected) {
    const SquareSet shouldBe = setOf(maze, expected);
    MarksFit fit;
    forEachSquare(maze, [&](Point square) {
        if ((shading.marks[square] != 0) != (shouldBe[square] != 0) && !isEnd(maze, square))
            (shouldBe[square] != 0 ? fit.missing : fit.extra).push_back(square);
    });
    return fit;
}

bool marksExactly(const Maze& maze, const Shading& shading, std::span<const Point> squares,
                  int symbol) {
    const auto isMarked = [&](Point square) {
        return symbol == 0 ? shading.marks[square] != 0 : shading.marks[square] == symbol;
    };
    std::size_t count = 0;
    for (const Point square : squares) {
        if (isEnd(maze, square))
            continue;
        if (!isMarked(square))
            return false;
        ++count;
    }
    if (symbol == 0)
        return count == shading.count;
    forEachSquare(maze, [&](Point square) { count -= isMarked(square) && !isEnd(maze, square); });
    return count == 0;
}

} // namespace turtlemaze
