// Walks a recursion's deeds beside the handout's searchFrom, as far as the first slip.
#include "debugger/rules/results.hpp"
#include "debugger/source/odd_line.hpp"
#include "students/reading/squares.hpp"

#include <algorithm>
#include <iterator>
#include <unordered_map>

namespace turtlemaze {

namespace {

struct Frame : Stay {
    std::vector<CallOutcome> outcomes;
    std::size_t ranBeforeOutcome = 0; ///< of the newest
    const Deed* lastMark = nullptr;   ///< on its own square
    const Deed* markBefore = nullptr;
    bool wasFinishedBefore = false; ///< by an earlier call, whose marks were not seen or are gone
    bool reachedGoal = false;

    std::span<const int> ranSinceOutcome() const {
        return std::span(ran).subspan(ranBeforeOutcome);
    }
    bool endsWith(Deed::Kind kind) const { return lastMark != nullptr && lastMark->kind == kind; }
    std::string call() const { return "The call on " + toString(square); }
};

/// Such as `DEAD_END if found else PATH`.
bool choosesMarkBackwards(const CodeLine& line) {
    const auto first = [&](unsigned theme) {
        return std::ranges::find_if(
            line.tokens, [&](const std::string& token) { return (themesOf(token) & theme) != 0; });
    };
    return line.isAbout(Theme::Path) && line.isAbout(Theme::Dead) &&
           (first(Theme::Dead) < first(Theme::Path)) != line.negates();
}

class RecursionRules {
public:
    explicit RecursionRules(const Case& given);
    std::optional<Slip> firstSlip();

private:
    std::optional<Slip> onCall(const Deed& deed);
    std::optional<Slip> onMark(const Deed& deed);
    std::optional<Slip> onReturn(const Deed& deed);

    std::optional<Slip> onGoingOn(const Frame& frame) const;
    std::optional<Slip> onMove(const Frame& frame, const CallOutcome& move) const;
    Slip missesGoal(const Frame& frame) const;
    std::optional<Slip> checkWaysTried(const Frame& frame, const Deed& end) const;
    Slip turnsBack(const Frame& frame, const Deed& end) const;
    std::optional<Slip> checkMarks(const Frame& frame) const;
    std::optional<Slip> checkValue(const Frame& frame, const Deed& end) const;
    std::optional<Slip> misreads(const Frame& frame, const CodeLine* next) const;

    /// Whether the program has a name for such a mark, and so is meant to leave it.
    bool knows(unsigned theme) const;
    /// The line to change for a call that `frame` should have made, where each way has its own.
    const CodeLine* causeOfSkipping(const Frame& frame) const;
    Ground groundOf(Point square) const;
    const CodeLine* lineOf(const Deed& deed) const { return m_search.lineNumbered(deed.line); }
    const Deed* markOn(Point square) const;

    const Case& m_case;
    const Maze& m_maze;
    const Function& m_search;
    Blame m_blame;
    CodeLines m_sites;   ///< of the recursive calls
    bool m_callsOnWalls; ///< as the handout does; some look before they call
    bool m_returnsValues;
    std::vector<Frame> m_open;
    std::unordered_map<Point, const Deed*> m_marks;
    std::unordered_map<Point, int> m_entered; ///< how many calls are open on each that has had one
};

RecursionRules::RecursionRules(const Case& given)
    : m_case(given), m_maze(given.maze), m_search(given.search), m_blame(given),
      m_sites(given.search.callsOf({given.search.name})),
      m_callsOnWalls(std::ranges::any_of(given.seen.deeds,
                                         [&](const Deed& deed) {
                                             return deed.kind == Deed::Call &&
                                                    given.maze.isWall(deed.square);
                                         })),
      m_returnsValues(
          given.seen.isWitnessed &&
          !given.search
               .where([](const CodeLine& line) {
                   return line.has({"return"}) && !isOneOf(line.tokens.back(), {"return", "None"});
               })
               .empty()) {}

const Deed* RecursionRules::markOn(Point square) const {
    const auto mark = m_marks.find(square);
    return mark == m_marks.end() ? nullptr : mark->second;
}

bool RecursionRules::knows(unsigned theme) const {
    const auto namesMark = [&](const CodeLine* line) {
        return std::ranges::any_of(line->tokens, [&](const std::string& token) {
            const bool isConstant = isName(token) && std::ranges::none_of(token, [](char letter) {
                                        return letter >= 'a';
                                    });
            return (themesOf(token) & theme) != 0 && (isConstant || line->has({"turtlemaze"}));
        });
    };
    return std::ranges::any_of(m_case.seen.isWitnessed ? m_case.code.linesOf(m_case.seen.file).lines
                                                       : m_search.lines,
                               namesMark);
}

const CodeLine* RecursionRules::causeOfSkipping(const Frame& frame) const {
    const auto skipped = std::ranges::find_if(m_sites, [&](const CodeLine* site) {
        return std::ranges::count(frame.outcomes, site, &CallOutcome::site) == 0;
    });
    if (!m_case.seen.isWitnessed || skipped == m_sites.end() || frame.outcomes.empty())
        return nullptr;
    const CodeLine* site = *skipped;
    if (const CodeLine* test = site->enclosing;
        test != nullptr && test->isTest() && (frame.hasRun(*test) || test->opensWith({"elif"})) &&
        site->opening == site && !frame.hasRun(*site))
        return test;
    const CodeLine* last = frame.outcomes.back().site;
    if (last == nullptr || last->number < site->number || last->opening != site->opening)
        return nullptr;
    return only(m_search.where(
        [&](const CodeLine& line) { return line.opening == site->opening && line.has({"and"}); }));
}

Ground RecursionRules::groundOf(Point square) const {
    if (m_maze.isWall(square))
        return m_maze.contains(square) ? Ground::Wall : Ground::Outside;
    if (m_maze.isGoal(square))
        return Ground::Goal;
    const auto entered = m_entered.find(square);
    const Deed* mark = markOn(square);
    return entered != m_entered.end() &&
                   (entered->second > 0 || (mark != nullptr && mark->kind != Deed::Unmark))
               ? Ground::Visited
               : Ground::Fresh;
}

std::optional<Slip> RecursionRules::firstSlip() {
    const std::vector<Deed>& deeds = m_case.seen.deeds;
    for (std::size_t index = 0; index < deeds.size() && (index == 0 || !m_open.empty()); ++index) {
        const Deed& deed = deeds[index];
        if (index > 0)
            m_open.back().ran.insert(m_open.back().ran.end(), deed.ran.begin(), deed.ran.end());
        if (deed.kind == Deed::Ask)
            m_open.back().asks.push_back(&deed);
        const Point square = index > 0 ? m_open.back().square : deed.square;
        std::optional<Slip> slip = deed.kind == Deed::Call                ? onCall(deed)
                                   : index == 0 || deed.kind > Deed::Wall ? std::nullopt
                                   : deed.kind == Deed::Return            ? onReturn(deed)
                                                                          : onMark(deed);
        if (slip) {
            slip->deed = index;
            slip->square = square;
            return slip;
        }
    }
    if (m_open.empty() || !m_case.wasCutShort || m_open.back().ground != Ground::Outside)
        return std::nullopt;
    Slip slip = m_blame.trespass(m_open.back());
    slip.deed = deeds.size() - 1;
    slip.square = m_open.back().square;
    return slip;
}

std::optional<Slip> RecursionRules::onCall(const Deed& deed) {
    Frame frame{{deed.square, groundOf(deed.square)}};
    frame.wasFinishedBefore = m_entered.contains(deed.square);
    if (m_open.empty() && deed.square != m_maze.start()) {
        const bool isSwapped = transposed(deed.square) == m_maze.start();
        return Slip{isSwapped ? Mistake::Swapped : Mistake::WrongStart,
                    fmt::format("The first call is on {}{}. The handout begins on the start, {}.",
                                toString(deed.square),
                                isSwapped ? ", with the row and the column swapped" : "",
                                toString(m_maze.start())),
                    m_case.code.linesOf(m_case.seen.file).lineNumbered(deed.line)};
    }
    if (!m_open.empty()) {
        Frame& caller = m_open.back();
        const std::size_t made = caller.outcomes.size();
        const CodeLine* site = m_case.seen.isWitnessed                             ? lineOf(deed)
                               : m_sites.size() == 4 && m_callsOnWalls && made < 4 ? m_sites[made]
                                                                                   : only(m_sites);
        const CallOutcome move{deed.square, frame.ground, site,
                               m_sites.size() == 1
                                   ? 0
                                   : static_cast<std::size_t>(std::ranges::count(
                                         caller.outcomes, site, &CallOutcome::site))};
        if (std::optional<Slip> slip = made == 0 ? onGoingOn(caller) : std::nullopt)
            return slip;
        if (std::optional<Slip> slip = onMove(caller, move))
            return slip;
        caller.outcomes.push_back(move);
        frame.sentBy = site;
        std::ranges::copy_if(caller.asks, std::back_inserter(frame.asks),
                             [&](const Deed* ask) { return ask->square == deed.square; });
    }
    ++m_entered[deed.square];
    m_open.push_back(std::move(frame));
    return std::nullopt;
}

std::optional<Slip> RecursionRules::onGoingOn(const Frame& frame) const {
    if (frame.ground == Ground::Wall || frame.ground == Ground::Outside)
        return m_blame.trespass(frame);
    if (frame.ground == Ground::Goal)
        return missesGoal(frame);
    if (frame.ground == Ground::Visited)
        return m_blame.revisit(frame, markOn(frame.square), m_sites);
    if ((frame.endsWith(Deed::Dead) || frame.endsWith(Deed::Wall)) &&
        (!m_search.testsAbout(Theme::Crumb).empty() || knows(Theme::Crumb)) &&
        m_search
            .where(
                [](const CodeLine& line) { return !line.isTest() && line.isAbout(Theme::Crumb); })
            .empty())
        return Slip{Mistake::NoBreadcrumbs,
                    frame.call() + " gave up its square before it had tried a way. The handout "
                                   "first drops a breadcrumb there.",
                    lineOf(*frame.lastMark), true};
    return std::nullopt;
}

Slip RecursionRules::missesGoal(const Frame& frame) const {
    const CodeLine* test = m_blame.testFor(frame, {Theme::Goal});
    if (test != nullptr && frame.endsWith(Deed::Path))
        return {Mistake::NotReturned,
                frame.call() +
                    " found the goal, and then searched on. The handout returns success at once.",
                m_blame.forFailing(test, frame, Theme::Goal)};
    const CodeLine* crumb = frame.lastMark != nullptr ? lineOf(*frame.lastMark) : nullptr;
    const bool isLate = test != nullptr && !m_sites.empty() &&
                        (test->number > m_sites.front()->number ||
                         (crumb != nullptr && crumb->number < test->number && test->has({"["})));
    if (isLate && m_callsOnWalls)
        return {Mistake::MisplacedBaseCase,
                frame.call() + " stands on the goal, but looked for it too late. The handout tests "
                               "for the goal before it marks or moves.",
                test};
    return m_blame.passingOfGoal(frame, frame.call() + " stands on the goal");
}

std::optional<Slip> RecursionRules::onMove(const Frame& frame, const CallOutcome& move) const {
    if (!areOneMoveApart(m_maze, frame.square, move.square))
        return m_blame.strayMove(frame.square, move.square, move.site);
    if (frame.reachedGoal && !frame.outcomes.empty())
        return misreads(frame, move.site)
            .value_or(Slip{Mistake::ResultIgnored,
                           frame.call() + " tried another way, although one had led to the goal. "
                                          "The handout stops at the first success."});
    const auto earlier = std::ranges::find(frame.outcomes, move.square, &CallOutcome::square);
    if (earlier == frame.outcomes.end())
        return std::nullopt;
    // Of the two lines, the one that is out of its place in the order.
    const Order& order = m_case.method.rules.order;
    const Direction way = frame.square.directionTo(move.square);
    const auto placeOf = [&](const CallOutcome& outcome) {
        return std::ranges::find(m_sites, outcome.site) - m_sites.begin();
    };
    const std::ptrdiff_t usual = std::ranges::find(order, way) - order.begin();
    const bool followsOrder = std::ranges::all_of(frame.outcomes, [&](const CallOutcome& other) {
        return other.square == move.square ||
               (placeOf(other) < 4 &&
                frame.square.neighbour(order[placeOf(other)]) == other.square);
    });
    const CodeLine* line = lineWithOddDirection(m_search, m_case.code);
    if (line == nullptr && move.site != nullptr && shiftsSquare(*move.site))
        line = earlier->site == move.site || (followsOrder && placeOf(*earlier) == usual)
                   ? move.site
               : followsOrder && placeOf(move) == usual ? earlier->site
                                                        : nullptr;
    return Slip{
        Mistake::RepeatedDirection,
        fmt::format("{} tried {} twice. The handout tries each of the four directions once.",
                    frame.call(), nameOf(way)),
        line};
}

std::optional<Slip> RecursionRules::misreads(const Frame& frame, const CodeLine* next) const {
    if (frame.outcomes.empty())
        return std::nullopt;
    const CallOutcome& last = frame.outcomes.back();
    const std::optional<Misreading> why = misreadingOf(last, frame.ranSinceOutcome(), next, m_case);
    if (!why)
        return std::nullopt;
    const std::string inner = toString(last.square);
    return Slip{why->mistake,
                why->mistake == Mistake::ResultOverwritten
                    ? fmt::format("The call on {} found the goal, but the next call's result took "
                                  "its place. The handout stops at the first success.",
                                  inner)
                : last.reachedGoal
                    ? fmt::format("The call on {} found the goal, but its caller acted as if it "
                                  "had failed. The handout hands a success straight back.",
                                  inner)
                    : fmt::format("The call on {} found no goal, but its caller did not go on as "
                                  "after a failure. The handout then tries the next direction.",
                                  inner),
                why->line};
}

std::optional<Slip> RecursionRules::onMark(const Deed& deed) {
    Frame& frame = m_open.back();
    // Without a value to tell, a call on a wall is taken to have failed at once.
    if (!m_case.seen.isWitnessed && m_maze.isWall(deed.square) && !frame.outcomes.empty() &&
        frame.outcomes.back().square == deed.square)
        return m_blame.trespass({deed.square, groundOf(deed.square)});
    if (deed.square != frame.square) {
        // Some mark a neighbour just before they call on it, or just after.
        const Deed* next = &deed == &m_case.seen.deeds.back() ? &deed : &deed + 1;
        const bool isForCall =
            (next->kind == Deed::Call && next->square == deed.square) ||
            (!frame.outcomes.empty() && frame.outcomes.back().square == deed.square) ||
            m_maze.isGoal(deed.square);
        if (m_callsOnWalls || !isForCall) {
            const bool isSwapped = transposed(deed.square) == frame.square;
            return Slip{
                isSwapped ? Mistake::Swapped : Mistake::MarkElsewhere,
                fmt::format(
                    "{} put its mark on {}{}. The handout marks the square that it stands on.",
                    frame.call(), toString(deed.square),
                    isSwapped ? ", with the row and the column swapped" : ""),
                lineOf(deed), m_callsOnWalls && !m_maze.isGoal(deed.square)};
        }
    } else if (frame.ground == Ground::Visited && frame.outcomes.empty() &&
               deed.kind == Deed::Mark && m_case.seen.isWitnessed) {
        return m_blame.revisit(frame, markOn(deed.square), m_sites);
    } else if (m_maze.isWall(deed.square) && (deed.kind == Deed::Mark || deed.kind == Deed::Path)) {
        return m_blame.trespass(frame);
    } else {
        frame.markBefore = std::exchange(frame.lastMark, &deed);
    }
    if (frame.ground != Ground::Visited || deed.square != frame.square)
        m_marks[deed.square] = &deed;
    return std::nullopt;
}

std::optional<Slip> RecursionRules::onReturn(const Deed& deed) {
    Frame frame = std::move(m_open.back());
    m_open.pop_back();
    --m_entered[frame.square];
    // One that looks before it calls may see the goal from beside it.
    frame.reachedGoal |=
        frame.ground == Ground::Goal ||
        (!m_callsOnWalls && frame.ground == Ground::Fresh && goalNear(m_maze, frame.square) &&
         (deed.isTrue || frame.endsWith(Deed::Path)));
    if (!m_open.empty()) {
        Frame& caller = m_open.back();
        caller.reachedGoal |= caller.outcomes.back().reachedGoal = frame.reachedGoal;
        caller.outcomes.back().lastMarkLine = frame.lastMark != nullptr ? frame.lastMark->line : 0;
        caller.ranBeforeOutcome = caller.ran.size();
    }
    std::optional<Slip> slip = checkWaysTried(frame, deed);
    slip = slip ? slip : checkMarks(frame);
    return slip ? slip : checkValue(frame, deed);
}

std::optional<Slip> RecursionRules::checkWaysTried(const Frame& frame, const Deed& end) const {
    if (frame.ground == Ground::Goal && m_case.seen.isWitnessed && !end.isTrue &&
        !frame.endsWith(Deed::Path)) {
        const CodeLine* goalTest = m_blame.testFor(frame, {Theme::Goal});
        if (goalTest != nullptr && !frame.hasRun(*goalTest))
            return turnsBack(frame, end);
    }
    if (frame.ground != Ground::Fresh || frame.reachedGoal ||
        (frame.wasFinishedBefore && frame.outcomes.empty()))
        return std::nullopt;
    const std::vector<Point> around = movesFrom(m_maze, frame.square);
    const auto untried =
        std::ranges::find_if(around, [&](Point next) { return !m_entered.contains(next); });
    const bool isEarly =
        frame.outcomes.empty() && (m_callsOnWalls || m_sites.empty() || !m_case.seen.isWitnessed ||
                                   end.line < m_sites.front()->number);
    if (isEarly && (untried != around.end() || m_callsOnWalls))
        return turnsBack(frame, end);
    if (untried == around.end())
        return std::nullopt;
    const bool stoppedShort =
        m_callsOnWalls ? frame.outcomes.size() <
                             std::max<std::size_t>(m_sites.size(), m_sites.size() == 1 ? 4 : 0)
                       : !frame.outcomes.empty();
    const CodeLine* line = endsLoopEarly(lineOf(end)) ? lineOf(end) : causeOfSkipping(frame);
    if (std::optional<Slip> slip =
            stoppedShort && line == nullptr ? misreads(frame, nullptr) : std::nullopt)
        return slip;
    line = line != nullptr ? line : lineWithOddDirection(m_search, m_case.code);
    line = line != nullptr ? line : lineWithSwappedAxes(m_search);
    if (line == nullptr && !m_callsOnWalls && !frame.endsWith(Deed::Path) && !end.isTrue) {
        const Stay there{*untried, groundOf(*untried), {}, frame.asks};
        const CodeLine* site = only(m_sites);
        const bool liesInTest =
            site != nullptr && site->enclosing != nullptr && site->enclosing->isTest();
        line = m_blame.throughHelper(liesInTest ? site->enclosing : m_blame.guardOf(site), there,
                                     Theme::Open | Theme::Wall | Theme::Bounds);
    }
    return Slip{Mistake::MissingDirection,
                fmt::format("{} ended without trying {}, where {} is open. The handout tries all "
                            "four directions before it gives up.",
                            frame.call(), nameOf(frame.square.directionTo(*untried)),
                            toString(*untried)),
                line};
}

Slip RecursionRules::turnsBack(const Frame& frame, const Deed& end) const {
    if (m_sites.empty() && m_search.header != nullptr)
        return {Mistake::NotWritten,
                frame.lastMark == nullptr &&
                        m_search.testsAbout(Theme::Wall | Theme::Crumb | Theme::Goal).empty()
                    ? "The search is not written yet. Begin with its base cases: a call fails on a "
                      "wall, a breadcrumb or a dead end."
                    : "The search is not written yet: it never calls itself. Next, have it try "
                      "each neighbour in turn."};
    const CodeLine* test = m_blame.lastTestIn(frame.ran);
    const CodeLine* crumb = frame.endsWith(Deed::Mark) ? lineOf(*frame.lastMark) : nullptr;
    const CodeLine* crumbTest = m_blame.testFor(frame, {Theme::Crumb, Theme::Open});
    if (crumb != nullptr && crumbTest != nullptr && crumbTest->number > crumb->number &&
        (test == nullptr || test == crumbTest))
        return {Mistake::MisplacedBaseCase,
                frame.call() +
                    " dropped its breadcrumb, and then failed because of it. The handout "
                    "tests for a breadcrumb before it drops one.",
                crumbTest};
    if (const CodeLine* last = lineOf(end); last != nullptr && last->has({"return"}) &&
                                            last->enclosing == m_search.header && !last->isTest())
        test = last; // no test led to it
    if (frame.ground == Ground::Fresh && (frame.endsWith(Deed::Path) || end.isTrue))
        return {
            Mistake::WrongBaseCase,
            frame.call() + " took its square for the goal. The handout succeeds only on a goal.",
            m_blame.throughHelper(test != nullptr ? test : m_blame.testFor(frame, {Theme::Goal}),
                                  frame, Theme::Goal)};
    const CodeLine* swapped = lineWithSwappedAxes(m_search);
    return {Mistake::WrongBaseCase,
            fmt::format("{} gave up at once, although its square is {}. The handout fails only on "
                        "a wall, a breadcrumb or a dead end.",
                        frame.call(), frame.ground == Ground::Goal ? "the goal" : "open"),
            m_blame.throughHelper(swapped != nullptr ? swapped : test, frame,
                                  Theme::Open | Theme::Wall | Theme::Bounds)};
}

std::optional<Slip> RecursionRules::checkMarks(const Frame& frame) const {
    if (frame.lastMark == nullptr ||
        (frame.ground != Ground::Fresh && frame.ground != Ground::Goal))
        return std::nullopt;
    const CodeLine* line = lineOf(*frame.lastMark);
    const auto marksAfterCalls = [&](unsigned theme) {
        return m_search.where([&](const CodeLine& other) {
            return !other.isTest() && other.isAbout(theme) && !m_sites.empty() &&
                   other.number >= m_sites.front()->number;
        });
    };
    const bool isOfGoalTest = frame.ground == Ground::Goal && line != nullptr &&
                              line->enclosing != nullptr && line->enclosing->isAbout(Theme::Goal);
    const bool isLastWord =
        line != nullptr &&
        (isOfGoalTest || (!m_sites.empty() && line->number >= m_sites.front()->number));
    if (const Deed* path = frame.markBefore;
        frame.reachedGoal && frame.endsWith(Deed::Dead) && path != nullptr &&
        path->kind == Deed::Path && !frame.outcomes.empty() && lineOf(*path) != nullptr &&
        lineOf(*path)->enclosing != nullptr && lineOf(*path)->enclosing->isTest())
        return Slip{Mistake::NotReturned,
                    frame.call() + " marked its square as path, and then went on to mark a dead "
                                   "end. The handout returns success after the first.",
                    m_search.bodyOf(*lineOf(*path)->enclosing).back(), true};
    if (frame.ground == Ground::Goal && frame.endsWith(Deed::Dead) && isLastWord && !isOfGoalTest) {
        Slip slip = missesGoal(frame); // with no way on from there, only its mark shows that
        slip.isFirm = true;
        return slip;
    }
    if (frame.endsWith(frame.reachedGoal ? Deed::Dead : Deed::Path) &&
        (isLastWord || line == nullptr)) {
        Slip slip{Mistake::MarksSwapped,
                  frame.call() + (frame.reachedGoal
                                      ? " came to the goal, but marked a dead end. The handout "
                                        "marks such a square as path."
                                      : " found no goal, but marked its square as path. The "
                                        "handout marks such a square as a dead end."),
                  line, true};
        // With both marks in the source, the choice between them is at fault.
        const bool choosesItself = line != nullptr && choosesMarkBackwards(*line);
        if (choosesItself || frame.ground == Ground::Goal || marksAfterCalls(Theme::Path).empty() ||
            marksAfterCalls(Theme::Dead).empty())
            return slip;
        if (std::optional<Slip> misread = misreads(frame, nullptr);
            misread && misread->line != m_blame.lastTestIn(frame.ranSinceOutcome())) {
            misread->isFirm = true;
            return misread;
        }
        const CodeLines choices = m_search.where([&](const CodeLine& other) {
            return other.isTest() && other.number > m_sites.back()->number;
        });
        const CodeLine* choice = only(choices);
        slip.line =
            choice != nullptr && (choice->negates() || m_case.seen.isWitnessed) ? choice : nullptr;
        return slip;
    }
    const bool keepsCrumb = frame.endsWith(Deed::Mark) || frame.endsWith(Deed::Wall) ||
                            (frame.endsWith(Deed::Path) && !frame.reachedGoal);
    if (!keepsCrumb || frame.square == m_maze.start() ||
        (frame.ground == Ground::Goal && !isOfGoalTest))
        return std::nullopt;
    const CodeLines idle = m_search.where(
        [&](const CodeLine& other) { return other.opensWith({"pass"}) && frame.hasRun(other); });
    const CodeLine* culprit = isLastWord ? line : only(idle);
    if (!frame.reachedGoal && knows(Theme::Dead))
        return Slip{Mistake::DeadEndsNotMarked,
                    frame.call() + " found no way on, but marked no dead end. The handout marks "
                                   "one before it returns.",
                    culprit, true};
    const bool isMarkedLater =
        std::any_of(frame.lastMark, &m_case.seen.deeds.back() + 1, [&](const Deed& later) {
            return later.kind == Deed::Path && later.square == frame.square;
        });
    if (frame.reachedGoal && !isMarkedLater && knows(Theme::Path))
        return Slip{Mistake::PathNotMarked,
                    frame.call() + " came to the goal, but did not mark its square as path. The "
                                   "handout does that before it returns.",
                    culprit, true};
    return std::nullopt;
}

std::optional<Slip> RecursionRules::checkValue(const Frame& frame, const Deed& end) const {
    if (!m_returnsValues || end.isTrue == frame.reachedGoal ||
        !isOneOf(end.value, {"True", "False", "None"}) || m_search.lines.empty())
        return std::nullopt;
    const CodeLine* last = lineOf(end);
    const bool isStated =
        last != nullptr && (last->has({"return"}) || last->opening->has({"return"}));
    const bool isPlain = isStated &&
                         (last->has({"True", "False", "None"}) || last->tokens.back() == "return" ||
                          last->negates()) &&
                         last->opening == last && std::ranges::count(m_sites, last) == 0;
    std::optional<Slip> misread = isPlain ? std::nullopt : misreads(frame, nullptr);
    const CodeLine* line = misread ? misread->line : isPlain ? last : nullptr;
    if (end.value == "None" && (!isStated || isPlain)) {
        const bool lostInnerResult = misread && std::ranges::count(m_sites, misread->line) > 0;
        return Slip{Mistake::NotReturned,
                    frame.call() + " came to the goal, but returned None. The handout has each "
                                   "call return whether it found the goal.",
                    isStated || lostInnerResult ? line : m_search.lines.back(), true};
    }
    if (misread)
        return misread;
    // It returns a variable, which was given the wrong value outright.
    if (line == nullptr)
        line = only(m_search.where([&](const CodeLine& other) {
            return frame.hasRun(other) && other.has({"="}) && other.tokens.back() == end.value &&
                   last != nullptr && other.tokens[0] == last->tokens.back();
        }));
    const std::string deed = frame.ground == Ground::Wall      ? "is on a wall"
                             : frame.ground == Ground::Visited ? "is on a marked square"
                                                               : "found no goal";
    return frame.reachedGoal
               ? Slip{Mistake::FalseFailure,
                      fmt::format("{} came to the goal, but returned {}. The handout returns "
                                  "success from there.",
                                  frame.call(), end.value),
                      line, true}
               : Slip{Mistake::FalseSuccess,
                      fmt::format(
                          "{} {}, but returned True. The handout returns failure from there.",
                          frame.call(), deed),
                      line, m_open.empty()};
}

} // namespace

std::optional<Slip> slipOfRecursion(const Case& given) {
    return RecursionRules(given).firstSlip();
}

} // namespace turtlemaze
