#include "students/run/retelling.hpp"

#include "search/running.hpp"
#include "students/reading/squares.hpp"
#include "trace/text_lines.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace turtlemaze {

/// A marked maze has no order, so its marks get that of the closest correct search.
static std::vector<Point> inLikelyOrder(const Report& report, const Maze& maze) {
    if (report.agreed.empty())
        return {};
    SquareSet left = setOf(maze, report.agreed);
    left[maze.start()] = 1;
    Progress unwatched;
    std::vector<Point> squares =
        runSearch(maze, report.method, {Event::Mark, Event::Path}, unwatched).trace.visits(maze);
    std::ranges::copy(report.agreed, std::back_inserter(squares));
    std::erase_if(squares, [&](Point square) { return std::exchange(left[square], 0) == 0; });
    return squares;
}

Story retold(std::string_view talk, const StudentOutput& output, const Report& report,
             const Maze& maze) {
    const auto list = std::ranges::find_if(output.lists, [&](const SquareList& one) {
        return report.isList && one.statementLines &&
               one.place.firstLine == report.place.firstLine &&
               (report.agreed.empty() ||
                std::ranges::count(one.squares, report.agreed.back()) > 0) &&
               std::ranges::count(report.agreed, one.squares.front()) > 0;
    });
    const bool hasOrder = list != output.lists.end();
    const std::vector<Point> squares = hasOrder ? list->squares : inLikelyOrder(report, maze);
    constexpr std::size_t afterTalk = SIZE_MAX;
    const auto lineOf = [&](std::size_t entry) -> std::size_t {
        if (hasOrder)
            return (*list->statementLines)[list->firstOfStatement + entry];
        return report.place.firstLine > 0 ? std::max<std::size_t>(report.place.firstLine - 1, 1)
                                          : afterTalk;
    };

    Story story;
    if (!hasOrder && !squares.empty())
        story.lines.push_back({"@say It prints only its marks, so they are shown in the order of "
                               "the closest correct search.",
                               0, PrintedLine::Saying});
    std::size_t talkLines = 0;
    forEachLine(talk, [&](const TraceLine& line) {
        if (++talkLines <= mostTalkLines)
            story.lines.push_back({line.rest(), line.number(), PrintedLine::Talk});
    });

    SquareSet marked(maze.rows(), maze.cols());
    const std::size_t entries = std::min(squares.size(), mostTalkLines + maze.openSquares());
    for (std::size_t entry = 0; entry < entries; ++entry) {
        const Point square = squares[entry];
        if (maze.isWall(square))
            continue;
        story.events.push_back({Event::Move, square, lineOf(entry)});
        if (!maze.isGoal(square) && std::exchange(marked[square], 1) == 0)
            story.events.push_back({Event::Mark, square, lineOf(entry)});
    }
    const auto add = [&](Event::Kind kind, Point square) {
        story.events.push_back({kind, square, afterTalk});
    };
    for (const Point square : report.path) {
        if (squares.empty())
            add(Event::Move, square);
        add(Event::Path, square);
    }
    // The move at which its path breaks, without which a saved trace could pass.
    if (!report.path.empty() && !report.differences.empty() &&
        maze.contains(report.differences.front()) &&
        report.differences.front() != report.path.back())
        add(Event::Path, report.differences.front());
    return story;
}

void addImpliedPath(Trace& trace, const Maze& maze, const Report& report) {
    bool hasOwn = false;
    trace.forEachFrom(
        {}, [&](Event event, std::size_t) { return !(hasOwn = event.kind() == Event::Path); });
    // A path is evidence once the trace is saved, so none is lent to a search that it could excuse.
    if (hasOwn || !(report.passes() || report.isReally != nullptr))
        return;
    std::vector<Point> visits = trace.visits(maze);
    // The search that it is judged as, kept to the squares that it visited, finds the same path.
    Grid<Terrain> visited(maze.rows(), maze.cols());
    visits.push_back(maze.start());
    std::ranges::copy(maze.goals(), std::back_inserter(visits));
    for (const Point square : visits)
        visited[square] = maze.terrain()[square];
    const Maze explored(std::move(visited), maze.start(), maze.goals(), {}, maze.costs());
    const Method method{report.passes() ? report.method.search : report.isReally,
                        report.method.rules};
    Progress unwatched;
    const std::vector<Point> path = runSearch(explored, method, {}, unwatched).trace.path;
    for (auto square = path.rbegin(); square != path.rend(); ++square)
        trace.add(Event::Path, *square);
    trace.finish(maze);
}

} // namespace turtlemaze
