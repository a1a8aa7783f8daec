#include "debugger/rules/blame.hpp"

#include "debugger/source/odd_line.hpp"
#include "loading/file_names.hpp"
#include "students/reading/squares.hpp"

#include <algorithm>

namespace turtlemaze {

namespace {

/// Whether it is a call of updatePosition or of the header, which the search's marks are seen by.
bool tellsMark(const CodeLine& line) {
    return std::ranges::any_of(line.tokens, [](const std::string& token) {
        return token == "turtlemaze" || lowercase(token).starts_with("update");
    });
}

/// What a function with such a name should say of `ground`, if the name tells.
std::optional<bool> rightAnswer(std::string_view name, Ground ground) {
    const unsigned themes = themesOf(name);
    if ((themes & Theme::Goal) != 0)
        return ground == Ground::Goal;
    if ((themes & Theme::Wall) != 0 && ground != Ground::Outside && ground != Ground::Visited)
        return ground == Ground::Wall;
    if ((themes & Theme::Open) != 0)
        return ground == Ground::Fresh || ground == Ground::Goal;
    return std::nullopt;
}

} // namespace

bool leaves(const CodeLine& line) {
    return line.has({"return", "continue", "break"});
}

bool endsLoopEarly(const CodeLine* line) {
    return line != nullptr && line->opensWith({"return"}) && line->enclosing != nullptr &&
           line->enclosing->opensWith({"for", "while"}) && !line->has({"("});
}

bool Stay::hasRun(const CodeLine& line) const {
    return std::ranges::count(ran, line.number) > 0;
}

const CodeLine* Blame::testFor(const Stay& stay, std::initializer_list<unsigned> themes) const {
    for (const unsigned theme : themes) {
        CodeLines tests = m_search.testsAbout(theme);
        // Each direction may have its own.
        if (tests.size() > 1 && stay.sentBy != nullptr) {
            CodeLines own = tests;
            std::erase_if(own, [&](const CodeLine* test) {
                return test->opening != stay.sentBy->opening && !stay.sentBy->isWithin(*test);
            });
            if (shiftsSquare(*stay.sentBy) && !own.empty())
                tests = own;
        }
        if (tests.size() > 1)
            std::erase_if(tests, [](const CodeLine* test) { return test->opensWith({"while"}); });
        if (!tests.empty())
            return only(tests);
    }
    return nullptr;
}

const CodeLine* Blame::forFailing(const CodeLine* test, const Stay& stay, unsigned themes) const {
    if (test == nullptr)
        return nullptr;
    const CodeLines body = m_search.bodyOf(*test);
    const bool holdsMove = stay.sentBy != nullptr && stay.sentBy->isWithin(*test);
    const bool isIdle =
        !holdsMove && !body.empty() && body.size() < 5 &&
        std::ranges::none_of(body, [](const CodeLine* line) { return leaves(*line); });
    if (isIdle && (!m_case.seen.isWitnessed || stay.hasRun(*body.back())))
        return body.back();
    return throughHelper(test, stay, themes);
}

const CodeLine* Blame::lastTestIn(std::span<const int> ran) const {
    const CodeLine* decisive = nullptr;
    for (const int number : ran)
        if (const CodeLine* line = m_search.lineNumbered(number); line != nullptr && line->isTest())
            if (decisive == nullptr || decisive->opening != line->opening ||
                decisive->number < number)
                decisive = line;
    return decisive;
}

const CodeLine* Blame::throughHelper(const CodeLine* test, const Stay& stay,
                                     unsigned themes) const {
    for (const std::string& name : test != nullptr ? test->tokens : Tokens()) {
        const std::optional<Function> helper =
            themesOf(name) != 0 && isName(name) ? m_case.code.functionNamed(name) : std::nullopt;
        if (!helper || helper->header == m_search.header ||
            fileNameOf(helper->header->file->path) == "turtle_maze.py")
            continue;
        if (const CodeLine* odd = lineWithSwappedAxes(*helper))
            return odd;
        if (!m_case.seen.isWitnessed)
            return test == lineWithSwappedAxes(m_search) ? test : nullptr;
        const auto ask = std::ranges::find_if(stay.asks, [&](const Deed* one) {
            return one->value == name && one->square == stay.square;
        });
        if (ask == stay.asks.end())
            continue;
        const std::optional<bool> right = rightAnswer(name, stay.ground);
        const CodeLines about =
            helper->where([&](const CodeLine& line) { return line.isAbout(themes); });
        if (right == (*ask)->isTrue || (stay.ground == Ground::Visited && about.empty()))
            continue;
        return !right ? nullptr : only(helper->lines.size() == 1 ? helper->lines : about);
    }
    return test;
}

const CodeLine* Blame::guardOf(const CodeLine* line) const {
    if (line == nullptr)
        return nullptr;
    if (line->isTest())
        return line;
    CodeLines guards;
    for (const CodeLine* inner = line;
         inner->enclosing != nullptr && inner->enclosing != m_search.header &&
         !inner->enclosing->opensWith({"while"});
         inner = inner->enclosing) {
        const CodeLine* outer = inner->enclosing;
        const CodeLines tests = m_search.where([&](const CodeLine& other) {
            const bool skipsIt = other.enclosing == outer && other.number < inner->number &&
                                 outer->opensWith({"for"});
            return other.isTest() && (other.opening == outer || skipsIt);
        });
        guards.insert(guards.end(), tests.begin(), tests.end());
        if (outer->opensWith({"for"}))
            break;
    }
    return only(guards);
}

CodeLines Blame::crumbWrites() const {
    return m_search.where([](const CodeLine& line) {
        const bool stores = line.has({"add", "append", "insert", "push_back"}) ||
                            (line.has({"="}) && line.has({"["}) && line.tokens.size() > 1 &&
                             isOneOf(line.tokens[1], {"[", ".", "->"}));
        return !line.isTest() && line.isAbout(Theme::Crumb) && stores && !tellsMark(line);
    });
}

Slip Blame::revisit(const Stay& stay, const Deed* crumb, const CodeLines& moves) const {
    const std::string square = toString(stay.square);
    const CodeLines writes = crumbWrites();
    const CodeLines told = m_search.where([](const CodeLine& line) {
        return tellsMark(line) && !line.isTest() &&
               (line.isAbout(Theme::Crumb) || line.has({"mark"}));
    });
    const bool isToldWhatCounts =
        m_case.seen.isWitnessed && writes.empty() && (crumb != nullptr || !told.empty());
    const CodeLine* write = only(isToldWhatCounts ? told : writes);
    if (m_case.seen.isRecursive && write != nullptr && !moves.empty() &&
        write->number > moves.front()->number)
        return {Mistake::LateBreadcrumb,
                fmt::format("It came back to {}, which had no breadcrumb yet. The handout drops it "
                            "before it tries any neighbour.",
                            square),
                write};
    if (const CodeLine* odd = lineWithSwappedAxes(m_search);
        odd != nullptr && std::ranges::count(writes, odd) > 0)
        return {Mistake::MarkElsewhere,
                fmt::format("It went on from {} a second time, since the breadcrumb lay on another "
                            "square. The handout marks the square that it stands on.",
                            square),
                odd};
    const bool isWrongMark = isToldWhatCounts && crumb != nullptr &&
                             (crumb->kind == Deed::Path || crumb->kind == Deed::Unmark) &&
                             m_search.testsAbout(Theme::Path).empty();
    if (isWrongMark || (isToldWhatCounts ? crumb == nullptr : writes.empty())) {
        const CodeLines idle =
            m_search.where([](const CodeLine& line) { return line.opensWith({"pass"}); });
        return {Mistake::NoBreadcrumbs,
                fmt::format("It went on from {} a second time, as {}. The handout marks each "
                            "square before it moves on.",
                            square,
                            told.empty() || m_case.seen.isWitnessed
                                ? "it had left no breadcrumb there"
                                : "its own maze had no breadcrumb there: mark() only draws one"),
                isWrongMark        ? m_search.lineNumbered(crumb->line)
                : write != nullptr ? guardOf(write)
                                   : only(idle)};
    }
    const bool isDead = crumb != nullptr && crumb->kind == Deed::Dead;
    const unsigned own = isDead ? Theme::Dead : Theme::Crumb;
    const CodeLine* test =
        testFor(stay, {own, Theme::Open, Theme::Path, Theme::Crumb | Theme::Dead});
    // With a store of its own, either that or the test may be amiss.
    const bool mayBeWrite = write != nullptr && !isToldWhatCounts && write->has({"false", "False"});
    return {
        Mistake::UntestedBreadcrumb,
        fmt::format("It went on from {}, although that square was already marked{}. The handout "
                    "goes no further on a marked square.",
                    square, isDead ? " as a dead end" : ""),
        mayBeWrite ? write : forFailing(test, stay, Theme::Crumb | Theme::Dead | Theme::Open),
        isDead};
}

Slip Blame::trespass(const Stay& stay) const {
    const Point square = stay.square;
    if (stay.ground == Ground::Wall) {
        const CodeLine* test = testFor(stay, {Theme::Wall, Theme::Open});
        if (test != nullptr && m_case.seen.isWitnessed && m_case.seen.isRecursive &&
            !stay.hasRun(*test) && test->opening == test && test->enclosing == m_search.header &&
            !stay.ran.empty() && test->number > stay.ran.back())
            return {Mistake::MisplacedBaseCase,
                    fmt::format("The call on {} went to work before it had looked for a wall. The "
                                "handout tests for a wall first of all.",
                                toString(square)),
                    test};
        return {Mistake::ThroughWall,
                fmt::format(
                    "It went on from {}, which is a wall. The handout goes no further on a wall.",
                    toString(square)),
                forFailing(test, stay, Theme::Wall | Theme::Open)};
    }
    const bool wraps = m_case.seen.isWitnessed && (square.row() == -1 || square.col() == -1);
    const CodeLine* test = testFor(stay, {Theme::Bounds});
    if (test == nullptr && m_search.testsAbout(Theme::Bounds).empty())
        for (const int number : stay.ran)
            if (const CodeLine* line = m_search.lineNumbered(number);
                test == nullptr && line != nullptr && line->has({"["}))
                test = line;
    return {Mistake::OffEdge,
            fmt::format("It went to {}, which is off the edge{}. The handout takes all outside the "
                        "maze for wall.",
                        toString(square), wraps ? ", and Python reads -1 as the other end" : ""),
            forFailing(test, stay, Theme::Bounds), wraps};
}

Slip Blame::passingOfGoal(const Stay& stay, const std::string& opening) const {
    const CodeLine* test = testFor(stay, {Theme::Goal});
    const CodeLine* line = forFailing(test, stay, Theme::Goal);
    if (m_search.testsAbout(Theme::Goal).empty())
        return {Mistake::NoGoalTest, opening + ", and went on searching. The handout stops there."};
    if (line != nullptr && line->isWithin(*test))
        return {Mistake::NotReturned,
                opening + ", and searched on after its test. The handout returns success at once.",
                line};
    return {Mistake::WrongBaseCase,
            opening + ", but its test for the goal did not stop it. The handout stops there.",
            line};
}

Slip Blame::strayMove(Point from, Point to, const CodeLine* move) const {
    const CodeLine* swapped = lineWithSwappedAxes(m_search);
    const CodeLine* line =
        move != nullptr && shiftsSquare(*move) ? move : lineWithOddDirection(m_search, m_case.code);
    // A line of its own for each direction, and this one has lost its step.
    if (line == nullptr && move != nullptr && m_search.where(shiftsSquare).size() >= 3 &&
        to == from)
        line = move;
    line = line != nullptr ? line : swapped;
    // Its table of directions is sound, so the fault lies in how it adds one.
    if (line == nullptr && move != nullptr && move->has({"+"}))
        line = move;
    if (to != from && manhattanDistance(from, transposed(to)) == 1)
        return {
            Mistake::Swapped,
            fmt::format("From {} it went to {}, with the row and the column swapped. The handout's "
                        "squares have the row first.",
                        toString(from), toString(to)),
            line != nullptr ? line : move};
    return {
        Mistake::WrongDirection,
        fmt::format("From {} it went to {}, which is no neighbour. The handout moves one square "
                    "North, South, West or East.",
                    toString(from), toString(to)),
        line};
}

} // namespace turtlemaze
