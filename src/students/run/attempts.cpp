#include "students/run/attempts.hpp"

#include "students/run/set_up.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace turtlemaze {

namespace {

bool hidesCostOfGoal(const Maze& maze, const Handout& handout) {
    return handout.showsGoals &&
           std::ranges::any_of(maze.goals(), [&](Point goal) { return maze.costOf(goal) > 1; });
}

std::shared_ptr<const Maze> withPlainGoals(const Maze& maze) {
    Grid<SquareCost> costs = maze.costs();
    for (const Point goal : maze.goals())
        costs[goal] = 1;
    return std::make_shared<const Maze>(maze.terrain(), maze.start(), maze.goals(), maze.style(),
                                        std::move(costs));
}

Trial judgeAsGiven(std::shared_ptr<const Execution> execution, const Assignment& assignment,
                   bool mayBeInferred, Progress& progress) {
    const Handout& handout = execution->handout;
    const bool readsDigits =
        handout.costs == Handout::All && !execution->hasOpenedCosts.value_or(false);
    Judgement run = judge(*execution, assignment, mayBeInferred, progress);
    if (readsDigits && run.method.search->weighsCosts &&
        hidesCostOfGoal(*assignment.maze, handout)) {
        Assignment given = assignment;
        given.maze = withPlainGoals(*assignment.maze);
        run = judge(*execution, given, mayBeInferred, progress);
        run.report.warnings.emplace_back(
            "The grid cannot show a goal's cost, so it was judged as if that were 1. The table "
            "that TURTLEMAZE_COSTS names has every cost.");
    }
    return {std::move(execution), std::move(run)};
}

bool isRight(const Trial& trial) {
    return trial.run.report.passes() && !lacksCosts(*trial.execution, trial.run.method);
}

/// The higher, the better the program got on with its handout.
auto headwayOf(const Trial& trial) {
    const Execution& execution = *trial.execution;
    const Report& report = trial.run.report;
    return std::tuple(
        isRight(trial), execution.hasOpenedMaze, !seemsMisread(trial.run),
        namesSymbolsOf(execution.handout, execution), !lacksCosts(execution, trial.run.method),
        report.agreed.size() + report.path.size(), execution.ending == Ending::Finished);
}

/// Whether `next` is worth the time of another run.
bool mayHelp(const Handout& next, const Trial& best) {
    const Execution& execution = *best.execution;
    // The kit puts the maze in the place of a file that ends as the handout's name does.
    if (!execution.hasOpenedMaze)
        return !next.name.ends_with(".txt");
    if (execution.wasStopped() && !seemsMisread(best.run))
        return false;
    return next.isUsersFile || namesSymbolsOf(next, execution) ||
           !namesSymbolsOf(execution.handout, execution);
}

/// Whether it opened no maze, was given no answers, and has a way to read its input.
bool mayReadInput(const Trial& trial) {
    const Execution& execution = *trial.execution;
    const auto readsInput = [](const SourceFile& source) {
        return std::ranges::any_of(
            std::array{"stdin", "input(", "cin", "scanf", "System.in"},
            [&](const char* word) { return source.text.find(word) != std::string::npos; });
    };
    return !execution.hasOpenedMaze && execution.inputBytes == 0 && !isRight(trial) &&
           execution.ending != Ending::NotBuilt && !execution.wasStopped() &&
           std::ranges::any_of(execution.sources, readsInput);
}

bool isSettled(const Trial& trial) {
    const Execution& execution = *trial.execution;
    return isRight(trial) || execution.ending == Ending::NotBuilt ||
           (execution.fault.isOfSurroundings && !execution.hasOpenedMaze);
}

/// `tried` are the handouts that the program had, in words.
Trial concluded(Trial best, const Assignment& assignment, const std::vector<std::string>& tried) {
    weighSetUp(*best.execution, assignment, tried, best.run);
    return best;
}

} // namespace

Trial tryProgram(const Execute& execute, const Assignment& assignment, bool mayBeInferred,
                 Progress& progress, const std::shared_ptr<const Execution>& earlier) {
    if (earlier && !lacksCosts(*earlier, assignment.method))
        return concluded(judgeAsGiven(earlier, assignment, mayBeInferred, progress), assignment,
                         {earlier->handout.inWords()});
    std::vector<std::string> tried;
    const auto attempt = [&](const Handout& handout) {
        if (std::ranges::count(tried, handout.inWords()) == 0)
            tried.push_back(handout.inWords());
        return judgeAsGiven(std::make_shared<const Execution>(execute(*assignment.maze, handout)),
                            assignment, mayBeInferred, progress);
    };
    Trial best = attempt(firstHandout(assignment));
    const auto tryAlso = [&](Handout handout, Handout::Route route) {
        handout.route = route;
        if (Trial next = attempt(handout); headwayOf(next) > headwayOf(best))
            best = std::move(next);
    };
    // It may take its argument for something else, such as a speed.
    if (!isSettled(best) && !hasSearched(best.run) && !best.execution->wasStopped() &&
        (best.execution->ending == Ending::Crashed || !best.execution->hasOpenedMaze))
        tryAlso(best.execution->handout, Handout::OnlyInEnvironment);
    if (mayReadInput(best)) {
        std::vector<Handout> handouts = laterHandouts(assignment);
        handouts.insert(handouts.begin(), firstHandout(assignment));
        for (Handout& handout : handouts) {
            handout.route = Handout::AsInput;
            // Otherwise it may have taken the maze for the answers to its questions.
            if (Trial next = attempt(handout); hasSearched(next.run) && !seemsMisread(next.run))
                return concluded(std::move(next), assignment, tried);
        }
    }
    if (!isSettled(best))
        for (const Handout& handout : laterHandouts(assignment))
            if (!isSettled(best) && mayHelp(handout, best))
                tryAlso(handout, best.execution->handout.route);
    return concluded(std::move(best), assignment, tried);
}

Trial tryProgramWith(const Handout& handout, const Execute& execute, const Assignment& assignment,
                     Progress& progress) {
    auto execution = std::make_shared<const Execution>(
        execute(*assignment.maze, handoutLike(handout, assignment)));
    return concluded(judgeAsGiven(std::move(execution), assignment, false, progress), assignment,
                     {handout.inWords()});
}

} // namespace turtlemaze
