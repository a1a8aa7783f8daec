#include "students/run/containers.hpp"

#include "students/reading/squares.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <tuple>
#include <utility>

namespace turtlemaze {

namespace {

/// One container, from a push of the start until it is used for another search.
struct ContainerRun {
    bool isStack;
    std::vector<PlacedEvent> uses;
    std::size_t size = 0;
    bool wasNearGoal = false;
    bool isUnseen = false;
};

bool hasPoppedGoal(const ContainerRun& run, const Maze& maze) {
    return std::ranges::any_of(run.uses, [&](const PlacedEvent& use) {
        return use.kind == Event::Pop &&
               (maze.isGoal(use.square) || maze.isGoal(transposed(use.square)));
    });
}

bool beginsAnew(const ContainerRun& run, Point square) {
    return run.size == 0 && run.wasNearGoal && square == run.uses.front().square &&
           run.uses.size() > 4;
}

std::vector<ContainerRun> runsOf(const std::vector<ContainerUse>& uses, const Maze& maze) {
    std::vector<ContainerRun> runs;
    std::map<std::int64_t, std::size_t> latestRuns;
    for (const auto& [container, isStack, event] : uses) {
        const auto latest = latestRuns.find(container);
        if (!event) {
            if (latest != latestRuns.end())
                runs[latest->second].isUnseen = !hasPoppedGoal(runs[latest->second], maze);
            continue;
        }
        if (latest == latestRuns.end() || beginsAnew(runs[latest->second], event->square)) {
            latestRuns[container] = runs.size();
            runs.push_back({isStack});
        }
        ContainerRun& run = runs[latestRuns[container]];
        run.uses.push_back(*event);
        run.size += event->kind == Event::Push ? 1 : -1;
        run.wasNearGoal = run.wasNearGoal || goalNear(maze, event->square) ||
                          goalNear(maze, transposed(event->square));
    }
    return runs;
}

/// Half of what a container did is no evidence.
void dropPartlySeen(std::vector<ContainerRun>& runs, std::vector<std::string>& notes) {
    if (std::erase_if(runs, [](const ContainerRun& run) { return run.isUnseen; }) > 0)
        notes.emplace_back("It changes a container as a std::stack or std::queue, where the header "
                           "cannot see a push or a pop. Write turtlemaze:: in its functions' "
                           "parameters too.");
}

bool hasRowAsX(const ContainerRun& run, const Maze& maze) {
    const auto likeness = [&](bool isTurned) {
        const auto turn = [&](Point square) { return isTurned ? transposed(square) : square; };
        return std::tuple(turn(run.uses.front().square) == maze.start(),
                          std::ranges::count_if(run.uses, [&](const PlacedEvent& use) {
                              return !maze.isWall(turn(use.square));
                          }));
    };
    return likeness(true) > likeness(false) &&
           std::ranges::none_of(run.uses, [&](const PlacedEvent& use) {
               return maze.isWall(transposed(use.square)) &&
                      run.uses.front().square == maze.start();
           });
}

/// Once it has found the goal, a program may pop all that is left, to print it or to tidy up.
void dropClearing(ContainerRun& run, const Maze& maze) {
    const auto isPush = [](const PlacedEvent& use) { return use.kind == Event::Push; };
    auto last = std::find_if(run.uses.rbegin(), run.uses.rend(), isPush);
    last = std::find_if_not(last, run.uses.rend(), isPush);
    const bool hasGoal = std::ranges::any_of(
        run.uses, [&](const PlacedEvent& use) { return maze.isGoal(use.square); });
    const auto found =
        std::find_if(last == run.uses.rend() ? run.uses.begin() : last.base() - 1, run.uses.end(),
                     [&](const PlacedEvent& use) {
                         return !isPush(use) && (hasGoal ? maze.isGoal(use.square)
                                                         : goalNear(maze, use.square).has_value());
                     });
    if (found != run.uses.end())
        run.uses.erase(std::find_if_not(found + 1, run.uses.end(), isPush), run.uses.end());
}

/// Some leave a square on the stack while they explore from it, so a pop is not its visit. Two
/// neighbours of one square never touch, so a push beside the top shows that the top was visited.
void markWhereItPeeks(ContainerRun& run, const Maze& maze) {
    std::vector<PlacedEvent> told;
    std::vector<Point> stack;
    SquareSet marked(maze.rows(), maze.cols());
    const auto visit = [&](Point square, std::size_t line) {
        if (maze.isWall(square) || std::exchange(marked[square], 1) != 0)
            return;
        told.push_back({Event::Move, square, line});
        if (!maze.isGoal(square))
            told.push_back({Event::Mark, square, line});
    };
    for (const PlacedEvent& use : run.uses) {
        if (!stack.empty() &&
            (use.kind == Event::Pop || areOneMoveApart(maze, stack.back(), use.square)))
            visit(stack.back(), use.line);
        if (use.kind == Event::Push)
            stack.push_back(use.square);
        else if (!stack.empty())
            stack.pop_back();
        told.push_back(use);
    }
    if (!stack.empty() && goalNear(maze, stack.back()))
        visit(stack.back(), run.uses.back().line);
    run.uses = std::move(told);
}

/// Some look at the next square, see the goal beside it, and stop without popping it.
void popWhereItStops(ContainerRun& run, const Maze& maze) {
    std::deque<Point> waiting;
    for (const PlacedEvent& use : run.uses) {
        if (use.kind == Event::Push)
            waiting.push_back(use.square);
        else if (goalNear(maze, use.square))
            return;
        else if (!waiting.empty())
            run.isStack ? waiting.pop_back() : waiting.pop_front();
    }
    if (waiting.empty() || run.uses.size() == 1)
        return;
    if (const Point next = run.isStack ? waiting.back() : waiting.front(); goalNear(maze, next))
        run.uses.push_back({Event::Pop, next, run.uses.back().line});
}

/// Some push the neighbours of a queue's front, and only then pop it.
void popBeforePushing(ContainerRun& run) {
    for (auto pushes = run.uses.begin() + 1; pushes != run.uses.end();) {
        const auto pop = std::ranges::find(pushes, run.uses.end(), Event::Pop, &PlacedEvent::kind);
        if (pop == run.uses.end())
            break;
        pop->line = pushes->line;
        std::rotate(pushes, pop, pop + 1);
        pushes = pop + 1;
    }
}

Story storyOf(ContainerRun run, const Printout& printout) {
    Story story{printout.lines(), std::move(run.uses), run.isStack ? stackShape : queueShape};
    // The source lines of what was left out would be lit at its last step.
    if (!printout.hasEvents())
        std::erase_if(story.lines, [&](const PrintedLine& line) {
            return line.kind == PrintedLine::SourceLine && line.number > story.events.back().line;
        });
    return story;
}

} // namespace

std::vector<Story> storiesOfContainers(const Printout& printout, const Maze& maze,
                                       std::vector<std::string>& notes) {
    constexpr std::size_t mostSearches = 6;
    std::vector<ContainerRun> runs = runsOf(printout.kit().containerUses, maze);
    dropPartlySeen(runs, notes);
    std::vector<Story> stories;
    std::stable_partition(runs.begin(), runs.end(),
                          [](const ContainerRun& run) { return run.uses.size() > 2; });
    for (ContainerRun& run : runs) {
        const bool isTurned = hasRowAsX(run, maze);
        for (PlacedEvent& use : run.uses)
            use.square = isTurned ? transposed(use.square) : use.square;
        // One that begins elsewhere holds the path, or the like.
        if (!isNearStart(maze, run.uses.front().square) || stories.size() == mostSearches ||
            (run.uses.size() <= 2 && !stories.empty()))
            continue;
        if (isTurned && notes.empty())
            notes.emplace_back("Its x is the row and its y the column, so they were swapped back.");
        dropClearing(run, maze);
        const bool peeks = run.uses.size() > 1 && run.uses[0].square == maze.start() &&
                           run.uses[1].kind == Event::Push;
        if (!peeks || !run.isStack)
            popWhereItStops(run, maze);
        if (peeks && !run.isStack)
            popBeforePushing(run);
        else if (peeks && !printout.hasEvents())
            markWhereItPeeks(run, maze);

        stories.push_back(storyOf(std::move(run), printout));
    }
    return stories;
}

} // namespace turtlemaze
