#include "students/run/containers.hpp"

#include "students/reading/squares.hpp"

#include <deque>

namespace turtlemaze {

void Containers::add(std::int64_t container, bool isStack, Event::Kind kind, TraceLine& square,
                     std::size_t place) {
    const auto number = [&] {
        return static_cast<int>(std::clamp<std::int64_t>(
            parseInteger(square.takeWord()).value_or(0), -999, maxSide + 9));
    };
    const int row = number();
    const Use use{kind, Point::at(row, number()), place};
    const auto [latest, isNew] = m_latest.try_emplace(container, m_runs.size());
    const auto isRestart = [&](const Run& run) {
        return run.size == 0 && run.wasNearGoal && use.square == run.uses.front().square &&
               run.uses.size() > 4;
    };
    if (isNew || isRestart(m_runs[latest->second])) {
        latest->second = m_runs.size();
        m_runs.push_back({isStack});
    }
    Run& run = m_runs[latest->second];
    // An older copy of the header does not tell of what a container was constructed with.
    if (isNew && kind == Event::Pop) {
        run.uses.push_back({Event::Push, use.square, place});
        ++run.size;
    }
    run.uses.push_back(use);
    run.size += kind == Event::Push ? 1 : -1;
    run.wasNearGoal =
        run.wasNearGoal || goalNear(m_maze, use.square) || goalNear(m_maze, transposed(use.square));
}

void Containers::loseSightOf(std::int64_t container) {
    const auto latest = m_latest.find(container);
    if (latest == m_latest.end())
        return;
    Run& run = m_runs[latest->second];
    run.isUnseen = std::ranges::none_of(run.uses, [&](const Use& use) {
        return use.kind == Event::Pop &&
               (m_maze.isGoal(use.square) || m_maze.isGoal(transposed(use.square)));
    });
}

bool Containers::hasRowAsX(const Run& run) const {
    const auto likeness = [&](bool isTurned) {
        const auto turn = [&](Point square) { return isTurned ? transposed(square) : square; };
        return std::tuple(turn(run.uses.front().square) == m_maze.start(),
                          std::ranges::count_if(run.uses, [&](const Use& use) {
                              return !m_maze.isWall(turn(use.square));
                          }));
    };
    return likeness(true) > likeness(false) && std::ranges::none_of(run.uses, [&](const Use& use) {
               return m_maze.isWall(transposed(use.square)) &&
                      run.uses.front().square == m_maze.start();
           });
}

/// Once it has found the goal, a program may pop all that is left, to print it or to tidy up.
void Containers::dropClearing(Run& run) const {
    const auto isPush = [](const Use& use) { return use.kind == Event::Push; };
    auto last = std::find_if(run.uses.rbegin(), run.uses.rend(), isPush);
    last = std::find_if_not(last, run.uses.rend(), isPush);
    const bool hasGoal =
        std::ranges::any_of(run.uses, [&](const Use& use) { return m_maze.isGoal(use.square); });
    const auto found = std::find_if(last == run.uses.rend() ? run.uses.begin() : last.base() - 1,
                                    run.uses.end(), [&](const Use& use) {
                                        return !isPush(use) &&
                                               (hasGoal ? m_maze.isGoal(use.square)
                                                        : goalNear(m_maze, use.square).has_value());
                                    });
    if (found != run.uses.end())
        run.uses.erase(std::find_if_not(found + 1, run.uses.end(), isPush), run.uses.end());
}

/// Some leave a square on the stack while they explore from it, so a pop is not its visit. Two
/// neighbours of one square never touch, so a push beside the top shows that the top was visited.
void Containers::markWhereItPeeks(Run& run) const {
    std::vector<Use> told;
    std::vector<Point> stack;
    SquareSet marked(m_maze.rows(), m_maze.cols());
    const auto visit = [&](Point square, std::size_t place) {
        if (m_maze.isWall(square) || std::exchange(marked[square], 1) != 0)
            return;
        told.push_back({Event::Move, square, place});
        if (!m_maze.isGoal(square))
            told.push_back({Event::Mark, square, place});
    };
    for (const Use& use : run.uses) {
        if (!stack.empty() &&
            (use.kind == Event::Pop || areOneMoveApart(m_maze, stack.back(), use.square)))
            visit(stack.back(), use.place);
        if (use.kind == Event::Push)
            stack.push_back(use.square);
        else if (!stack.empty())
            stack.pop_back();
        told.push_back(use);
    }
    if (!stack.empty() && goalNear(m_maze, stack.back()))
        visit(stack.back(), run.uses.back().place);
    run.uses = std::move(told);
}

/// Some look at the next square, see the goal beside it, and stop without popping it.
void Containers::popWhereItStops(Run& run) const {
    std::deque<Point> waiting;
    for (const Use& use : run.uses) {
        if (use.kind == Event::Push)
            waiting.push_back(use.square);
        else if (goalNear(m_maze, use.square))
            return;
        else if (!waiting.empty())
            run.isStack ? waiting.pop_back() : waiting.pop_front();
    }
    if (waiting.empty() || run.uses.size() == 1)
        return;
    if (const Point next = run.isStack ? waiting.back() : waiting.front(); goalNear(m_maze, next))
        run.uses.push_back({Event::Pop, next, run.uses.back().place});
}

/// Some push the neighbours of a queue's front, and only then pop it.
void Containers::popBeforePushing(Run& run) {
    for (auto pushes = run.uses.begin() + 1; pushes != run.uses.end();) {
        const auto pop = std::ranges::find(pushes, run.uses.end(), Event::Pop, &Use::kind);
        if (pop == run.uses.end())
            break;
        pop->place = pushes->place;
        std::rotate(pushes, pop, pop + 1);
        pushes = pop + 1;
    }
}

std::vector<std::string> Containers::weaveInto(std::string_view rest, bool restHasEvents,
                                               std::vector<std::string>& notes) {
    constexpr std::size_t mostSearches = 6;
    std::vector<std::string> traces;
    if (std::erase_if(m_runs, [](const Run& run) { return run.isUnseen; }) > 0)
        notes.emplace_back("It changes a container as a std::stack or std::queue, where the header "
                           "cannot see a push or a pop. Write turtlemaze:: in its functions' "
                           "parameters too.");
    std::stable_partition(m_runs.begin(), m_runs.end(),
                          [](const Run& run) { return run.uses.size() > 2; });
    for (Run& run : m_runs) {
        const bool isTurned = hasRowAsX(run);
        for (Use& use : run.uses)
            use.square = isTurned ? transposed(use.square) : use.square;
        // One that begins elsewhere holds the path, or the like.
        if (!isNearStart(m_maze, run.uses.front().square) || traces.size() == mostSearches ||
            (run.uses.size() <= 2 && !traces.empty()))
            continue;
        if (isTurned && notes.empty())
            notes.emplace_back("Its x is the row and its y the column, so they were swapped back.");
        dropClearing(run);
        const bool peeks = run.uses.size() > 1 && run.uses[0].square == m_maze.start() &&
                           run.uses[1].kind == Event::Push;
        if (!peeks || !run.isStack)
            popWhereItStops(run);
        if (peeks && !run.isStack)
            popBeforePushing(run);
        else if (peeks && !restHasEvents)
            markWhereItPeeks(run);

        std::string& trace =
            traces.emplace_back(run.isStack ? "@frontier stack\n" : "@frontier queue\n");
        std::size_t copied = 0;
        for (const Use& use : run.uses) {
            trace.append(rest.substr(copied, use.place - copied));
            copied = use.place;
            trace += fmt::format("@{} {} {}\n", eventWords[use.kind], use.square.row(),
                                 use.square.col());
        }
        // The source lines of what was left out would be lit at its last step.
        forEachLine(rest.substr(copied), [&](const TraceLine& line) {
            if (restHasEvents || !line.rest().starts_with("@line "))
                trace.append(line.rest()).push_back('\n');
        });
    }
    return traces;
}

} // namespace turtlemaze
