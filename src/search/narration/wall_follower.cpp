// What the window says about the wall follower.
#include "trace/narration.hpp"

namespace turtlemaze {

namespace {

namespace wall {

enum Line { Ahead, TurnToWall, TurnLeft, KeepGoing, TurnRight, TurnBack };

constexpr std::string_view pseudocode = R"(followWall(start)
  move {} until a wall is ahead @ahead @walk
  turn right: left hand on the wall @turn
  until on a goal: @until
    if here and heading repeat: stop @repeat @stop
    if left is open: turn left @try0
    else if ahead is open: keep on @try1
    else if right is open: turn right @try2
    else: turn back @try3
    move one square @move)";

constexpr std::string_view python = R"(def follow_wall(maze, here):
  way, seen = {}, set()
  while maze[here] != GOAL and maze.is_open(here, way): @ahead
    here = maze.walk(here, way) @walk
  way = right(way) @turn
  while maze[here] != GOAL: @until
    if (here, way) in seen: @repeat
      return False @stop
    seen.add((here, way))
    for way in left(way), way, right(way), back(way): @for
      if maze.is_open(here, way): @try0 @try1 @try2 @try3
        here = maze.walk(here, way) @move
        break
  return maze.mark_walk() @found)";

constexpr std::string_view cpp = R"(bool followWall(Maze& maze, Point here) {{
  Way way = {};
  std::set<std::pair<Point, Way>> seen;
  while (maze.at(here) != Goal && maze.isOpen(here, way)) @ahead
    here = maze.walk(here, way); @walk
  way = right(way); @turn
  while (maze.at(here) != Goal) {{ @until
    if (!seen.insert({{here, way}}).second) @repeat
      return false; @stop
    for (Way to : {{left(way), way, right(way), back(way)}}) @for
      if (maze.isOpen(here, to)) {{ @try0 @try1 @try2 @try3
        here = maze.walk(here, way = to); @move
        break;
      }}
  }}
  return maze.markWalk(); @found
}})";

std::size_t stepsBeforeWall(const Maze& maze, Direction first) {
    std::size_t steps = 0;
    for (Point ahead = maze.start().neighbour(first); !maze.isWall(ahead);
         ahead = ahead.neighbour(first))
        ++steps;
    return steps;
}

/// What the turtle did to the heading that it had once its hand was on the wall.
Line turnFrom(Direction heading, const Step& step) {
    return step.heading == leftOf(heading)    ? TurnLeft
           : step.heading == heading          ? KeepGoing
           : step.heading == rightOf(heading) ? TurnRight
                                              : TurnBack;
}

/// What chose the way of `step`.
Line decisionIn(Direction first, const Step& step) {
    if (const std::size_t straight = stepsBeforeWall(*step.maze, first);
        step.number <= straight + 1)
        return step.number <= straight ? Ahead : TurnToWall;
    return turnFrom(step.headingBefore, step);
}

std::vector<Beat> beats(Direction first, const Step& step) {
    const auto at = [](Point here, Direction way, std::string_view more = {}) {
        return fmt::format("here = {}, way = {}{}", toString(here), nameOf(way), more);
    };
    if (step.number == 0)
        return {};
    const Point from = step.turtleBefore;
    const Line decision = decisionIn(first, step);
    std::vector<Beat> run;
    if (decision <= TurnToWall)
        run.push_back({"ahead", at(from, first, decision == Ahead ? ": open" : ": a wall")});
    const Direction heading = decision == TurnToWall ? rightOf(first) : step.headingBefore;
    if (decision == TurnToWall)
        run.push_back({"turn", at(from, heading)});
    if (decision != Ahead) {
        run.insert(run.end(), {{"until", at(from, heading, ": not a goal")},
                               {"repeat", at(from, heading, ": new")}});
        const Order ways = {leftOf(heading), heading, rightOf(heading), opposite(heading)};
        for (int tried = 0; tried <= turnFrom(heading, step) - TurnLeft; ++tried)
            run.insert(run.end(), {{"for", at(from, ways[tried])},
                                   {fmt::format("try{}", tried),
                                    at(from, ways[tried],
                                       ways[tried] == step.heading ? ": open" : ": a wall")}});
    }
    run.back().phase = Step::arrival / 5; // the turtle has turned, but not yet set off
    run.push_back(
        {decision == Ahead ? "walk" : "move", at(step.square, step.heading), Step::marking});
    if (step.isLast)
        run.insert(run.end(),
                   {{"until",
                     at(step.square, step.heading, step.hasFoundGoal ? ": a goal" : ": not a goal"),
                     step.hasFoundGoal ? 0.8F : 0},
                    {step.hasFoundGoal ? "found" : "stop",
                     at(step.square, step.heading, step.hasFoundGoal ? "" : ": seen before"), 1}});
    return run;
}

std::string_view reasonFor(Line decision) {
    switch (decision) {
    case Ahead:
        return "It has met no wall yet, so the turtle keeps going";
    case TurnToWall:
        return "It meets a wall and turns to put its left hand on it, going";
    case TurnLeft:
        return "The left is open, so the turtle turns";
    case KeepGoing:
        return "The wall is still on its left, so the turtle keeps going";
    case TurnRight:
        return "Left and ahead are walls, so the turtle turns right,";
    default:
        return "Left, ahead and right are walls, so the turtle turns back";
    }
}

std::string sentence(Direction first, const Step& step) {
    const std::string square = toString(step.square);
    if (step.number > 0)
        return fmt::format("{} {} to {}{}.", reasonFor(decisionIn(first, step)),
                           nameOf(step.heading), square, step.findsGoal() ? ", a goal" : "");
    if (step.isLast)
        return fmt::format("The start, {}, is {}.", square,
                           step.hasFoundGoal ? "a goal" : "walled in");
    return fmt::format("The turtle will walk {} from {} until it meets a wall.", nameOf(first),
                       square);
}

std::string whyNext(Direction first, const Choice& choice) {
    const std::string_view way = nameOf(directionTowards(choice.turtle, choice.next.square));
    const std::size_t straight = stepsBeforeWall(choice.maze, first);
    if (choice.step < straight)
        return fmt::format("The turtle keeps going {} until it meets a wall.", way);
    if (choice.step == straight)
        return fmt::format("The turtle turns right to put its left hand on the wall ahead, and the "
                           "first open way is then {}.",
                           way);
    return fmt::format(
        "Facing {}, the turtle tries left, ahead, right and back; the first that is open is {}.",
        nameOf(choice.heading), way);
}

} // namespace wall

} // namespace

void narrateWallFollower(Narration& words) {
    using namespace wall;
    const Direction first = words.rules.order.front();
    std::string constant(nameOf(first));
    words.listing = Listing::parse(fmt::format(pseudocode, constant));
    words.cpp = Listing::parse(fmt::format(cpp, constant), "followWall(maze, maze.start)");
    std::ranges::transform(constant, constant.begin(), toupper);
    words.python = Listing::parse(fmt::format(python, constant), "follow_wall(maze, maze.start)");
    words.instructions =
        fmt::format("Walk {} from S until a wall is ahead, and turn right. From then on, each step "
                    "moves to the first open square of left, ahead, right and back, until G. The "
                    "way so far is the walk without its loops.",
                    nameOf(first));
    words.actions = {"mark", "revisit", "goal"};
    words.withoutPath =
        "The wall follower can reach no new square, but the goal may still be reachable.";
    words.mayGiveUp = true;
    words.sentence = std::bind_front(sentence, first);
    words.beats = std::bind_front(beats, first);
    words.whyNext = std::bind_front(whyNext, first);
}

} // namespace turtlemaze
