// Walks a loop's pushes and pops beside the handout's, as far as the first slip.
#include "debugger/rules/blame.hpp"
#include "debugger/source/odd_line.hpp"
#include "students/reading/squares.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <unordered_set>

namespace turtlemaze {

namespace {

struct Entry {
    Point square;
    const CodeLine* pushedBy;
    bool wasExplored; ///< when it was pushed
    std::vector<const Deed*> asks;
};

/// What a loop does with one entry.
struct Turn : Stay {
    bool wasExploredWhenPushed = false;
    std::vector<Entry> pushes;
};

class LoopRules {
public:
    explicit LoopRules(const Case& given);
    std::optional<Slip> firstSlip();

private:
    std::optional<Slip> onPush(const Deed& deed);
    std::optional<Slip> onPop(const Deed& deed);
    std::optional<Slip> onMark(const Deed& deed);
    std::optional<Slip> onEnd(const Deed* end) const;
    std::optional<Slip> checkResultAtGoal(const Deed* end) const;

    std::optional<Slip> onGoingOn() const;
    std::optional<Slip> checkEndTaken(const Deed& pop) const;
    std::optional<Slip> checkNeighboursPushed() const;
    const CodeLine* siteFor(Direction way) const;
    const CodeLine* oddLine() const;
    bool takesOut() const {
        return m_case.seen.has(Deed::Pop) ||
               !m_search.callsOf({"pop", "popleft", "get", "remove", "dequeue", "heappop"}).empty();
    }
    Ground groundOf(Point square) const;

    const Case& m_case;
    const Maze& m_maze;
    const Function& m_search;
    Blame m_blame;
    CodeLines m_sites;                              ///< of the pushes within the loop
    std::map<Direction, const CodeLine*> m_siteFor; ///< as far as it has been seen
    std::deque<Entry> m_waiting;                    ///< the oldest first
    std::optional<Turn> m_turn;
    std::unordered_set<Point> m_pushed;
    std::unordered_set<Point> m_explored;
    bool m_hasMetGoal = false;
};

LoopRules::LoopRules(const Case& given)
    : m_case(given), m_maze(given.maze), m_search(given.search), m_blame(given) {
    Point popped = m_maze.start();
    std::string verb = "push";
    for (const Deed& deed : given.seen.deeds) {
        const CodeLine* line = m_search.lineNumbered(deed.line);
        popped = deed.kind == Deed::Pop ? deed.square : popped;
        if (deed.kind == Deed::Push && line != nullptr &&
            manhattanDistance(popped, deed.square) == 1) {
            m_siteFor.emplace(popped.directionTo(deed.square), line);
            for (const char* other : {"append", "appendleft", "put", "enqueue", "add"})
                verb = line->has({other}) && !line->has({"push"}) ? other : verb;
        }
    }
    m_sites = m_search.callsOf({verb});
    // The same verb may put the start in, or add to a list of visits.
    std::erase_if(m_sites, [&](const CodeLine* site) {
        const auto isSite = [&](const auto& seen) { return seen.second == site; };
        return std::ranges::none_of(m_siteFor, isSite) &&
               (site->enclosing == m_search.header ||
                (!m_siteFor.empty() && site->tokens[0] != m_siteFor.begin()->second->tokens[0]));
    });
}

Ground LoopRules::groundOf(Point square) const {
    if (m_maze.isWall(square))
        return m_maze.contains(square) ? Ground::Wall : Ground::Outside;
    return m_maze.isGoal(square)         ? Ground::Goal
           : m_explored.contains(square) ? Ground::Visited
                                         : Ground::Fresh;
}

const CodeLine* LoopRules::oddLine() const {
    const CodeLine* line = lineWithOddDirection(m_search, m_case.code);
    return line != nullptr ? line : lineWithSwappedAxes(m_search);
}

const CodeLine* LoopRules::siteFor(Direction way) const {
    if (const auto seen = m_siteFor.find(way); seen != m_siteFor.end())
        return seen->second;
    CodeLines unseen = m_sites;
    for (const auto& [other, site] : m_siteFor)
        if (m_sites.size() > 1)
            std::erase(unseen, site);
    return only(unseen);
}

std::optional<Slip> LoopRules::firstSlip() {
    const std::vector<Deed>& deeds = m_case.seen.deeds;
    if (m_case.wasCutShort && !m_search.lines.empty() && !takesOut())
        return Slip{Mistake::Endless,
                    "Its loop never takes an entry out, and so never ends. The handout pops one in "
                    "every round.",
                    nullptr,
                    false,
                    deeds.size() - 1,
                    m_maze.start()};
    // Some leave a square in its place while they push its neighbours, and have no turns to follow.
    const auto pop = std::ranges::find(deeds, Deed::Pop, &Deed::kind);
    const bool peeks = std::count_if(deeds.begin(), pop,
                                     [](const Deed& deed) { return deed.kind == Deed::Push; }) > 1;
    if (peeks || m_case.method.search->shape.channels > 1)
        return std::nullopt;
    for (std::size_t index = 0; index <= deeds.size(); ++index) {
        const Deed* deed = index < deeds.size() ? &deeds[index] : nullptr;
        const bool isEnd = deed == nullptr || deed->kind == Deed::Return;
        if (m_turn && deed != nullptr)
            m_turn->ran.insert(m_turn->ran.end(), deed->ran.begin(), deed->ran.end());
        if (m_turn && deed != nullptr && deed->kind == Deed::Ask)
            m_turn->asks.push_back(deed);
        const Point square = m_turn ? m_turn->square : m_maze.start();
        std::optional<Slip> slip = isEnd                      ? onEnd(deed)
                                   : deed->kind == Deed::Push ? onPush(*deed)
                                   : deed->kind == Deed::Pop  ? onPop(*deed)
                                   : deed->kind == Deed::Mark ? onMark(*deed)
                                                              : std::nullopt;
        if (slip) {
            const bool isOfEnd =
                isAmong(slip->mistake, {Mistake::StackForQueue, Mistake::QueueForStack});
            slip->deed =
                deed == nullptr || (deed->kind == Deed::Pop && !isOfEnd) ? index - 1 : index;
            slip->square = isOfEnd && deed != nullptr ? deed->square : square;
        }
        if (slip || isEnd)
            return slip;
    }
    return std::nullopt;
}

std::optional<Slip> LoopRules::onGoingOn() const {
    const Turn& turn = *m_turn;
    if (turn.ground == Ground::Wall || turn.ground == Ground::Outside) {
        Slip slip = m_blame.trespass(turn);
        slip.line = oddLine() != nullptr ? oddLine() : slip.line;
        return slip;
    }
    if (turn.ground == Ground::Goal)
        return m_blame.passingOfGoal(
            turn, fmt::format("It took the goal, {}, out", toString(turn.square)));
    if (turn.ground != Ground::Visited || !turn.wasExploredWhenPushed ||
        m_case.method.search->shape.isRanked)
        return std::nullopt;
    const auto crumb = std::ranges::find_if(m_case.seen.deeds, [&](const Deed& deed) {
        return deed.kind == Deed::Mark && deed.square == turn.square;
    });
    Slip slip =
        m_blame.revisit(turn, crumb != m_case.seen.deeds.end() ? &*crumb : nullptr, m_sites);
    slip.line = oddLine() != nullptr ? oddLine() : slip.line;
    return slip;
}

std::optional<Slip> LoopRules::onPush(const Deed& deed) {
    Entry entry{deed.square, m_search.lineNumbered(deed.line), m_explored.contains(deed.square)};
    if (m_turn) {
        const Point from = m_turn->square;
        if (std::optional<Slip> slip = m_turn->pushes.empty() ? onGoingOn() : std::nullopt)
            return slip;
        m_explored.insert(from);
        if (!areOneMoveApart(m_maze, from, deed.square)) {
            // It may have looked at one end, and taken from the other.
            if (const CodeLine* look = only(m_search.callsOf({"back"}));
                look != nullptr && !m_waiting.empty())
                return Slip{
                    Mistake::StackForQueue,
                    fmt::format("It took {} out, but went on from the newest entry. The handout "
                                "looks at the end that it takes from.",
                                toString(from)),
                    look};
            return m_blame.strayMove(from, deed.square, entry.pushedBy);
        }
        if (const auto twin = std::ranges::find(m_turn->pushes, deed.square, &Entry::square);
            twin != m_turn->pushes.end())
            return Slip{Mistake::RepeatedDirection,
                        fmt::format("From {} it pushed the square to the {} twice. The handout "
                                    "pushes each neighbour once.",
                                    toString(from), nameOf(from.directionTo(deed.square))),
                        oddLine()};
        std::ranges::copy_if(m_turn->asks, std::back_inserter(entry.asks),
                             [&](const Deed* ask) { return ask->square == deed.square; });
        m_turn->pushes.push_back(entry);
    }
    m_hasMetGoal |= m_maze.isGoal(deed.square);
    m_pushed.insert(deed.square);
    m_waiting.push_back(std::move(entry));
    return std::nullopt;
}

std::optional<Slip> LoopRules::checkEndTaken(const Deed& pop) const {
    const FrontierShape& wanted = m_case.method.search->shape;
    const bool wantsQueue = wanted == queueShape;
    if ((!wantsQueue && wanted != stackShape) ||
        m_waiting.front().square == m_waiting.back().square ||
        pop.square != (wantsQueue ? m_waiting.back() : m_waiting.front()).square)
        return std::nullopt;
    const CodeLine* line = m_search.lineNumbered(pop.line);
    const CodeLine* push = m_waiting.back().pushedBy;
    const auto declares = [](const CodeLine& other) {
        return other.has({"LifoQueue", "Queue"})
                   ? other.has({"="})
                   : other.has({"turtlemaze"}) && other.has({"stack", "queue"});
    };
    if (!m_case.seen.isWitnessed || (line != nullptr && line->has({"get"})))
        line = only(m_search.where(declares));
    else if (push != nullptr && push->has({"insert", "appendleft"}))
        line = push;
    else if (m_case.code.functionNamed("pop") ||
             (line != nullptr && !line->has({"pop", "popleft"})))
        line = nullptr;
    return Slip{wantsQueue ? Mistake::StackForQueue : Mistake::QueueForStack,
                fmt::format("It took out {}, the {} entry. The handout's {} gives the {}, {}.",
                            toString(pop.square), wantsQueue ? "newest" : "oldest", wanted.name,
                            wantsQueue ? "oldest" : "newest",
                            toString((wantsQueue ? m_waiting.front() : m_waiting.back()).square)),
                line};
}

std::optional<Slip> LoopRules::checkNeighboursPushed() const {
    const Turn& turn = *m_turn;
    const std::vector<Point> around = movesFrom(m_maze, turn.square);
    const auto left =
        std::ranges::find_if(around, [&](Point next) { return !m_pushed.contains(next); });
    if (turn.ground != Ground::Fresh || left == around.end())
        return std::nullopt;
    const CodeLine* test = m_blame.lastTestIn(turn.ran);
    const bool cameToPushes =
        m_sites.empty() ||
        std::ranges::any_of(turn.ran,
                            [&](int number) {
                                const CodeLine* line = m_search.lineNumbered(number);
                                return line != nullptr && m_sites.front()->isWithin(*line) &&
                                       !line->opensWith({"while"}) && line->opensWith({"for"});
                            }) ||
        (m_sites.size() > 1 && m_sites.front()->enclosing != nullptr &&
         turn.hasRun(*m_sites.front()->enclosing));
    if (m_case.seen.isWitnessed && turn.pushes.empty() && !cameToPushes) {
        std::vector<int> ran = turn.ran;
        std::erase_if(ran, [&](int number) {
            return m_search.lineNumbered(number) != nullptr &&
                   m_search.lineNumbered(number)->opensWith({"while"});
        });
        test = m_blame.lastTestIn(ran);
        return Slip{
            Mistake::WrongBaseCase,
            fmt::format(
                "It took {} out and left it, although that square is open and new. The handout "
                "marks it, and pushes its neighbours.",
                toString(turn.square)),
            oddLine() != nullptr ? oddLine()
                                 : m_blame.throughHelper(test, turn, Theme::Goal | Theme::Open)};
    }
    const Direction way = turn.square.directionTo(*left);
    const Stay there{*left, groundOf(*left), {}, [&] {
                         std::vector<const Deed*> asks = turn.asks;
                         std::erase_if(asks, [&](const Deed* ask) { return ask->square != *left; });
                         return asks;
                     }()};
    // Where nothing at all is pushed, any test before the pushes may be the cause.
    const bool isOfOneWay = m_case.seen.isWitnessed || m_pushed.size() > 1;
    const CodeLine* line = oddLine() != nullptr ? oddLine()
                           : isOfOneWay
                               ? m_blame.throughHelper(m_blame.guardOf(siteFor(way)), there,
                                                       Theme::Open | Theme::Wall | Theme::Bounds)
                               : nullptr;
    if (const CodeLine* idle = only(m_search.where([&](const CodeLine& other) {
            return other.opensWith({"pass"}) && turn.hasRun(other);
        })))
        line = idle;
    return Slip{Mistake::MissingDirection,
                fmt::format("From {} it did not push {}, the open square to the {}. The handout "
                            "pushes each open, unmarked neighbour.",
                            toString(turn.square), toString(*left), nameOf(way)),
                line};
}

std::optional<Slip> LoopRules::onPop(const Deed& deed) {
    const auto newest =
        std::ranges::find(m_waiting.rbegin(), m_waiting.rend(), deed.square, &Entry::square);
    if (newest == m_waiting.rend())
        return std::nullopt;
    // Having met the goal, some empty the container.
    if (m_turn && !(m_hasMetGoal && m_turn->pushes.empty())) {
        if (std::optional<Slip> slip = checkNeighboursPushed())
            return slip;
        m_explored.insert(m_turn->square);
    }
    if (std::optional<Slip> slip = checkEndTaken(deed))
        return slip;
    const bool takesOldest =
        m_waiting.front().square == deed.square && m_case.method.search->shape != stackShape;
    const auto entry = takesOldest ? m_waiting.begin() : newest.base() - 1;
    m_turn = {{deed.square, groundOf(deed.square), {}, entry->asks, entry->pushedBy},
              entry->wasExplored};
    m_waiting.erase(entry);
    return std::nullopt;
}

std::optional<Slip> LoopRules::onMark(const Deed& deed) {
    if (!m_turn)
        return std::nullopt;
    if (deed.square == m_turn->square)
        return m_maze.isWall(deed.square) ? onGoingOn() : std::nullopt;
    const Deed& next = &deed == &m_case.seen.deeds.back() ? deed : (&deed)[1];
    if ((next.kind == Deed::Push && next.square == deed.square) ||
        (!m_turn->pushes.empty() && m_turn->pushes.back().square == deed.square))
        return std::nullopt; // it marks on push
    const CodeLine* line = m_search.lineNumbered(deed.line);
    const bool isSwapped = transposed(deed.square) == m_turn->square;
    if (!isSwapped && areOneMoveApart(m_maze, m_turn->square, deed.square) &&
        (line == nullptr || !shiftsSquare(*line)))
        return std::nullopt;
    return Slip{
        isSwapped ? Mistake::Swapped : Mistake::MarkElsewhere,
        fmt::format(
            "It took {} out, but put the mark on {}. The handout marks the square that it took.",
            toString(m_turn->square), toString(deed.square)),
        line};
}

std::optional<Slip> LoopRules::checkResultAtGoal(const Deed* end) const {
    const auto failsOutright = [](const CodeLine& line) {
        return line.has({"return"}) && line.has({"False", "false"});
    };
    const CodeLine* goalTest = only(m_search.testsAbout(Theme::Goal));
    const CodeLine* last = end != nullptr ? m_search.lineNumbered(end->line) : nullptr;
    std::string value = end != nullptr ? end->value : "";
    // The header sees no result, but a function that fails at the goal as at its end tells none
    // apart.
    if (!m_case.seen.isWitnessed && goalTest != nullptr && failsOutright(*m_search.lines.back())) {
        last = m_search.bodyOf(*goalTest).empty() ? goalTest : m_search.bodyOf(*goalTest).back();
        value =
            failsOutright(*last) && !goalTest->negates() && !goalTest->has({"!="}) ? "false" : "";
    }
    const bool lacksResult = value == "None" && !m_search.where(failsOutright).empty();
    if (last == nullptr || !last->has({"return"}) || !(lacksResult || lowercase(value) == "false"))
        return std::nullopt;
    const bool hasLeftLoop = std::ranges::any_of(m_turn->ran, [&](int number) {
        const CodeLine* line = m_search.lineNumbered(number);
        return line != nullptr && line->has({"break"});
    });
    // With nothing left to push, only its result shows that it has passed the goal by.
    if (std::optional<Slip> slip =
            last->enclosing == m_search.header && !hasLeftLoop && last->has({"False"})
                ? onGoingOn()
                : std::nullopt) {
        slip->isFirm = true;
        return slip;
    }
    return Slip{
        lacksResult ? Mistake::NotReturned : Mistake::FalseFailure,
        fmt::format("It came to the goal, but returned {}. The handout returns success from there.",
                    value),
        last, true};
}

std::optional<Slip> LoopRules::onEnd(const Deed* end) const {
    if (!m_turn && !m_case.wasCutShort) {
        if (!m_search.lines.empty() && !takesOut())
            return Slip{Mistake::NotWritten,
                        "The search is not written yet. Begin with its loop: while the frontier is "
                        "not empty, take a square out of it."};
        return Slip{
            Mistake::StopsEarly,
            "It pushed the start, but never took it out. The handout goes on while the frontier is "
            "not empty.",
            only(m_search.where([](const CodeLine& line) { return line.opensWith({"while"}); }))};
    }
    if (!m_turn || m_case.wasCutShort)
        return m_turn && m_turn->ground == Ground::Outside ? onGoingOn() : std::nullopt;
    const bool isAtGoal = goalNear(m_maze, m_turn->square).has_value();
    const CodeLine* last = end != nullptr ? m_search.lineNumbered(end->line) : nullptr;
    if (m_turn->ground == Ground::Goal)
        return checkResultAtGoal(end);
    if (isAtGoal || (m_hasMetGoal && m_waiting.empty()))
        return std::nullopt;
    if (std::optional<Slip> slip =
            m_case.seen.isWitnessed || m_waiting.empty() ? checkNeighboursPushed() : std::nullopt) {
        if (const CodeLine* goalTest = only(m_search.testsAbout(Theme::Goal));
            !m_case.seen.isWitnessed && m_pushed.size() == 1 && goalTest != nullptr &&
            goalTest->has({"!="}))
            slip->line = goalTest;
        return slip;
    }
    // To test for a marked square is right, but not to leave the loop for one.
    const CodeLine* test = m_blame.lastTestIn(m_turn->ran);
    if (test != nullptr && m_turn->ground == Ground::Visited && test->isAbout(Theme::Crumb) &&
        !m_search.bodyOf(*test).empty())
        test = m_search.bodyOf(*test).back();
    if (endsLoopEarly(last))
        test = last;
    if (!m_waiting.empty())
        return Slip{Mistake::StopsEarly,
                    fmt::format("It stopped at {}, with squares still waiting. The handout goes on "
                                "until it has the goal, or none is left.",
                                toString(m_turn->square)),
                    test};
    // The header sees no result, but with the frontier empty the function has come to its end.
    if (const CodeLines results =
            m_search.where([](const CodeLine& line) { return line.has({"return"}); });
        !m_case.seen.isWitnessed && results.size() > 1 && results.back() == m_search.lines.back() &&
        std::ranges::all_of(results, [](const CodeLine* line) { return line->has({"true"}); }))
        last = results.back();
    if (last != nullptr && (end == nullptr || end->value == "True"))
        return Slip{Mistake::FalseSuccess,
                    "It came to no goal, but returned success. The handout returns failure when "
                    "the frontier runs out.",
                    last, true};
    return std::nullopt;
}

} // namespace

std::optional<Slip> slipOfLoop(const Case& given) {
    return LoopRules(given).firstSlip();
}

} // namespace turtlemaze
