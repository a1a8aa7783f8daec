#include "students/judge/checker.hpp"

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

static void weighEndlessLines(const EndlessLines& endless, const StudentOutput& output,
                              Report& report) {
    const std::string words =
        fmt::format("From line {} (\"{}\") it prints the same over and over, {} in all.",
                    endless.place.firstLine, endless.first, counted(endless.rounds, "time"));
    const auto isInLoop = [&](const auto& piece) {
        return piece.isFirm && piece.place.overlaps(endless.place);
    };
    const std::size_t nearItsEnd =
        endless.place.lastLine - (endless.place.lastLine - endless.place.firstLine) / 10;
    if (report.passes() && report.isList && report.place.firstLine <= endless.place.firstLine &&
        report.place.lastLine >= nearItsEnd)
        return; // they are the repeats of a queue that does not skip, and come to an end
    if (report.passes() && std::ranges::none_of(output.lists, isInLoop) &&
        std::ranges::none_of(output.grids, isInLoop))
        return report.warnings.push_back(words + " It may have been waiting for more input.");
    if (report.mistake == Mistake::NoBreadcrumbs || report.mistake == Mistake::Endless)
        return;
    const bool hasOtherFault =
        report.verdict == Verdict::Wrong && report.mistake != Mistake::StopsEarly;
    report.explanation = "It is caught in an endless loop. " + words +
                         (hasOtherFault ? ' ' + report.explanation : "");
    report.verdict = Verdict::Wrong;
    if (!hasOtherFault || report.mistake == Mistake::Other)
        report.mistake = Mistake::Endless;
    report.warnings.clear();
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
    else if (isSolvable && output.denials.size() <= 2 && !output.crash)
        report = {Verdict::Wrong,
                  Mistake::FindsNoPath,
                  "It says that there is no path, but this maze has one.",
                  {},
                  *denial};
}

static void weighCrash(const Crash& crash, const Maze& maze, Report& report) {
    constexpr std::size_t pythonsDepth = 950; // a little under its limit, which the caller shares
    const std::string words =
        fmt::format("The program crashed, with {}{}.", crash.words,
                    crash.line > 0 ? fmt::format(" (line {})", crash.line) : "");
    if (report.passes())
        return report.warnings.push_back(words + " The result was printed whole.");
    const bool wasRightSoFar =
        report.verdict == Verdict::Unreadable || report.mistake == Mistake::StopsEarly;
    const std::size_t mayBeOpen =
        report.verdict == Verdict::Wrong ? report.agreed.size() : maze.openSquares();
    if (crash.kind == Crash::TooDeep && wasRightSoFar && mayBeOpen >= pythonsDepth &&
        !crash.hadRoom) {
        report = {.explanation = words + " A correct recursion can go that deep in a maze this "
                                         "large, so it need not be the student's mistake. Use a "
                                         "smaller maze, or raise the limit.",
                  .place = report.place};
    } else if (crash.kind == Crash::TooDeep && report.verdict == Verdict::Unreadable) {
        report = {Verdict::Wrong, Mistake::Crash,
                  fmt::format("{} The maze has only {}, so the recursion was endless: it may drop "
                              "no breadcrumbs, or never look for them.",
                              words, counted(maze.openSquares(), "open square"))};
    } else if (wasRightSoFar) {
        report.mistake = Mistake::Crash;
        const bool hadNoResult = report.verdict == Verdict::Unreadable;
        report.explanation =
            words + ' ' +
            (hadNoResult && crash.hadRoom ? "It had shown no search by then." : report.explanation);
    } else {
        report.explanation += ' ' + words;
    }
    if (crash.kind == Crash::BadIndex && !openBorderSquares(maze.terrain()).empty())
        report.explanation += " An index is out of range when a search walks off the edge.";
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

Report Checker::check(const StudentOutput& output) {
    std::optional<Report> found = weigh(output, *m_method.search, *m_examiner);
    const bool passesAsItIs = found && found->passes();
    if (found && !passesAsItIs && (m_method.search->shape.holdsCalls() || output.looksForExits))
        found = checkForExits(output).value_or(*found);
    Report report = found ? std::move(*found) : nothingFoundIn(output, *m_maze);
    if (output.falseDeadEnd && passesAsItIs)
        report = {.verdict = Verdict::Wrong,
                  .mistake = Mistake::BrokenPath,
                  .explanation = fmt::format("It comes to the goal in the right order, but then "
                                             "marks {} as a dead end, where the path belongs.",
                                             toString(*output.falseDeadEnd)),
                  .agreed = report.agreed};
    weighDenial(output, m_method, m_examiner->isSolvable(), report);
    if (output.endless)
        weighEndlessLines(*output.endless, output, report);
    if (output.crash)
        weighCrash(*output.crash, *m_maze, report);
    if (report.method.search != m_method.search)
        report.method = m_method;
    if (report.place.firstLine > 0)
        report.explanation += fmt::format(" Read from {}.", report.place.lines());
    return report;
}

} // namespace turtlemaze
