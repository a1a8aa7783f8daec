#include "search/narration/loop.hpp"

#include "search/narration/ways.hpp"

namespace turtlemaze {

namespace {

namespace loop {

constexpr std::string_view pseudocode = R"(search(start)
  push start @start
  while any square waits: @while
    here = pop {pop} @pop
    if marked: skip it @marked @skip
    if goal: follow parents, stop @goal @found
    mark here @mark
    for there in {ways}: @for
      if open and {condition}: @open @cheaper
        push there, parent = here @parent @push
  no path @none)";

constexpr std::string_view python = R"(def {name}(maze, start):
  parent = {{start: None}}
{begin} @start
  while {container}: @while
    here = {container}.{pop}() @pop
    if maze[here] == MARKED: @marked
      continue @skip
    if maze[here] == GOAL: @goal
      return maze.mark_path(parent, here) @found
    maze[here] = MARKED @mark
    for there in maze.around(here): @for
{offer}
  return False @none)";

constexpr std::string_view cpp = R"(bool {name}(Maze& maze, Point start) {{
  std::map<Point, Point> parent;
{begin} @start
  while (!{container}.empty()) {{ @while
    Point here = {container}.{pop}(); {container}.pop(); @pop
    if (maze.at(here) == Marked) continue; @marked @skip
    if (maze.at(here) == Goal) @goal
      return maze.markPath(parent, here); @found
    maze.put(here, Marked); @mark
    for (Point there : maze.around(here)) @for
{offer}
  }}
  return false; @none
}})";

void addListings(Narration& words, const LoopWords& own) {
    using fmt::arg;
    constexpr std::array conditions = {"unmarked", "never pushed", "a cheaper way"};
    words.listing = Listing::parse(fmt::format(fmt::runtime(pseudocode), arg("pop", own.pop),
                                               arg("ways", waysInPseudocode(words.rules)),
                                               arg("condition", conditions[own.pushes])));
    const auto fill = [&](std::string_view text, const LoopCode& code) {
        return code.container.empty()
                   ? Listing()
                   : Listing::parse(fmt::format(fmt::runtime(text), arg("name", words.name),
                                                arg("container", code.container),
                                                arg("begin", code.begin), arg("pop", code.pop),
                                                arg("offer", code.offer)),
                                    words.name + "(maze, maze.start)");
    };
    words.python = fill(python, own.python);
    words.cpp = fill(cpp, own.cpp);
}

void addNeighbourBeats(std::vector<Beat>& run, const LoopWords& own, const Step& step,
                       Direction way) {
    const Point there = step.square.neighbour(way);
    const Mark mark = step.neighboursBefore[static_cast<int>(way)];
    const auto pushed = std::ranges::find(step.pushed, there);
    const auto values = [&](std::string_view more) {
        return fmt::format("here = {}, there = {}: {}", toString(step.square), toString(there),
                           more);
    };
    if (isDiagonal(way) && !step.maze->allowsMove(step.square, there, true))
        return;
    run.push_back({"for", values(nameOf(way))});
    if (mark.has(Mark::Wall | Mark::Explored))
        return run.push_back({"open", values(mark.has(Mark::Wall) ? "a wall" : "marked")});
    const bool isPushed = pushed != step.pushed.end();
    if (own.pushes == LoopWords::Cheaper) {
        run.push_back({"open", values("open")});
        run.push_back(
            {"cost", values(fmt::format("entering costs {}",
                                        spelled(step.maze->costOf(step.square, there).value())))});
        run.push_back({"cheaper", values(!isPushed                 ? "no cheaper"
                                         : mark.has(Mark::Waiting) ? "a cheaper way"
                                                                   : "the first way")});
    } else {
        run.push_back({"open", values(isPushed ? "open" : "pushed before")});
    }
    if (!isPushed)
        return;
    run.push_back({"parent", values("here leads to it")});
    run.push_back({"push",
                   values(step.pushedRanks.empty()
                              ? "pushed"
                              : "rank " + spelled(step.pushedRanks[pushed - step.pushed.begin()])),
                   step.phaseAt(there)});
}

std::vector<Beat> beats(const Rules& rules, const LoopWords& own, const Step& step) {
    std::vector<Beat> looks;
    if (step.explores())
        for (const Direction way : rules.directions())
            addNeighbourBeats(looks, own, step, way);
    return beatsOfLoop(step, looks);
}

std::string sentence(std::string_view container, const LoopWords& own, const Step& step) {
    if (step.number == 0)
        return fmt::format("The start, {}, is pushed, and waits alone in the {}.",
                           toString(step.square), container);
    const std::string popped =
        toString(step.square) + ' ' +
        own.whyPopped(*step.maze, {.square = step.square, .rank = step.rank});
    if (step.skips())
        return popped + ", but it is already marked, so it is skipped.";
    if (step.findsGoal())
        return popped + ", and it is a goal, so the search stops.";
    if (step.pushed.empty())
        return popped + ", so it is marked. It has no neighbour to push.";
    std::vector<std::string> ways;
    for (const Point next : step.pushed)
        ways.emplace_back(nameOf(step.square.directionTo(next)));
    std::string words = fmt::format("{}, so it is marked and pushes {}.", popped, listed(ways));
    for (const CheaperWay& way : step.cheaperWays)
        words += fmt::format(" That is a cheaper way to {}: its rank falls from {} to {}.",
                             toString(way.square), spelled(way.oldRank), spelled(way.newRank));
    return words;
}

} // namespace loop

} // namespace

std::string pythonOffer(std::string_view container, const Rules& rules, std::string_view parent) {
    return fmt::format(
        "      if maze.is_free(there){}: @open\n        {} @parent\n        {}.append(there) @push",
        rules.marking == Marking::OnPush ? " and there not in parent" : "",
        rules.marking == Marking::OnPush ? "parent[there] = here" : parent, container);
}

std::string cppOffer(std::string_view container, const Rules& rules, std::string_view parent) {
    return fmt::format("      if (maze.isFree(there){}) {{ @open\n        {}; @parent\n        "
                       "{}.push(there); @push\n      }}",
                       rules.marking == Marking::OnPush ? " && !parent.count(there)" : "",
                       rules.marking == Marking::OnPush ? "parent[there] = here" : parent,
                       container);
}

std::vector<Beat> beatsOfLoop(const Step& step, const std::vector<Beat>& afterMarking) {
    if (step.number == 0)
        return {{"start", "start = " + toString(step.square)}};
    const std::string here = "here = " + toString(step.square);
    std::vector<Beat> run = {
        {"while", counted(step.loadBefore, "entry waits", "entries wait"), Step::popping},
        {"pop", here, Step::arrival},
        {"marked", here + (step.skips() ? ": marked" : ": not marked")}};
    if (step.skips()) {
        run.push_back({"skip", run.back().values, Step::marking});
    } else if (step.findsGoal()) {
        run.insert(run.end(), {{"goal", here + ": a goal"}, {"found", here + ": a goal"}});
    } else {
        run.insert(run.end(), {{"goal", here + ": not a goal"}, {"mark", here, Step::marking}});
        run.insert(run.end(), afterMarking.begin(), afterMarking.end());
    }
    if (step.isLast && !step.findsGoal())
        run.insert(run.end(), {{"while", "nothing waits"}, {"none", "nothing waits", 1}});
    return run;
}

void narrateLoop(Narration& words, const LoopWords& own) {
    constexpr std::array conditions = {", even if it is already waiting",
                                       " that was never pushed before",
                                       " to which this is the first way or a cheaper one"};
    loop::addListings(words, own);
    words.instructions = fmt::format(
        "Push S. Each step pops {}. If its square is already marked, skip it. If it is G, stop. "
        "Otherwise mark it, and push each open, unmarked neighbour{}, in the order {}.",
        own.popInFull, conditions[own.pushes], waysInWords(words.rules));
    words.marksAllInReach = true;
    words.actions = {"skip", "goal", "mark"};
    words.sentence = std::bind_front(loop::sentence, words.shape.name, own);
    words.beats = std::bind_front(loop::beats, words.rules, own);
    words.whyNot = [own](const Choice& choice, const WaitingEntry& other, bool isWaiting) {
        return fmt::format("{} {}.", toString(other.square),
                           isWaiting ? own.whyPassedOver(choice, other)
                                     : "is not in the frontier yet");
    };
}

} // namespace turtlemaze
