#include "students/judge/examiner.hpp"

#include "students/judge/doubt.hpp"
#include "students/judge/key/distances.hpp"

#include <algorithm>
#include <cmath>

namespace turtlemaze {

Examiner::Examiner(const Maze& maze, const Method& method, Progress& progress)
    : m_maze(maze), m_key(maze, method, progress), m_lookalikes(m_key),
      m_promise(maze, method, m_key.variants().reference().path) {}

// Some order, or some heuristic, nearly always leads straight along a path.
bool Examiner::isOnlyByChance(const Report& report, const Route& route) {
    const Grid<std::uint8_t> drawn = setOf(m_maze, route.squares);
    return report.verdict != Verdict::Match &&
           (report.heuristic || drawn == setOf(m_maze, m_key.variants().reference().path));
}

/// Whether nearly every entry is a move on from the one before, to a new square.
static bool looksLikePath(const Maze& maze, const Visits& visits) {
    const std::vector<Point>& squares = visits.list.squares;
    std::size_t jumps = 0;
    for (std::size_t i = 1; i < squares.size(); ++i)
        jumps += squares[i - 1] == squares[i] || areOneMoveApart(maze, squares[i - 1], squares[i])
                     ? 0
                     : 1;
    return visits.repeats == 0 && jumps <= (squares.size() < 8 ? 0 : 1);
}

template <typename Evidence>
bool Examiner::isAlsoAMistake(const Evidence& evidence, const Report& accepted) {
    return accepted.heuristic && !m_key.search().usesTies() &&
           !m_key.search().shape.shows(Event::Round) &&
           (m_lookalikes.otherSearch(evidence) || m_lookalikes.missingDirection(evidence));
}

Finding Examiner::examine(const SquareList& list) {
    const Search& search = m_key.search();
    const Route route = routeAlong(m_maze, list);
    Finding asPath{Finding::Path, list.place, &list, nullptr, m_promise.judge(route)};
    const bool isPlainPath = asPath.passes() && !route.crossesItself;
    if (list.topic == Topic::Path && isPlainPath)
        return asPath;

    const Visits visits(m_maze, list);
    Finding asVisits{Finding::Visits, list.place, &list, nullptr, m_key.accept(visits)};
    // Any walk keeps to the rule of a depth-first search, so that cannot mend a path.
    if (asVisits.report && asVisits.report->heuristic && !search.usesTies() &&
        (list.topic == Topic::Path || (isPlainPath && list.topic != Topic::Visits)))
        return asPath;
    if (asVisits.report && isAlsoAMistake(visits, *asVisits.report)) {
        asVisits.report.reset();
        asVisits.keepsToRule = true;
        return asVisits;
    }
    if (asVisits.report) {
        if (list.topic == Topic::Path && !asPath.passes())
            asVisits.badPath = asPath.report;
        const bool isPath =
            isPlainPath && list.topic != Topic::Visits && isOnlyByChance(*asVisits.report, route);
        return isPath ? asPath : asVisits;
    }
    if (list.topic == Topic::Path)
        return asPath;
    if (isPlainPath && list.topic != Topic::Visits)
        return asPath;
    if (!list.isFirm)
        return isPlainPath ? asPath : asVisits;
    // A depth-first search's visits look like a path too, and are better explained as visits.
    const bool goesDeep = isDepthFirst(search) || search.shape.shows(Event::Round);
    const bool isPath =
        isPlainPath || (asPath.passes() && search.shape.holdsWay()) ||
        (list.topic != Topic::Visits && !goesDeep && looksLikePath(m_maze, visits) &&
         (!route.fault || goalNear(m_maze, list.squares.back()) ||
          goalNear(m_maze, list.squares.front())));
    if (!isPath || !m_lookalikes.otherSearch(visits))
        return isPath ? asPath : asVisits;
    if (asPath.report->mistake == Mistake::LongPath) {
        // Nothing says which of the two it is meant as, and it is wrong either way.
        asVisits.report = diagnose(visits, m_key, m_lookalikes);
        if (search.usesTies())
            asVisits.report->mistake = Mistake::LongPath;
        asVisits.report->explanation.insert(0, asPath.report->explanation +
                                                   " If it lists visits instead: ");
    }
    return asVisits;
}

/// The verdict on the path, if some of the symbols among right marks draw one.
std::optional<Report> Examiner::pathAmong(const Shading& shading) {
    std::optional<Report> worst;
    for (int symbol = 1; symbol <= shading.symbols && shading.symbols > 1; ++symbol) {
        // A path may be drawn with arrows, and then it is all but one of the symbols.
        for (const bool isThatOne : {true, false}) {
            const SquareSet drawn = shading.marks.map([&](std::uint8_t mark) -> std::uint8_t {
                return mark != 0 && (mark == symbol) == isThatOne ? 1 : 0;
            });
            std::optional<Route> route = routeOver(m_maze, drawn);
            for (const Variant& variant : m_key.variants().all())
                if (!route && isThatOne && variant.goal &&
                    marksExactly(m_maze, shading, variant.path, symbol))
                    route = {variant.path};
            if (route && (worst = m_promise.judge(*route))->passes())
                return worst;
        }
    }
    if (worst || !m_key.variants().reference().goal)
        return worst;
    // A symbol that runs from beside the start to beside a goal was meant for the path.
    for (int symbol = 1; symbol <= shading.symbols && shading.symbols > 1; ++symbol) {
        std::vector<Point> drawn = markedSquares(m_maze, shading);
        std::erase_if(drawn, [&](Point square) {
            return shading.marks[square] != symbol || isEnd(m_maze, square);
        });
        if (std::ranges::none_of(drawn,
                                 [&](Point square) { return isNearStart(m_maze, square); }) ||
            std::ranges::none_of(
                drawn, [&](Point square) { return goalNear(m_maze, square).has_value(); }) ||
            drawn.size() + 2 >= shading.count)
            continue;
        const SquareSet isDrawn = setOf(m_maze, drawn);
        const SquareSet joined =
            reachedFromStart(m_maze, [&](Point square) { return isDrawn[square] != 0; });
        std::erase_if(drawn, [&](Point square) { return joined[square] != 0; });
        // Unless it has a gap, it may as well be the mark for visited, beside one for the frontier.
        if (!drawn.empty())
            worst = {.verdict = Verdict::Wrong,
                     .mistake = Mistake::BrokenPath,
                     .explanation = fmt::format(
                         "The path is broken: its marks on {} are not joined to the start.",
                         listSquares(drawn, 3)),
                     .method = m_key.method(),
                     .agreed = markedSquares(m_maze, shading),
                     .differences = drawn};
    }
    return worst;
}

/// With no bare floor in sight, two symbols may both be marks. One of them then leads to the goal,
/// and if that is as a path, it is a good one.
bool Examiner::takesFloorForMarks(const Shading& shading) {
    if (shading.isFirm || shading.symbols != 2 || m_key.search().shape.uses(Channel::FromGoal) ||
        !isSolvable() || !coversAllInReach(m_maze, shading.marks, true))
        return false;
    if (const std::optional<Report> path = pathAmong(shading))
        return !path->passes();
    return std::ranges::none_of(std::array{1, 2}, [&](int symbol) {
        const SquareSet reached = reachedFromStart(m_maze, [&](Point square) {
            return shading.marks[square] == symbol || m_maze.isGoal(square);
        });
        return std::ranges::any_of(m_maze.goals(), [&](Point goal) { return reached[goal] != 0; });
    });
}

Finding Examiner::examine(const MarkedGrid& grid) {
    Finding asMarks{Finding::Marks, grid.place, nullptr, &grid};
    std::optional<Finding> asPath;
    for (const Shading& shading : grid.shadings) {
        if (takesFloorForMarks(shading))
            continue;
        std::optional<Report> accepted = m_key.accept(shading, grid.harmless);
        if (accepted && isAlsoAMistake(shading, *accepted)) {
            accepted.reset();
            asMarks.keepsToRule = true;
        }
        std::optional<Route> route =
            shading.isFirm ? routeOver(m_maze, shading.marks) : std::nullopt;
        for (const Variant& variant : m_key.variants().all())
            if (!route && shading.isFirm && variant.goal &&
                marksExactly(m_maze, shading, variant.path))
                route = {variant.path};
        if (route) {
            route->harmless = grid.harmless;
            // Marks that fill a room can be walked too, but are more likely a search's.
            if (Report judged = m_promise.judge(*route);
                accepted ? judged.passes() && isOnlyByChance(*accepted, *route)
                : judged.passes() && isThin(m_maze, *route)
                    ? true
                    : !coversAllInReach(m_maze, shading.marks, true) &&
                          !m_lookalikes.otherSearch(shading)) {
                if (!asPath || judged.passes())
                    asPath = {Finding::Path, grid.place, nullptr, &grid, std::move(judged)};
                continue;
            }
        }
        if (accepted && (!asMarks.report || accepted->verdict < asMarks.report->verdict)) {
            asMarks.report = std::move(accepted);
            // Marks that are all path may still have several symbols, such as arrows.
            const std::optional<Report> path =
                shading.isFirm && !route ? pathAmong(shading) : std::nullopt;
            asMarks.badPath = path && !path->passes() ? path : std::nullopt;
            if (path)
                asMarks.report->path = path->path;
        }
    }
    if (!asMarks.report && !(asPath && asPath->passes()))
        asMarks.report = acceptDistances(grid);
    return !asMarks.report && asPath ? *asPath : asMarks;
}

std::optional<Finding> Examiner::pathIn(const MarkedGrid& grid) {
    std::optional<Finding> found;
    for (const Shading& shading : grid.shadings)
        if (std::optional<Report> path = shading.isFirm ? pathAmong(shading) : std::nullopt;
            path && (path->passes() || (!found && path->mistake == Mistake::LongPath)))
            found = {Finding::Path, grid.place, nullptr, &grid, std::move(path)};
    return found;
}

/// A search may go on to every square, and leave on each how far it is from either end.
std::optional<Report> Examiner::acceptDistances(const MarkedGrid& grid) {
    const Search& search = m_key.search();
    if (grid.numbers.empty() || !m_promise.promisesBest())
        return std::nullopt;
    for (const std::vector<Point>& sources : {std::vector{m_maze.start()}, m_maze.goals()}) {
        const Grid<double> distances = distancesFrom(m_maze, sources, search.weighsCosts);
        Grid<double> shown(m_maze.rows(), m_maze.cols(), HUGE_VAL);
        for (const auto& [square, number] : grid.numbers)
            shown[square] = number;
        Report report{.verdict = Verdict::Variant, .method = m_key.method(), .heuristic = ""};
        std::optional<double> offset; // some count the first square too
        bool isRight = true;
        forEachSquare(m_maze, [&](Point square) {
            if (!std::isfinite(distances[square]) || isEnd(m_maze, square))
                return;
            offset = offset.value_or(shown[square] - distances[square]);
            isRight = isRight && std::abs(shown[square] - distances[square] - *offset) < 0.1;
            report.agreed.push_back(square);
        });
        if (isRight && offset) {
            report.explanation = fmt::format(
                "It goes on to every square, and shows rightly how far each is from the {}.",
                sources == m_maze.goals() ? "goal" : "start");
            report.warnings = {fmt::format("Distances do not show in what order they were found, "
                                           "so they do not prove that the search is {}.",
                                           search.label)};
            return report;
        }
    }
    return std::nullopt;
}

bool Examiner::isLengthOfPath(double number) {
    const std::vector<Point>& path = m_key.variants().reference().path;
    const double length = m_promise.lengthOf(path);
    return !path.empty() &&
           std::ranges::any_of(std::array{0, 1, m_maze.costOf(m_maze.start())},
                               [&](int first) { return std::abs(length + first - number) < 0.1; });
}

const Report& Examiner::reportOn(Finding& finding) {
    if (!finding.report) {
        const Report fault = finding.list != nullptr
                                 ? diagnose(Visits(m_maze, *finding.list), m_key, m_lookalikes)
                                 : diagnose(*finding.grid, m_key, m_lookalikes);
        const std::optional<std::string> doubt =
            fault.verdict == Verdict::Wrong ? doubtAbout(finding, fault, m_key) : std::nullopt;
        finding.report = !doubt ? fault
                                : Report{.explanation = *doubt,
                                         .method = m_key.method(),
                                         .isReally = fault.isReally};
    }
    finding.report->place = finding.place;
    return *finding.report;
}

} // namespace turtlemaze
