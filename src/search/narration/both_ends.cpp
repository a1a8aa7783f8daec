// What the window says about the search from both ends.
#include "search/narration/ways.hpp"
#include "trace/narration.hpp"

namespace turtlemaze {

namespace {

namespace both_ends {

constexpr std::string_view pseudocode = R"(bothEnds(start)
  queue start; queue goals apart @start
  if start is a goal: solved @same
  while this side's queue has any: @while
    for each that waits in it now: @level
      here = pop the oldest @pop
      mark here, unless a goal @goal @mark
      for there in {}: @for
        if the other side's: solved @met @join
        if open and new: @new
          push there, parent = here @push
    change sides @turn
  no path @none)";

constexpr std::string_view python = R"(def both_ends(maze, start):
  ours, theirs = deque([start]), deque(maze.goals)
  parent = {start: None}
  other = dict.fromkeys(maze.goals) @start
  if start in other: return maze.on_path(start) @same
  while ours: @while
    for _ in range(len(ours)): @level
      here = ours.popleft() @pop
      if maze[here] != GOAL: @goal
        maze[here] = MARKED @mark
      for there in maze.around(here): @for
        if there in other: @met
          return maze.join(parent, other, here, there) @join
        if maze[there] != WALL and there not in parent: @new
          parent[there] = here @parent
          ours.append(there) @push
    ours, theirs = theirs, ours
    parent, other = other, parent @turn
  return False @none)";

constexpr std::string_view cpp = R"(bool bothEnds(Maze& maze, Point start) {
  std::deque<Point> queue[] = {{start}, maze.goals};
  std::map<Point, Point> parent;
  std::map<Point, int> sideOf = {{start, 0}};
  for (Point goal : maze.goals) sideOf[goal] = 1; @start
  if (sideOf[start] == 1) return maze.onPath(start); @same
  for (int side = 0; !queue[side].empty(); side ^= 1) @while @turn
    for (auto n = queue[side].size(); n > 0; --n) { @level
      Point here = queue[side].front(); @pop
      queue[side].pop_front();
      if (maze.at(here) != Goal) maze.put(here, Marked); @goal @mark
      for (Point there : maze.around(here)) @for
        if (sideOf.count(there) && sideOf[there] != side) @met
          return maze.join(parent, here, there); @join
        else if (maze.at(there) != Wall && !sideOf.count(there)) { @new
          sideOf[there] = side, parent[there] = here; @parent
          queue[side].push_back(there); @push
        }
    }
  return false; @none
})";

/// The neighbour of the step's square that the other side has reached, if there is one.
std::optional<Point> touchIn(const Rules& rules, const Step& step) {
    for (const Direction way : rules.directions()) {
        const Mark mark = step.neighboursBefore[static_cast<int>(way)];
        if (mark.has(Mark::Waiting | Mark::Explored) &&
            mark.has(Mark::FromGoal) != step.isFromGoal &&
            step.maze->allowsMove(step.square, step.square.neighbour(way), true))
            return step.square.neighbour(way);
    }
    return std::nullopt;
}

std::vector<Beat> beats(const Rules& rules, const Step& step) {
    if (step.number == 0)
        return {{"start", "start = " + toString(step.square)}};
    const std::string side = step.isFromGoal ? "the goal's side" : "the start's side";
    const std::string here = "here = " + toString(step.square);
    std::vector<Beat> run;
    if (step.number == 1)
        run.push_back({"same", "start = " + toString(step.square)});
    if (step.number == 1 && step.maze->isGoal(step.square))
        return run;
    if (step.changesSides)
        run.push_back({"turn", side});
    if (step.changesSides || step.number == 1)
        run.push_back({"while", side, Step::popping / 2});
    run.insert(run.end(),
               {{"level", side, Step::popping}, {"pop", here, Step::arrival}, {"goal", here}});
    if (step.explores())
        run.push_back({"mark", here, Step::marking});
    const std::optional<Point> touch = touchIn(rules, step);
    for (const Direction way : rules.directions()) {
        const Point there = step.square.neighbour(way);
        const std::string values = here + ", there = " + toString(there);
        if (isDiagonal(way) && !step.maze->allowsMove(step.square, there, true))
            continue;
        run.insert(run.end(), {{"for", values}, {"met", values}});
        if (there == touch) {
            run.push_back({"join", values + ": the other side's", 1});
            return run;
        }
        const bool isNew = std::ranges::count(step.pushed, there) > 0;
        run.push_back({"new", values + (isNew                      ? ": new"
                                        : step.maze->isWall(there) ? ": a wall"
                                                                   : ": reached before")});
        if (isNew)
            run.insert(run.end(), {{"parent", values}, {"push", values, step.phaseAt(there)}});
    }
    if (step.isLast && !step.hasFoundGoal)
        run.push_back({"none", "one side has nothing left", 1});
    return run;
}

std::string sentence(const Rules& rules, const Step& step) {
    if (step.number == 0)
        return "The start waits in one queue, and every goal in the other. The start's side goes "
               "first.";
    const std::string popped =
        fmt::format("{}{} was first in the {} queue",
                    step.changesSides ? "A level is done, so the sides change. " : "",
                    toString(step.square), step.isFromGoal ? "goal's" : "start's");
    if (const std::optional<Point> touch = touchIn(rules, step); step.findsGoal())
        return touch
                   ? fmt::format("{}, and the other side has reached its neighbour {}: they meet.",
                                 popped, toString(*touch))
                   : "The start is a goal.";
    std::vector<std::string> ways;
    for (const Point next : step.pushed)
        ways.emplace_back(nameOf(step.square.directionTo(next)));
    return popped +
           (ways.empty() ? ", and has no new neighbour." : ", and pushes " + listed(ways) + '.');
}

} // namespace both_ends

} // namespace

void narrateBothEnds(Narration& words) {
    using namespace both_ends;
    words.listing = Listing::parse(fmt::format(pseudocode, waysInPseudocode(words.rules)));
    words.python = Listing::parse(python, "both_ends(maze, maze.start)");
    words.cpp = Listing::parse(cpp, "bothEnds(maze, maze.start)");
    words.instructions = fmt::format(
        "S waits in one queue and G in another. In turn, S's first, a queue pops all that it then "
        "holds, one a step. A popped square is marked, unless it is G, and looks {}: "
        "it pushes each open square that neither side has reached, and stops the search at one "
        "that the other side has. List both queues as one, in the order of leaving.",
        waysInWords(words.rules));
    words.actions = {"mark", "goal", "meet"};
    words.action = [](const Step& step) {
        return step.findsGoal() ? "meet" : step.explores() ? "mark" : "goal";
    };
    words.sentence = std::bind_front(sentence, words.rules);
    words.beats = std::bind_front(beats, words.rules);
    words.withoutPath = "One side has explored all that it can reach, and never met the other.";
    words.whyNext = [](const Choice& choice) {
        return fmt::format(
            "The sides take a level each in turn, oldest first, so {} has waited longest.",
            toString(choice.next.square));
    };
    words.whyNot = [](const Choice&, const WaitingEntry& other, bool isWaiting) {
        return toString(other.square) +
               (isWaiting ? " was pushed later." : " is in neither queue yet.");
    };
}

} // namespace turtlemaze
