#include "formats/roles/roles.hpp"
#include "maze/region.hpp"

namespace turtlemaze {

namespace {

/// A gap in the outer wall, however wide.
using Opening = std::vector<Point>;

/// The top edge's first, then from left to right. None if there is no outer wall to speak of.
std::vector<Opening> findOpenings(const Reading& reading) {
    std::vector<Point> open = openBorderSquares(reading.terrain);
    if (!reading.style.thinWalls &&
        open.size() * 3 >
            2 * static_cast<std::size_t>(reading.terrain.rows() + reading.terrain.cols()))
        return {};
    // Clockwise from the top left, since a gap may go round a corner.
    std::ranges::sort(open, {}, [&](Point square) {
        const int steps = square.row() + square.col();
        const bool isOnWayOut = square.row() == 0 || square.col() + 1 == reading.terrain.cols();
        return isOnWayOut ? steps : 4 * maxSide - steps;
    });
    std::vector<Opening> openings;
    for (const Point square : open) {
        if (openings.empty() || manhattanDistance(openings.back().back(), square) > 1)
            openings.emplace_back();
        openings.back().push_back(square);
    }
    if (openings.size() > 1 && manhattanDistance(open.front(), open.back()) == 1) {
        std::ranges::copy(openings.back(), std::back_inserter(openings.front()));
        openings.pop_back();
    }
    for (Opening& opening : openings)
        std::ranges::sort(opening, readsBefore);
    std::ranges::stable_sort(openings, {}, [](const Opening& opening) {
        return std::tuple(opening.front().row() != 0, opening.front().col(), opening.front().row());
    });
    return openings;
}

/// Works out the ends that neither the file nor the user has given, and says so.
struct Ends {
    template <typename... Values>
    void say(Remedy remedy, fmt::format_string<Values...> words, Values&&... values) {
        // Ends that follow a custom need no remedy, and no warning.
        reading.notes.push_back(
            Diagnostic(fmt::format(words, std::forward<Values>(values)...), remedy)
                .asWarning(remedy != Remedy::None));
    }

    void useOpenings(std::vector<Opening> openings) {
        // With thin walls, a gap in the outer wall stands for the cell just inside.
        for (Opening& opening : openings)
            for (Point& gap : opening)
                if (reading.style.thinWalls)
                    gap = Point::at(std::clamp(gap.row(), 1, reading.terrain.rows() - 2),
                                    std::clamp(gap.col(), 1, reading.terrain.cols() - 2));
        const auto isEnd = [&](Point gap) {
            return gap == start || std::ranges::count(goals, gap) > 0;
        };
        std::erase_if(openings,
                      [&](const Opening& one) { return std::ranges::any_of(one, isEnd); });
        if (!start && openings.size() == (goals.empty() ? 2U : 1U)) {
            start = openings.front().front();
            openings.erase(openings.begin());
            say(Remedy::None,
                "No start is marked, so the gap in the outer wall at {} is the start.",
                toString(*start));
        }
        if (!start || !goals.empty() || openings.empty())
            return;
        for (const Opening& opening : openings)
            goals.insert(goals.end(), opening.begin(), opening.end());
        reading.style.unmarkedExits = !reading.style.thinWalls;
        say(Remedy::None, "No goal is marked, so the {}.",
            openings.size() == 1
                ? fmt::format("gap at {} is the goal", toString(goals.front()))
                : fmt::format("{} gaps in the outer wall are goals", openings.size()));
    }

    void useMicromouseRules() {
        const int rows = reading.terrain.rows() / 2;
        const int cols = reading.terrain.cols() / 2;
        if (!start)
            say(Remedy::None,
                "No start is marked, so it is the bottom left cell, as in micromouse.");
        start = start.value_or(Point::at(2 * rows - 1, 1));
        if (!goals.empty())
            return;
        for (const int row : {(rows - 1) / 2, rows / 2})
            for (const int col : {(cols - 1) / 2, cols / 2})
                if (const Point cell = Point::at(2 * row + 1, 2 * col + 1); cell != start)
                    goals.push_back(cell);
        say(Remedy::None,
            "No goal is marked, so the centre cells are the goals, as in micromouse.");
    }

    Point farthestFrom(Point source) const {
        const Point farthest = Flood(reading.terrain).pourFrom(source).farthest;
        if (farthest == source)
            throw Error(
                Diagnostic(toString(source) + " is walled in, so no other end can be chosen.",
                           Remedy::NameTheWall));
        return farthest;
    }

    void useFarApart() {
        if (!start && goals.empty()) {
            const Region region = largestRegion(reading.terrain);
            if (region.size == 0)
                throw Error(Diagnostic("It has no open square.", Remedy::NameTheWall));
            const auto [first, last] =
                std::minmax({region.farthest, farthestFrom(region.farthest)}, readsBefore);
            start = first;
            goals = {last};
            say(Remedy::ChooseOtherEnds,
                "No start or goal is marked, so two far-apart connected squares were chosen: {} "
                "and {}.",
                toString(first), toString(last));
        } else if (!start) {
            start = farthestFrom(goals.front());
            std::erase(goals, *start);
            say(Remedy::ChooseOtherStart,
                "No start is marked, so {}, far from the goal, was chosen.", toString(*start));
        } else if (goals.empty()) {
            goals = {farthestFrom(*start)};
            say(Remedy::ChooseOtherGoal,
                "No goal is marked, so {}, far from the start, was chosen.",
                toString(goals.front()));
        }
    }

    void useCourseRules(Letters letters) {
        if (!start)
            throw Error(Diagnostic("It has no start.", Remedy::MarkStart, {letters.start}));
        const bool hasExits = reading.missingEnds == MissingEnds::BorderExits;
        if (goals.empty() && hasExits) {
            goals = openBorderSquares(reading.terrain);
            std::erase(goals, *start);
            reading.style.unmarkedExits = !goals.empty();
        }
        if (goals.empty())
            reading.notes.push_back(
                Diagnostic(fmt::format("It has no goal{}, so no search can find a path.",
                                       hasExits ? " and no gap in its border" : ""),
                           Remedy::MarkGoal, std::string{letters.goal})
                    .asWarning());
    }

    Reading& reading;
    std::optional<Point> start;
    std::vector<Point> goals;
};

} // namespace

Maze settleEnds(Reading& reading, const ReadOptions& options, Letters letters) {
    Ends ends{reading, options.start, options.goals};
    std::vector<MarkedSquare>& starts = reading.starts;
    std::ranges::sort(starts, readsBefore, &MarkedSquare::square);
    if (!ends.start && starts.size() > 1)
        throw Error(Diagnostic("This is a second start; the first is at " + starts[0].place + '.',
                               Remedy::KeepOneStart)
                        .at(starts[1].place));
    if (!ends.start && !starts.empty())
        ends.start = starts.front().square;
    if (ends.goals.empty())
        ends.goals = std::move(reading.goals);

    // A start that the user has given another role is no fault of the file's.
    if (reading.missingEnds < MissingEnds::Openings && (ends.start || options.roles.empty())) {
        ends.useCourseRules(letters);
    } else {
        const std::vector<Opening> openings = findOpenings(reading);
        if (reading.style.thinWalls)
            for (const Point gap : openBorderSquares(reading.terrain))
                reading.terrain[gap] = Terrain::Wall;
        if (ends.start)
            checkOpen(reading.terrain, *ends.start, "start");
        for (const Point goal : ends.goals)
            checkOpen(reading.terrain, goal, "goal");
        if (reading.missingEnds == MissingEnds::Micromouse)
            ends.useMicromouseRules();
        if (reading.missingEnds == MissingEnds::Openings && (!ends.start || ends.goals.empty()))
            ends.useOpenings(openings);
        ends.useFarApart();
    }
    return {std::move(reading.terrain), *ends.start, std::move(ends.goals), reading.style,
            std::move(reading.costs)};
}

} // namespace turtlemaze
