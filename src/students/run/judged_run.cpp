#include "students/run/judged_run.hpp"

#include "students/judge/checker.hpp"
#include "students/reading/vocabulary.hpp"
#include "students/run/containers.hpp"
#include "students/run/endings.hpp"
#include "students/run/loop_sign.hpp"
#include "students/run/retelling.hpp"
#include "students/run/source_lines.hpp"
#include "students/run/story.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

namespace turtlemaze {

namespace {

/// The step at which `trace` comes to the square that `report` finds fault with, or else its last.
std::size_t firstWrongStepIn(const Trace& trace, const Maze& maze, const Report& report) {
    const bool isOfPath = !report.path.empty() && report.agreed.empty();
    const EventKinds kinds = isOfPath
                                 ? EventKinds{Event::Path}
                                 : EventKinds{Event::Call, Event::Pop, Event::Move, Event::Mark};
    Grid<std::uint8_t> isMarked(maze.rows(), maze.cols());
    std::size_t toCome =
        report.isList ? std::ranges::count_if(report.agreed,
                                              [&](Point square) { return !maze.isGoal(square); })
                      : 0;
    std::size_t found = 0;
    trace.forEachFrom({}, [&](Event event, std::size_t step) {
        found = step;
        if (toCome <= 1 && kinds.has(event.kind()) &&
            std::ranges::count(report.differences, event.square()) > 0 &&
            (toCome == 0 || isMarked[maze.start()] == 0))
            return false;
        if (event.kind() == Event::Mark && std::exchange(isMarked[event.square()], 1) == 0)
            toCome -= toCome > 0 ? 1 : 0;
        return true;
    });
    return found;
}

/// Whether two reports find fault with the same search, and `one` with less of it.
bool straysLess(const Report& one, const Report& other) {
    const auto strays = [](const Report& report) {
        return report.verdict == Verdict::Wrong && !report.agreed.empty();
    };
    if (!strays(one) || !strays(other) || one.isList != other.isList)
        return false;
    return one.isList ? one.agreed.size() > other.agreed.size()
                      : one.differences.size() < other.differences.size();
}

/// How a program could have shown its search without printing it.
std::string_view unusedMeans(Program::Language language) {
    return language == Program::Python ? ", and never calls updatePosition"
           : language == Program::Cpp  ? ", and puts nothing in a container of turtlemaze.hpp"
                                       : "";
}

/// A program that catches its own error says why it gave up, and then ends as usual.
std::string noteOnLastWords(std::string_view talk) {
    constexpr std::size_t longest = 120;
    talk = talk.substr(0, talk.find_last_not_of(" \t\r\n") + 1);
    const std::string_view line = trimmed(talk.substr(talk.rfind('\n') + 1));
    return line.size() <= longest && std::ranges::any_of(line, isLetter)
               ? fmt::format(" The last that it printed was \"{}\".", printable(line))
               : "";
}

/// It sees that a call ends, but not what that returns.
bool usesHeader(const Execution& execution) {
    return execution.program.language != Program::Python && !execution.printout.kit().file.empty();
}

class RunJudge {
public:
    RunJudge(const Execution& execution, const Assignment& assignment, Progress& progress)
        : m_execution(execution), m_maze(walkedBy(assignment.method, assignment.maze)),
          m_kit(execution.printout.kit()), m_mazeName(assignment.mazeName),
          m_method(assignment.method), m_progress(progress), m_notes(m_kit.notes) {
        const Printout& printout = execution.printout;
        for (const Story& story : storiesOfContainers(printout, *m_maze, m_notes))
            m_searches.push_back(tell(story, *m_maze, progress));
        if (m_searches.empty() && printout.hasEvents())
            m_searches.push_back(
                tell({.lines = printout.lines(), .hidesResults = usesHeader(execution)}, *m_maze,
                     progress));
        if (m_searches.empty()) {
            m_talk = printout.withoutKit();
            m_printed = readOutput(
                m_talk, *m_maze, execution.handout.isUsersFile ? assignment.floor : " ", progress);
        }
    }

    void inferSearch() {
        if (const std::optional<LoopSign> sign = signOfLoop(m_kit.deeds))
            return judgeAs(searchNamed(sign->search), sign->because);
        if (m_searches.empty())
            return inferFrom(m_printed, Verdict::Variant);
        const Trace& trace = m_searches.front().trace;
        const FrontierShape& shape = trace.narration.shape;
        if (shape == stackShape || shape == queueShape)
            judgeAs(searchNamed(shape == stackShape ? "dfs" : "bfs"),
                    fmt::format("it has a {}", shape.name));
        else if (!shape.holdsCalls())
            inferFrom(outputOf(trace, *m_maze), Verdict::Match);
    }

    Judgement judge() {
        Checker checker(m_maze, m_method, m_progress);
        auto [trace, report] = m_searches.empty() ? judgeTalk(checker) : judgeEvents(checker);
        if (!report.passes() && (m_searches.empty() || report.verdict == Verdict::Unreadable))
            report.explanation += likelyCauseOfEnding(m_execution);
        if (!report.passes())
            report.explanation += noteOnOtherMaze();
        report.explanation += m_inferred;
        std::ranges::copy(m_notes, std::back_inserter(report.warnings));

        RunVerdict run{m_execution.ending, m_method, report};
        if (!report.passes())
            run.wrongStep = firstWrongStepIn(trace, *m_maze, report);
        if (m_execution.fault.line > 0 && !m_execution.wasStopped()) {
            run.line = m_execution.fault.line;
            run.source = m_execution.fault.file;
        }
        addImpliedPath(trace, *m_maze, report);
        if (m_searches.empty() && std::cmp_less(std::ranges::count(m_talk, '\n'), mostTalkLines)) {
            const Report ofEvents = checker.check(outputOf(trace, *m_maze));
            trace.isRetold =
                ofEvents.verdict != report.verdict || ofEvents.mistake != report.mistake;
        }
        narrateRun(trace, m_execution, m_method, !m_searches.empty());
        return {std::move(run), m_maze, std::move(trace)};
    }

private:
    void judgeAs(const Search& search, std::string_view because) {
        m_method.search = &search;
        m_inferred = fmt::format(" No search was named, and {}, so it was judged as {}.", because,
                                 search.label);
    }

    /// Where no container is seen, only the squares tell what the search is. It looks no further
    /// once a verdict is `goodEnough`.
    void inferFrom(const StudentOutput& output, Verdict goodEnough) {
        if (output.lists.empty() && output.grids.empty())
            return;
        const auto reportAs = [&](const Search& search) {
            return Checker(m_maze, {&search, m_method.rules}, m_progress).check(output);
        };
        Report best = reportAs(*m_method.search);
        for (const std::string_view name : {"dfs", "bfs", "dijkstra", "astar", "greedy"}) {
            // Some heuristic nearly always leads along a path, or comes close to a wrong search.
            const Search& search = searchNamed(name);
            if (best.verdict <= goodEnough || (search.usesTies() && best.passes()))
                return;
            if (Report report = reportAs(search);
                report.verdict < std::min(best.verdict, Verdict::Path) ||
                (!search.usesTies() && straysLess(report, best))) {
                best = std::move(report);
                judgeAs(search, "its squares fit that best");
            }
        }
    }

    /// A program for a numbered set of mazes may count on the size of the one that it asked for.
    std::string noteOnOtherMaze() const {
        const auto unnumbered = [](std::string name) {
            std::erase_if(name, [](char letter) { return letter >= '0' && letter <= '9'; });
            return lowercase(name);
        };
        for (const std::string& name : m_kit.askedFor)
            if (unnumbered(name) == unnumbered(m_mazeName) && !m_kit.askedFor.contains(m_mazeName))
                return fmt::format(" It asked for {0} and was given {1}. If it treats each maze in "
                                   "its own way, choose {1} at its menu.",
                                   name, printable(m_mazeName));
        return "";
    }

    /// `printed` is the crash that its own lines report.
    std::vector<Mishap> mishaps(const std::optional<Crash>& printed, bool isInSearch) const {
        std::vector<Mishap> all;
        if (m_kit.hasOwnMaze)
            all.push_back({Mishap::NotRun, "It opens no file, so it seems to search a maze of its "
                                           "own. Have it read the maze from a file."});
        if (std::optional<Mishap> ending = mishapOf(m_execution, printed)) {
            ending->isInSearch = isInSearch;
            all.push_back(std::move(*ending));
        }
        return all;
    }

    Report check(Checker& checker, StudentOutput& output) const {
        output.looksForExits = m_kit.looksForExits;
        return checker.check(output);
    }

    std::pair<Trace, Report> judgeTalk(Checker& checker) {
        StudentOutput& output = m_printed;
        output.mishaps = mishaps(output.crash, false);
        if (m_execution.ending == Ending::Crashed)
            output.crash.reset();
        Report report = check(checker, output);
        if (m_execution.ending == Ending::Finished && !output.hasText)
            report.explanation = fmt::format(
                "It shows no search: it prints nothing{}. Does it call its search? If so, print "
                "\"@mark ROW COL\" for each square that it visits.",
                unusedMeans(m_execution.program.language));
        else if (m_execution.ending == Ending::Finished && report.verdict == Verdict::Unreadable)
            report.explanation += noteOnLastWords(m_talk);
        Trace trace = tell(retold(m_talk, output, report, *m_maze), *m_maze, m_progress).trace;
        trace.mishaps = output.mishaps;
        return {std::move(trace), std::move(report)};
    }

    /// Of a menu's searches, the one with the container that was asked for, and that passes.
    std::pair<Trace, Report> judgeEvents(Checker& checker) {
        const auto worth = [&](const ToldStory& search, const Report& report) {
            return std::pair(search.trace.narration.shape == m_method.search->shape,
                             report.passes());
        };
        ToldStory* best = nullptr;
        Report bestReport;
        for (ToldStory& search : m_searches) {
            // A program's end can only have come in the last of its searches.
            const bool isInSearch = &search == &m_searches.back() &&
                                    endsInSearch(search.trace, *m_maze, search.tellsReturns);
            std::vector<Mishap>& all = search.trace.mishaps;
            all = mishaps(crashAmong(search.trace.remarks), isInSearch);
            if (search.fault)
                all.insert(all.begin(), mishapOf(*search.fault));
            StudentOutput output = outputOf(search.trace, *m_maze);
            Report report = check(checker, output);
            if (best == nullptr || worth(search, report) > worth(*best, bestReport)) {
                best = &search;
                bestReport = std::move(report);
            }
        }
        const auto other = std::ranges::find_if(m_searches, [&](const ToldStory& search) {
            return search.trace.narration.shape != best->trace.narration.shape &&
                   search.trace.expanded > 1;
        });
        if (other != m_searches.end() && !m_inferred.empty())
            bestReport.warnings.push_back(fmt::format(
                "It also searched with a {}, which was not judged. Name that search to judge it.",
                other->trace.narration.shape.name));
        return {std::move(best->trace), std::move(bestReport)};
    }

    /// What a program that crashed said of that, in its last lines.
    std::optional<Crash> crashAmong(const std::vector<Remark>& remarks) const {
        if (m_execution.ending != Ending::Crashed)
            return std::nullopt;
        std::string talk;
        for (const Remark& remark :
             std::span(remarks).last(std::min<std::size_t>(remarks.size(), 2000)))
            talk += remark.kind == Remark::Talk ? remark.text + '\n' : "";
        return readOutput(talk, *m_maze, " ", m_progress).crash;
    }

    const Execution& m_execution;
    std::shared_ptr<const Maze> m_maze;
    const KitReport& m_kit;
    std::string m_mazeName;
    Method m_method;
    Progress& m_progress;
    std::vector<std::string> m_notes;
    std::vector<ToldStory> m_searches;
    std::string m_talk;      ///< if it has no events
    StudentOutput m_printed; ///< what was found in that talk
    std::string m_inferred;
};

} // namespace

Judgement judge(const Execution& execution, const Assignment& assignment, bool mayBeInferred,
                Progress& progress) {
    RunJudge judge(execution, assignment, progress);
    if (mayBeInferred)
        judge.inferSearch();
    Judgement judgement = judge.judge();
    judgement.mayBeInferred = mayBeInferred;
    return judgement;
}

} // namespace turtlemaze
