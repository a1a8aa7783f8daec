#include "replay/prediction.hpp"
#include "replay/step_row.hpp"
#include "search/running.hpp"
#include "students/judge/diagnosis.hpp"
#include "students/judge/pictures.hpp"

namespace turtlemaze {

namespace {

/// Whether each square is open, and beside an earlier one.
bool growsOverFloor(const Maze& maze, std::span<const Point> squares, Point (*turn)(Point)) {
    SquareSet seen(maze.rows(), maze.cols());
    for (std::size_t i = 0; i < squares.size(); ++i) {
        const Point square = turn(squares[i]);
        if (maze.isWall(square) || (i > 0 && seen[square] == 0 && !touches(maze, seen, square)))
            return false;
        seen[square] = 1;
    }
    return squares.size() >= 3;
}

Point unturned(Point square) {
    return square;
}

class ListDiagnosis {
public:
    ListDiagnosis(const Visits& visits, AnswerKey& key, Lookalikes& lookalikes)
        : m_visits(visits), m_squares(visits.list.squares), m_key(key), m_maze(key.maze()),
          m_lookalikes(lookalikes) {
        // The variants come fewest changes first, so of equally good ones the plainest is kept.
        for (const Variant& variant : key.variants().all()) {
            if (ListFit fit = fitList(m_maze, visits, variant);
                m_closest == nullptr || m_fit < fit) {
                m_fit = std::move(fit);
                m_closest = &variant;
            }
            if (!m_fit.expected)
                break; // it is right to the end, and whatever follows is the fault
        }
        // A rare heuristic that lasts a square longer by chance would only confuse.
        const std::size_t usual = std::min(key.heuristics().size(), usualHeuristics().size());
        for (const Heuristic& heuristic : std::span(key.heuristics()).first(usual)) {
            RankRule rule(m_maze, key.search(), heuristic);
            ListFit fit = withExtras(rule.followList(visits.firsts), visits, key.search());
            // Without ranks a variant explains more, unless the list is far from every one.
            constexpr std::size_t far = 8;
            const bool isCloser =
                key.search().usesTies()
                    ? m_fit < fit || (!m_byRank && fit.agreed == m_fit.agreed && fit.agreed > 0)
                    : m_fit.expected && m_fit < fit &&
                          (!fit.expected || fit.agreed == m_squares.size() ||
                           fit.agreed > m_fit.agreed + far);
            if (isCloser) {
                m_byRank = fit.agreed < m_squares.size() ? rule.whyNot(m_squares[fit.agreed]) : "";
                m_fit = std::move(fit);
            }
        }
    }

    Report report() {
        // "Choose 1-2" over and over is no walk.
        if (m_visits.list.loop && m_visits.firsts.size() == 1 &&
            m_squares.front() != m_maze.start())
            return {.explanation = "It shows no search."};
        std::optional<Cause> found = cause();
        if (!found)
            found = m_lookalikes.rankedSearch(m_visits);
        if (!found && !isNearStart(m_maze, m_squares.front()) &&
            !(m_key.search().shape.uses(Channel::FromGoal) && m_maze.isGoal(m_squares.front())))
            return {.explanation = fmt::format(
                        "Its squares begin on {}, but the start is {}. Was it run on this maze?",
                        toString(m_squares.front()), toString(m_maze.start()))};
        Report report{.verdict = Verdict::Wrong,
                      .mistake = found ? found->mistake : Mistake::Other,
                      .method = m_closest->method,
                      .firstWrongStep = m_fit.agreed + 1,
                      .isReally = found ? found->search : nullptr,
                      .agreed = agreedSquares(),
                      .isList = true};
        if (m_fit.agreed < m_squares.size())
            report.differences = {m_squares[m_fit.agreed]};
        std::string& words = report.explanation;
        words = report.differences.empty()
                    ? "The list ends after " + counted(m_fit.agreed, "entry", "entries")
                    : fmt::format("Entry {}{} is {}", m_fit.agreed + 1,
                                  m_visits.list.lineNote(m_fit.agreed),
                                  toString(m_squares[m_fit.agreed]));
        words += m_fit.expected
                     ? fmt::format(", but {} was expected next.", toString(*m_fit.expected))
                     : ", but the search was over.";
        if (found)
            words += ' ' + found->words;
        if (m_byRank)
            words += (m_byRank->empty() ? "" : " ") + *m_byRank;
        else if (m_fit.agreed > 0 && !m_key.method().narration().entersAgain) // which can be long
            words += whatTheReferenceDoes(report.agreed.size());

        const std::vector<Point> expected =
            m_fit.expected ? std::vector{*m_fit.expected} : std::vector<Point>();
        const Point centre =
            m_fit.expected.value_or(report.agreed.empty() ? m_maze.start() : report.agreed.back());
        report.picture =
            pictureOf(m_maze, centre,
                      {{'.', report.agreed}, {'?', expected}, {'!', report.differences}}, {4, 10}) +
            "      . visited   ? expected   ! printed instead\n";
        return report;
    }

private:
    std::vector<Point> agreedSquares() const {
        std::vector<Point> agreed(m_fit.leavesOutStart && m_fit.agreed > 0 ? 1 : 0, m_maze.start());
        for (std::size_t i = 0; i < m_visits.firsts.size() && m_visits.entryOf[i] < m_fit.agreed;
             ++i)
            if (!m_maze.isWall(m_visits.firsts[i]))
                agreed.push_back(m_visits.firsts[i]);
        return agreed;
    }

    std::optional<Cause> cause() {
        if (std::optional<Cause> swap = swapped())
            return swap;
        const Point first = m_squares.front();
        if (!isNearStart(m_maze, first)) {
            if (goalNear(m_maze, first) || !growsOverFloor(m_maze, m_visits.firsts, unturned))
                return std::nullopt;
            return Cause{Mistake::WrongStart,
                         "Every search begins on the start; was it run on this maze?"};
        }
        if (std::optional<Cause> other = m_lookalikes.otherSearch(m_visits))
            return other;
        const bool reachesGoal = std::ranges::any_of(
            m_visits.firsts, [&](Point square) { return m_maze.isGoal(square); });
        const SquareSet listed = setOf(m_maze, m_visits.firsts);
        if (m_closest->goal && !m_visits.list.loop && m_fit.agreed < m_squares.size() &&
            (!m_fit.expected || m_maze.isGoal(*m_fit.expected)) &&
            coversAllInReach(m_maze, listed, reachesGoal))
            return neverTestsForGoal();
        if (m_visits.firsts.size() >= 3)
            if (const std::optional<Direction> missing = m_lookalikes.missingDirection(m_visits))
                return neverGoes(*missing);
        if (m_fit.agreed == m_squares.size() && m_visits.mostTimes > mostTimesOnAWalk)
            return Cause{Mistake::NoBreadcrumbs,
                         fmt::format("It searches squares again after it has given them up, one of "
                                     "them {}. Does it test for dead ends?",
                                     counted(m_visits.mostTimes, "time"))};
        if (m_fit.agreed == m_squares.size())
            return Cause{Mistake::StopsEarly, "It stops early: the search is not over."};
        if (m_closest->goal && !m_fit.expected && !m_visits.list.loop)
            return goesPastGoal();
        return causeFromWrongEntry();
    }

    std::optional<Cause> swapped() const {
        const Point mirror = transposed(m_maze.start());
        for (const auto turn : {unturned, +[](Point square) { return transposed(square); }})
            if (mirror != m_maze.start() && turn(m_squares.front()) == mirror &&
                growsOverFloor(m_maze, m_squares, turn) &&
                (turn == unturned || !growsOverFloor(m_maze, m_squares, unturned)))
                return Cause{Mistake::Swapped,
                             fmt::format("Rows and columns are swapped: it searches from {}, where "
                                         "the start is {}.",
                                         toString(mirror), toString(m_maze.start()))};
        const Point last = m_squares.back();
        if (m_fit.agreed == m_squares.size() && m_maze.isGoal(transposed(last)))
            return Cause{
                Mistake::Swapped,
                fmt::format("Rows and columns are swapped: it stops on {}, where the goal is {}.",
                            toString(last), toString(transposed(last)))};
        return std::nullopt;
    }

    std::optional<Cause> causeFromWrongEntry() const {
        const Point wrong = m_squares[m_fit.agreed];
        SquareSet earlier = setOf(m_maze, agreedSquares());
        earlier[m_maze.start()] = 1;
        const bool isRepeat = holds(earlier, wrong);
        // The first wrong entry may look innocent, and a later one show the fault.
        std::optional<Cause> impossible;
        for (std::size_t i = m_fit.agreed; i < m_squares.size() && !impossible; ++i) {
            const Point square = m_squares[i];
            const bool isOnlyTried =
                m_maze.isWall(square) && triesWalls() && touches(m_maze, earlier, square);
            if (!isOnlyTried && (impossible = impossibility(m_maze, earlier, square)) &&
                i > m_fit.agreed)
                impossible->words.insert(0, "Later, ");
            if (!m_maze.isWall(square))
                earlier[square] = 1;
        }
        if (std::optional<Cause> circling = goingInCircles(); circling && (isRepeat || !impossible))
            return circling;
        if (isRepeat && !impossible)
            return Cause{Mistake::Other, fmt::format("It repeats {}, where no correct loop would.",
                                                     toString(wrong))};
        if (!impossible && m_closest->goal && m_fit.expected == m_closest->goal && !m_byRank)
            return goesPastGoal();
        return impossible;
    }

    /// Whether it prints walls as it tries them. One that walks on them goes on from there.
    bool triesWalls() const {
        return m_visits.walls >= 3 && growsOverFloor(m_maze, m_visits.firsts, unturned);
    }

    std::optional<Cause> goingInCircles() const {
        constexpr std::size_t oftenerThanByChance = 8;
        const std::optional<Loop>& loop = m_visits.list.loop;
        if (!loop && m_visits.mostTimes <= oftenerThanByChance)
            return std::nullopt;
        constexpr std::string_view unmarked = "It leaves no breadcrumbs, or never looks for them, "
                                              "so it goes back to squares that it has visited";
        if (!loop)
            return Cause{Mistake::NoBreadcrumbs, fmt::format("{}: one of them {}.", unmarked,
                                                             counted(m_visits.mostTimes, "time"))};
        const std::string where =
            fmt::format("from entry {}{} it repeats {} in an endless loop, {} in all",
                        loop->start + 1, m_visits.list.lineNote(loop->start),
                        listSquares(std::span(m_squares).subspan(loop->start, loop->period), 4),
                        counted(loop->rounds, "time"));
        const std::span round = std::span(m_squares).subspan(loop->start, loop->period);
        if (std::ranges::count(round, round.front()) == std::ssize(round) ||
            std::ranges::any_of(round, [&](Point square) { return m_maze.isGoal(square); }))
            return Cause{Mistake::Endless, fmt::format("It never ends: {}.", where)};
        return Cause{Mistake::NoBreadcrumbs, fmt::format("{}: {}.", unmarked, where)};
    }

    /// Why the closest variant takes another square once `explored` are done, and what waits then.
    std::string whatTheReferenceDoes(std::size_t explored) const {
        const auto maze = std::make_shared<const Maze>(m_maze);
        Progress& progress = m_key.progress();
        Replay replay(recordingOf(maze, traceOf(m_maze, m_closest->method, progress), progress));
        const std::optional<Point> expected = m_fit.expected;
        if (m_closest->showsPushes && expected) {
            while (!replay.isAtEnd() &&
                   !replay.board().marks[*expected].has(Mark::Waiting | Mark::Explored))
                replay.seek(replay.step() + 1);
            replay.seek(replay.step() - (replay.step() > 0 ? 1 : 0));
        } else {
            replay.seek(replay.recording().stepWhenExplored(explored));
        }
        std::string words;
        const std::optional<Visit> next = replay.nextVisit();
        if (expected && !m_closest->showsPushes && next && next->square == expected) {
            if (replay.shape().holdsWay())
                replay.seek(next->step - 1);
            words += ' ' + whyNext(replay);
        } else if (expected && replay.shape().holdsEntries() &&
                   (m_closest->showsPushes || m_closest->testsGoalEarly)) {
            words += fmt::format(" {} is the next square to be pushed.", toString(*expected));
        }
        const std::string contents = rowFor(replay, 8).contents;
        std::vector<std::string> harmless = m_visits.list.harmless;
        std::ranges::copy(m_fit.harmless, std::back_inserter(harmless));
        return words + fmt::format(" The {} {}. The entries before that follow {}{}.",
                                   replay.shape().name,
                                   contents.empty() ? "is empty then"
                                                    : "then holds, next out first: " + contents,
                                   describeClosest(*m_closest, m_key.method()),
                                   harmless.empty() ? "" : "; the list " + listed(harmless));
    }

    const Visits& m_visits;
    const std::vector<Point>& m_squares;
    AnswerKey& m_key;
    const Maze& m_maze;
    Lookalikes& m_lookalikes;
    const Variant* m_closest = nullptr;
    ListFit m_fit;
    std::optional<std::string>
        m_byRank; ///< why it is wrong, if the rule explains as much as a variant
};

} // namespace

Report diagnose(const Visits& visits, AnswerKey& key, Lookalikes& lookalikes) {
    return ListDiagnosis(visits, key, lookalikes).report();
}

} // namespace turtlemaze
