#include "students/run/judged_run.hpp"

#include "students/reading/vocabulary.hpp"
#include "students/run/endings.hpp"
#include "students/run/retelling.hpp"
#include "students/run/source_lines.hpp"
#include "students/run/story.hpp"
#include "trace/text_lines.hpp"

namespace turtlemaze {

namespace {

/// The events of a text as far as they are possible.
struct Events {
    Events(std::string_view text, const Maze& maze, Progress& progress) {
        while (true) {
            try {
                trace = readTrace(text, maze, progress);
                tellsReturns = text.find("\n@return") != std::string_view::npos;
                return;
            } catch (const TraceFault& failure) {
                fault.emplace(failure);
                std::size_t length = 0;
                forEachLine(text, [&](const TraceLine& line) {
                    length =
                        line.number() == failure.line ? line.rest().data() - text.data() : length;
                });
                text = text.substr(0, length);
            }
        }
    }

    Trace trace;
    std::optional<TraceFault> fault;
    bool tellsReturns = false;
};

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

class RunJudge {
public:
    RunJudge(const Execution& execution, const Assignment& assignment, Progress& progress)
        : m_execution(execution), m_maze(walkedBy(assignment.method, assignment.maze)),
          m_story(execution.output, *m_maze), m_mazeName(assignment.mazeName),
          m_method(assignment.method), m_progress(progress) {
        for (const std::string& text : m_story.traces)
            m_searches.emplace_back(text, *m_maze, progress);
        if (m_searches.empty())
            m_printed =
                readOutput(m_story.talk, *m_maze,
                           execution.handout.isUsersFile ? assignment.floor : " ", progress);
    }

    void inferSearch() {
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

    JudgedRun judge(const std::string& lacked) {
        Checker checker(m_maze, m_method, m_progress);
        auto [trace, report] = m_searches.empty() ? judgeTalk(checker) : judgeEvents(checker);
        if (!report.passes() && (m_searches.empty() || report.verdict == Verdict::Unreadable))
            report.explanation += likelyCauseOfEnding(m_execution);
        if (!report.passes())
            report.explanation += noteOnOtherMaze();
        report.explanation += m_inferred;
        std::ranges::copy(m_story.notes, std::back_inserter(report.warnings));

        JudgedRun run{m_execution.ending, m_method, report};
        if (!report.passes())
            run.wrongStep = firstWrongStepIn(trace, *m_maze, report);
        if (m_execution.fault.line > 0)
            run.line = m_execution.fault.line;
        else if (report.verdict == Verdict::Wrong)
            run.line = lineOfStep(trace, *run.wrongStep);
        addImpliedPath(trace, *m_maze, report);
        if (m_searches.empty() &&
            std::cmp_less(std::ranges::count(m_story.talk, '\n'), mostTalkLines)) {
            const Report ofEvents = checker.check(outputOf(trace, *m_maze));
            trace.isRetold =
                ofEvents.verdict != report.verdict || ofEvents.mistake != report.mistake;
        }
        if (!lacked.empty())
            trace.mishaps.push_back({Mishap::Unfit, lacked});
        narrate(trace);
        run.hasTalk = std::ranges::count(trace.remarks, Remark::Talk, &Remark::kind) > 0;
        run.recording = recordingOf(m_maze, std::move(trace), m_progress);
        return run;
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
        for (const std::string& name : m_story.askedFor)
            if (unnumbered(name) == unnumbered(m_mazeName) &&
                !m_story.askedFor.contains(m_mazeName))
                return fmt::format(" It asked for {0} and was given {1}. If it treats each maze in "
                                   "its own way, choose {1} at its menu.",
                                   name, printable(m_mazeName));
        return "";
    }

    /// `printed` is the crash that its own lines report.
    std::vector<Mishap> mishaps(const std::optional<Crash>& printed, bool isInSearch) const {
        std::vector<Mishap> all;
        if (m_story.hasOwnMaze)
            all.push_back({Mishap::NotRun, "It opens no file, so it seems to search a maze of its "
                                           "own. Have it read the maze from a file."});
        if (std::optional<Mishap> ending = mishapOf(m_execution, printed)) {
            ending->isInSearch = isInSearch;
            all.push_back(std::move(*ending));
        }
        return all;
    }

    Report check(Checker& checker, StudentOutput& output) const {
        output.looksForExits = m_story.looksForExits;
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
            report.explanation += noteOnLastWords(m_story.talk);
        Events events(retold(m_story.talk, output, report, *m_maze), *m_maze, m_progress);
        events.trace.mishaps = output.mishaps;
        return {std::move(events.trace), std::move(report)};
    }

    /// Of a menu's searches, the one with the container that was asked for, and that passes.
    std::pair<Trace, Report> judgeEvents(Checker& checker) {
        const auto worth = [&](const Events& events, const Report& report) {
            return std::pair(events.trace.narration.shape == m_method.search->shape,
                             report.passes());
        };
        Events* best = nullptr;
        Report bestReport;
        for (Events& events : m_searches) {
            // A program's end can only have come in the last of its searches.
            const bool isInSearch = &events == &m_searches.back() &&
                                    endsInSearch(events.trace, *m_maze, events.tellsReturns);
            std::vector<Mishap>& all = events.trace.mishaps;
            all = mishaps(crashAmong(events.trace.remarks), isInSearch);
            if (events.fault)
                all.insert(all.begin(), mishapOf(*events.fault));
            StudentOutput output = outputOf(events.trace, *m_maze);
            Report report = check(checker, output);
            if (best == nullptr || worth(events, report) > worth(*best, bestReport)) {
                best = &events;
                bestReport = std::move(report);
            }
        }
        const auto other = std::ranges::find_if(m_searches, [&](const Events& events) {
            return events.trace.narration.shape != best->trace.narration.shape &&
                   events.trace.expanded > 1;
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

    void narrate(Trace& trace) const {
        const Program& program = m_execution.program;
        const Fault& fault = m_execution.fault;
        const std::filesystem::path file = !m_story.file.empty() && !m_searches.empty()
                                               ? m_story.file
                                           : fault.line > 0 ? fault.file
                                                            : program.file;
        if (std::error_code ignored;
            fault.line > 0 && std::filesystem::equivalent(file, fault.file, ignored))
            trace.remarks.push_back(
                {trace.events.size(), Remark::Line, std::to_string(fault.line)});
        Narration& words = trace.narration;
        words.name = m_method.search->name;
        words.rules = m_method.followed();
        words.label = words.shortLabel = program.name;
        words.callName = m_story.routine;
        words.withoutPath = "The program came to no goal.";
        showSource(trace, file);
    }

    const Execution& m_execution;
    std::shared_ptr<const Maze> m_maze;
    Story m_story;
    std::string m_mazeName;
    Method m_method;
    Progress& m_progress;
    std::vector<Events> m_searches;
    StudentOutput m_printed; ///< if it has no events
    std::string m_inferred;
};

} // namespace

JudgedRun judge(const Execution& execution, const Assignment& assignment, bool mayBeInferred,
                Progress& progress, const std::string& lacked) {
    RunJudge judge(execution, assignment, progress);
    if (mayBeInferred)
        judge.inferSearch();
    return judge.judge(lacked);
}

} // namespace turtlemaze
