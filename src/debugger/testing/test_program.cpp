#include "debugger/testing/test_program.hpp"

#include "debugger/attempt.hpp"
#include "debugger/testing/shrink.hpp"
#include "debugger/testing/test_mazes.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace turtlemaze {

namespace {

/// Whether `one` is the better failure to show: with a line to change, or else on a smaller maze.
bool isPlainer(const Judgement& one, const Judgement& other) {
    const auto rank = [](const Judgement& run) {
        return std::tuple(!run.line,
                          isAmong(run.report.mistake, {Mistake::Crash, Mistake::Endless}),
                          run.maze->openSquares());
    };
    return rank(one) < rank(other);
}

/// A crash or a hang that hides its search is still its own, if it passes on other mazes.
void blameForEnding(Trial& trial) {
    Judgement& run = trial.run;
    const Fault& fault = trial.execution->fault;
    if (run.report.verdict != Verdict::Unreadable || run.ending == Ending::Finished ||
        fault.isOwnExit || fault.isOfSurroundings || fault.isOutOfAnswers ||
        run.trace.mishaps.empty() ||
        (run.ending != Ending::Crashed && run.method.narration().entersAgain))
        return;
    run.report = {Verdict::Wrong, run.ending == Ending::Crashed ? Mistake::Crash : Mistake::Endless,
                  run.trace.mishaps.front().words};
    run.report.method = run.method;
}

class Tester {
public:
    Tester(const Execute& execute, const TestPlan& plan, Progress& progress, TestJournal* journal)
        : m_execute(execute), m_plan(plan), m_progress(progress), m_journal(journal),
          m_family(plan.like ? Family(*plan.like) : Family()), m_method(plan.method) {}

    TestResult run();

private:
    /// What `find` gives, or gave when the test came this far before.
    template <typename Find>
    auto remembered(Find find) -> decltype(find()) {
        if (m_journal == nullptr)
            return find();
        if (m_entriesUsed == m_journal->size())
            m_journal->emplace_back(find());
        return std::any_cast<decltype(find())>((*m_journal)[m_entriesUsed++]);
    }
    /// Finds out which form of maze the program reads, and which search it is.
    Trial probe();
    TestResult testOnAll();
    Trial tryOn(const Maze& maze);
    void noteFailure(const Trial& trial);
    Trial smallestLike(Trial failure);
    void conclude(TestResult& result, Trial trial) const;

    const Execute& m_execute;
    const TestPlan& m_plan;
    Progress& m_progress;
    TestJournal* m_journal;
    std::size_t m_entriesUsed = 0;
    Progress m_unwatched; ///< for the judge, whose share of the work is not what the user waits for
    Family m_family;
    std::vector<TestMaze> m_mazes;
    Method m_method;
    Handout m_handout;
    /// A program for a numbered set of mazes may count on the length of each one's header.
    bool m_mayCountDigits = false;
};

Trial Tester::probe() {
    const auto tryFirst = [&] {
        m_mazes = remembered([&] {
            return mazesToTest(m_family, m_plan.mazes, m_plan.seed,
                               m_plan.method.search->weighsCosts && m_family.holdsCosts());
        });
        return remembered([&] {
            Trial trial =
                tryProgram(m_execute, m_family.assignmentOn(m_mazes.front().maze, m_plan.method),
                           m_plan.mayInferSearch, m_unwatched);
            examine(trial, false, m_unwatched);
            return trial;
        });
    };
    Trial trial = tryFirst();
    const bool looksForExits =
        trial.run.report.isOfExits || trial.execution->printout.kit().looksForExits;
    if (looksForExits && !m_family.hasExits() && trial.run.ending != Ending::TimedOut) {
        m_family.useExits();
        trial = tryFirst();
    }
    m_method = trial.run.method;
    m_handout = trial.execution->handout;
    return trial;
}

Trial Tester::tryOn(const Maze& maze) {
    Trial trial = remembered([&] {
        Trial tried = tryProgramWith(m_handout, m_execute, m_family.assignmentOn(maze, m_method),
                                     m_unwatched);
        examine(tried, false, m_unwatched);
        return tried;
    });
    if (m_handout.isKnownToBeRead)
        blameForEnding(trial);
    const bool mayNeedMoreTime = trial.run.ending == Ending::TimedOut &&
                                 !trial.run.report.passes() && m_handout.shareOfTime < 1;
    if (!mayNeedMoreTime)
        return trial;
    m_handout.shareOfTime = std::min(1.0, m_handout.shareOfTime * 4);
    return tryOn(maze);
}

Trial Tester::smallestLike(Trial failure) {
    constexpr int costOfEndless = 6;
    int runsLeft = failure.run.ending == Ending::TimedOut ? 0 : 150;
    shrink(Maze(*failure.run.maze), [&](const Maze& maze) {
        if (runsLeft <= 0 || !m_family.holds(maze))
            return false;
        Trial trial = tryOn(maze);
        const Ending ending = trial.run.ending;
        runsLeft -= ending == Ending::TimedOut  ? runsLeft
                    : ending == Ending::TooLong ? costOfEndless
                                                : 1;
        const auto faultOf = [](const Judgement& run) {
            return std::tie(run.report.verdict, run.report.mistake, run.line);
        };
        if (faultOf(trial.run) != faultOf(failure.run))
            return false;
        failure = std::move(trial);
        return true;
    });
    return failure;
}

void Tester::conclude(TestResult& result, Trial trial) const {
    const Assignment assignment = m_family.assignmentOn(*trial.run.maze, m_method);
    result.verdict =
        trial.run.report.verdict == Verdict::Wrong ? TestResult::Wrong : TestResult::Unreadable;
    result.explanation = trial.run.report.explanation;
    result.mazeName = assignment.mazeName;
    result.mazeText = m_family.textOf(*assignment.maze);
    result.readOptions = m_family.optionsToRead(*assignment.maze);
    result.trial = std::make_shared<const Trial>(std::move(trial));
}

void Tester::noteFailure(const Trial& trial) {
    const auto isNumbered = [](const std::string& name) {
        return std::ranges::any_of(name, isAsciiDigit);
    };
    m_mayCountDigits |= m_family.hasOtherDigits(*trial.run.maze) &&
                        trial.run.ending != Ending::TimedOut &&
                        std::ranges::any_of(trial.execution->printout.kit().askedFor, isNumbered);
}

TestResult Tester::run() {
    TestResult result = testOnAll();
    if (!m_mayCountDigits)
        return result;
    m_family.keepDigits();
    TestResult narrowed = testOnAll();
    if (2 * (narrowed.mazes - narrowed.passed) >= result.mazes - result.passed)
        return result;
    narrowed.warnings.push_back(fmt::format(
        "It fails where the size has other numbers of digits than in {}, so it got no such maze.",
        printable(m_plan.like->name)));
    return narrowed;
}

TestResult Tester::testOnAll() {
    constexpr std::size_t mostEndless = 4;
    Trial first = probe();
    TestResult result{.method = m_method, .mazes = m_plan.mazes};
    if (!m_family.isLikeExample())
        result.warnings.push_back(
            fmt::format("No other mazes can be written as {} is, so it was given the turtle "
                        "format. If a symbol was misread, correct it with --role.",
                        printable(m_plan.like->name)));
    const Execution& probed = *first.execution;
    if (first.run.report.verdict == Verdict::Unreadable &&
        (probed.ending != Ending::Finished || first.run.report.mistake == Mistake::NotWritten ||
         !probed.hasOpenedMaze)) {
        noteFailure(first);
        conclude(result, std::move(first));
        return result;
    }

    std::optional<Trial> wrong;
    std::optional<Trial> unreadable;
    std::size_t excused = 0;
    bool idles = false;
    std::optional<Trial> next = std::move(first);
    // The mazes after a hang count as failed, so that it costs one time limit.
    for (std::size_t index = 0, endless = 0; index < m_mazes.size() && endless < mostEndless;
         ++index) {
        m_progress.report(static_cast<double>(index) / static_cast<double>(m_mazes.size()));
        Trial trial = next ? *std::exchange(next, std::nullopt) : tryOn(m_mazes[index].maze);
        const Judgement& run = trial.run;
        endless += run.report.passes()              ? 0
                   : run.ending == Ending::TimedOut ? mostEndless
                   : run.ending == Ending::TooLong  ? 1
                                                    : 0;
        // One that idles after its search, as if to keep a window open, shares one more limit.
        if (run.report.passes() && run.ending == Ending::TimedOut && !std::exchange(idles, true))
            m_handout.shareOfTime = 1 / static_cast<double>(m_mazes.size());
        const bool hasEnded = run.ending == Ending::Finished || trial.execution->fault.isOwnExit;
        if (run.report.passes()) {
            ++result.passed;
            m_handout.isKnownToBeRead = true;
        } else if (run.report.verdict != Verdict::Wrong && m_mazes[index].mayShowNothing &&
                   hasEnded) {
            ++excused;
        } else {
            noteFailure(trial);
            if (run.report.verdict == Verdict::Wrong && (!wrong || isPlainer(run, wrong->run)))
                wrong = std::move(trial);
            else if (run.report.verdict != Verdict::Wrong && !unreadable)
                unreadable = std::move(trial);
        }
    }
    result.passed += result.passed > 0 ? excused : 0;
    if (wrong || unreadable) {
        conclude(result, wrong ? smallestLike(std::move(*wrong)) : std::move(*unreadable));
        return result;
    }
    result.verdict = TestResult::Passed;
    result.explanation = fmt::format("It passes all {} as {}.", counted(result.mazes, "maze"),
                                     m_method.search->label);
    if (idles)
        result.warnings.emplace_back("It does not end after its search, and had to be stopped.");
    return result;
}

} // namespace

RunOptions TestPlan::limit(RunOptions options) const {
    const std::size_t room = method.narration().entersAgain ? 20 : 1;
    options.showsVariables = false;
    options.eventsForEachSquare = 100 * room;
    options.linesForEachSquare = 300 * room;
    return options;
}

std::string_view nameOf(TestResult::Verdict verdict) {
    constexpr std::array names = {"passed", "wrong", "unreadable"};
    return names[verdict];
}

TestResult testProgram(const Execute& execute, const TestPlan& plan, Progress& progress,
                       TestJournal* journal) {
    return Tester(execute, plan, progress, journal).run();
}

} // namespace turtlemaze
