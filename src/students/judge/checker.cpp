#include "students/judge/checker.hpp"

#include "students/judge/bad_ends.hpp"
#include "students/judge/weighing.hpp"

namespace turtlemaze {

static Report nothingFoundIn(const StudentOutput& output, const Maze& maze) {
    if (output.neverPops)
        return {.explanation = "It pushes, but never pops, so it visits no square."};
    if (output.isTrace)
        return {.explanation =
                    "Its events visit no square. Print a @mark, @pop or @call for each."};
    return {.explanation = fmt::format(
                "{} Looked for the maze, {} of {} squares, with marks on it; for a list of visited "
                "squares; and for a path, drawn or as squares or as moves. Print each square as it "
                "is visited, one to a line, such as \"{} {}\".",
                !output.hasText  ? "It is empty, or not text."
                : output.hasEcho ? "It shows the maze with no marks on it."
                                 : "No result was found in it.",
                counted(maze.rows(), "row"), maze.cols(), maze.start().row(), maze.start().col())};
}

/// The last line that says that there is no path, beside the verdict on all else.
static void weighDenial(const StudentOutput& output, const Method& method, bool isSolvable,
                        Report& report) {
    const auto denial = std::ranges::find_if(
        output.denials.rbegin(), output.denials.rend(), [&](const Place& place) {
            if (report.passes())
                return place.section == report.place.section &&
                       place.firstLine > report.place.lastLine;
            return place.heading.empty() || place.heading == method.search->name ||
                   output.headings.size() == 1;
        });
    if (denial == output.denials.rend() || report.verdict == Verdict::Wrong)
        return;
    if (!isSolvable && !report.passes())
        report.explanation.insert(0,
                                  "It rightly says that there is no path, but shows no search. ");
    else if (isSolvable && report.passes())
        report.warnings.push_back(
            fmt::format("Then, on {}, it says that it found no path.", denial->lines()));
    else if (isSolvable && output.denials.size() <= 2 && !output.crash && output.mishaps.empty())
        report = {Verdict::Wrong,
                  Mistake::FindsNoPath,
                  "It says that there is no path, but this maze has one.",
                  {},
                  *denial};
}

void Checker::requireCheckable(const Maze& maze) {
    constexpr std::size_t mostSquares = 1'100'000;
    if (maze.terrain().area() > mostSquares)
        throw Error("Checking tries every variant of a search, so it takes mazes of up to {} "
                    "squares. Use a smaller one.",
                    grouped(mostSquares));
}

std::shared_ptr<const Maze> walkedBy(const Method& method, std::shared_ptr<const Maze> maze) {
    return method.followed().diagonals && !maze->hasDiagonals()
               ? std::make_shared<const Maze>(maze->withDiagonals())
               : std::move(maze);
}

Checker::Checker(std::shared_ptr<const Maze> maze, const Method& method, Progress& progress)
    : m_maze(walkedBy(method, std::move(maze))), m_method(method), m_progress(progress) {
    requireCheckable(*m_maze);
    if (method.narration().rules.breadcrumbs == Breadcrumbs::Never)
        throw Error("With no breadcrumbs a search marks nothing, so there is nothing to check "
                    "against. Keep or erase them.");
    m_examiner = std::make_unique<Examiner>(*m_maze, method, progress);
}

Checker::~Checker() = default;

std::optional<std::string> Checker::warning() {
    return m_examiner->mazeWarning();
}

std::optional<Report> Checker::checkForExits(const StudentOutput& output) {
    if (!m_forExits) {
        std::vector<Point> exits = openBorderSquares(m_maze->terrain());
        if (!output.looksForExits)
            std::erase(exits, m_maze->start());
        // A border that is mostly open is no wall with gaps in it.
        const bool hasGaps =
            !exits.empty() && std::ssize(exits) <= (m_maze->rows() + m_maze->cols()) / 4;
        if (exits == m_maze->goals() || !(hasGaps || output.looksForExits))
            return std::nullopt;
        m_forExits = std::make_unique<Checker>(
            std::make_shared<const Maze>(m_maze->withEnds(m_maze->start(), exits)), m_method,
            m_progress);
    }
    std::optional<Report> report = weigh(output, *m_method.search, *m_forExits->m_examiner);
    if (report)
        report->isOfExits = true;
    if (!report || !report->passes())
        return output.looksForExits ? report : std::nullopt;
    report->verdict = std::max(report->verdict, Verdict::Variant);
    report->explanation +=
        " It looks for a gap in the border, as the textbook's program does, and not "
        "for this maze's goal. That is not the student's mistake.";
    if (m_forExits->m_maze->goals().empty())
        report->warnings = {
            "This maze has no such gap, so the program could only explore all of it. "
            "Use a maze with an exit to see it stop."};
    else
        report->warnings.emplace_back("It was written for mazes with exits, and was judged so.");
    return report;
}

std::optional<Report> Checker::checkFromGoal(const StudentOutput& output, const Report& fault) {
    using enum Mistake;
    const bool mayBeOfWrongEnd =
        isAmong(fault.mistake, {None, Other, Jump, StopsEarly, WrongStart, BrokenPath});
    const auto beginsAtGoal = [&](const SquareList& list) {
        return goalNear(*m_maze, list.squares.front()).has_value();
    };
    if (!mayBeOfWrongEnd || m_maze->goals().size() != 1 ||
        m_method.search->shape.uses(Channel::FromGoal) ||
        (output.grids.empty() && std::ranges::none_of(output.lists, beginsAtGoal)))
        return std::nullopt;
    if (!m_fromGoal)
        m_fromGoal = std::make_unique<Checker>(std::make_shared<const Maze>(m_maze->withEnds(
                                                   m_maze->goals().front(), {m_maze->start()})),
                                               m_method, m_progress);
    std::optional<Report> report = weigh(output, *m_method.search, *m_fromGoal->m_examiner);
    if (report && report->verdict == Verdict::Unreadable && fault.verdict == Verdict::Wrong &&
        !fault.isList && !output.grids.empty() &&
        (fault.mistake == Jump || isDepthFirst(*m_method.search)))
        return report; // from that end, its marks prove nothing
    if (!report || report->verdict > Verdict::Variant)
        return std::nullopt;
    report->verdict = Verdict::Variant;
    report->explanation += " It searches from the goal to the start.";
    report->warnings.emplace_back("A program that takes the goal for the start prints the same.");
    return report;
}

Report Checker::check(const StudentOutput& output) {
    std::optional<Report> found = weigh(output, *m_method.search, *m_examiner);
    const bool passesAsItIs = found && found->passes();
    if (found && !passesAsItIs && (m_method.search->shape.holdsCalls() || output.looksForExits))
        found = checkForExits(output).value_or(*found);
    if (found && !found->passes())
        found = checkFromGoal(output, *found).value_or(*found);
    if (found && found->mistake == Mistake::NoGoalTest &&
        std::ranges::any_of(output.figures, [&](const Figure& figure) {
            return figure.line > found->place.lastLine && m_examiner->isLengthOfPath(figure.value);
        }))
        found = {.explanation = "It explores past the goal, and then gives the right length, as a "
                                "search does that reads its result off at the end. Print the path "
                                "as well, and that can be judged.",
                 .place = found->place};
    Report report = found ? std::move(*found) : nothingFoundIn(output, *m_maze);
    if (output.falseDeadEnd && passesAsItIs)
        report = {.verdict = Verdict::Wrong,
                  .mistake = Mistake::BrokenPath,
                  .explanation = fmt::format("It comes to the goal in the right order, but then "
                                             "marks {} as a dead end, where the path belongs.",
                                             toString(*output.falseDeadEnd)),
                  .agreed = report.agreed};
    weighDenial(output, m_method, m_examiner->isSolvable(), report);
    if (report.method.search != m_method.search)
        report.method = m_method;
    if (output.method)
        report.isReally = nullptr; // it has said which search it is meant as
    weighBadEnds(output, *m_maze, report);
    if (report.place.firstLine > 0)
        report.explanation += fmt::format(" Read from {}.", report.place.lines());
    return report;
}

} // namespace turtlemaze
