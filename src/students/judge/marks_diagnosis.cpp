#include "students/judge/diagnosis.hpp"
#include "students/judge/pictures.hpp"

namespace turtlemaze {

/// A mark that no walk from the start could have left.
static std::optional<Cause> impossibleMark(const Maze& maze, const std::vector<Point>& marked) {
    const SquareSet reached = reachedOverMarks(maze, setOf(maze, marked));
    // The mark that shows most is on a wall, or else next to those that are in order.
    std::optional<Cause> found;
    for (const Point square : marked) {
        std::optional<Cause> cause = impossibility(maze, reached, square);
        if (cause && maze.isWall(square))
            return cause;
        if (cause && (!found || touchesAtCorner(reached, square)))
            found = std::move(cause);
    }
    return found;
}

/// Whether the marks, mirrored in the diagonal, are a search from the start or from its mirror.
static bool areMarksSwapped(const Maze& maze, const std::vector<Point>& marked) {
    const Point mirror = transposed(maze.start());
    const auto isWalkFrom = [&](Point start, const std::vector<Point>& squares) {
        return squares.size() >= 4 && !maze.isWall(start) &&
               !impossibleMark(maze.startingAt(start), squares);
    };
    std::vector<Point> mirrored = marked;
    std::ranges::transform(marked, mirrored.begin(), transposed);
    return isWalkFrom(maze.start(), mirrored) || isWalkFrom(mirror, mirrored) ||
           isWalkFrom(mirror, marked);
}

static std::optional<Cause> causeInMarks(const Shading& shading, const MarksFit& fit,
                                         AnswerKey& key, Lookalikes& lookalikes) {
    const Maze& maze = key.maze();
    const std::vector<Point> marked = markedSquares(maze, shading);
    if (std::optional<Cause> impossible = impossibleMark(maze, marked)) {
        if (areMarksSwapped(maze, marked))
            return Cause{Mistake::Swapped, "Rows and columns are swapped: the marks are a walk "
                                           "through the maze only if they are swapped back."};
        return impossible;
    }
    if (coversAllInReach(maze, shading.marks, true) || coversAllInReach(maze, shading.marks, false))
        return neverTestsForGoal();
    if (std::optional<Cause> other = lookalikes.otherSearch(shading))
        return other;
    if (const std::optional<Direction> missing = lookalikes.missingDirection(shading))
        return neverGoes(*missing);
    if (key.variants().reference().goal && std::ranges::none_of(marked, [&](Point square) {
            return goalNear(maze, square).has_value();
        }))
        return Cause{Mistake::StopsEarly, "It stops early: no mark reaches the goal."};
    if (std::optional<Cause> ranked = lookalikes.rankedSearch(shading))
        return ranked;
    if (fit.extra.empty())
        return Cause{Mistake::Other, "It stops early, or fails to mark some squares."};
    if (key.variants().reference().goal && fit.missing.empty())
        return Cause{Mistake::Other, "It marks more than it need, as if it went on past the goal."};
    return std::nullopt;
}

static std::string listSome(const std::vector<Point>& squares, std::string_view what) {
    return squares.empty() ? "" : fmt::format(" {}: {}.", what, listSquares(squares, 6));
}

Report diagnose(const MarkedGrid& grid, AnswerKey& key, Lookalikes& lookalikes) {
    const Maze& maze = key.maze();
    const Shading* shading = &grid.shadings.front();
    const Variant* closest = &key.variants().all().front();
    MarksFit fit = fitMarks(maze, *shading, closest->marked());
    for (const Shading& other : grid.shadings) {
        for (const Variant& variant : key.variants().all()) {
            if (MarksFit closer = fitMarks(maze, other, variant.marked());
                other.isFirm && closer.differences() < fit.differences()) {
                fit = std::move(closer);
                closest = &variant;
                shading = &other;
            }
        }
    }
    const std::optional<Cause> cause = causeInMarks(*shading, fit, key, lookalikes);
    Report report{.verdict = Verdict::Wrong,
                  .mistake = cause ? cause->mistake : Mistake::Other,
                  .method = closest->method,
                  .isReally = cause ? cause->search : nullptr,
                  .agreed = markedSquares(maze, *shading),
                  .differences = fit.extra};
    std::ranges::copy(fit.missing, std::back_inserter(report.differences));
    report.explanation = fmt::format(
        "{}It differs in {} from the closest correct search, {}.{}{}",
        cause ? cause->words + ' ' : "", counted(fit.differences(), "square"),
        describeClosest(*closest, key.method()), listSome(fit.extra, "Marked but never explored"),
        listSome(fit.missing, "Not marked"));
    report.picture =
        pictureOf(maze, report.differences.empty() ? maze.start() : report.differences.front(),
                  {{'.', report.agreed}, {'!', fit.extra}, {'?', fit.missing}}) +
        "      . right   ! should not be marked   ? should be marked\n";
    return report;
}

} // namespace turtlemaze
