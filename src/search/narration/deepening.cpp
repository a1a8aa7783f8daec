// What the window says about iterative deepening.
#include "search/narration/ways.hpp"
#include "trace/narration.hpp"

namespace turtlemaze {

namespace {

namespace deepening {

constexpr std::string_view pseudocode = R"(search(here, moves)
  if wall: return false @wall @onWall
  if entered by no more moves: false @again @onAgain
  if goal: mark path, return true @goal @onGoal
  if moves = limit: cut off, false @limit @cut
  drop a breadcrumb @drop
  for there in {}: @for
    if search(there, moves + 1): @call
      mark path, return true @path
  mark dead end, return false @fail
for limit = 0, 1, 2 and so on: @round
  if search(start, 0): solved @begin @solved
  if nothing was cut off: no path @whole @none)";

constexpr std::string_view python = R"(def search(maze, here, moves, limit, fewest):
  if maze[here] == WALL: return False @wall @onWall
  if fewest.get(here, inf) <= moves: return False @again @onAgain
  if maze[here] == GOAL: @goal
    return maze.on_path(here) @onGoal
  fewest[here] = moves @enter
  if moves == limit: @limit
    maze.was_cut = True @cut
    return False
  maze[here] = CRUMB @drop
  for there in maze.around(here): @for
    if search(maze, there, moves + 1, limit, fewest): @call
      return maze.on_path(here) @path
  maze[here] = DEAD_END @fail
  return False @false
def deepen(maze, start):
  for limit in count(): @round
    maze.was_cut, fewest = False, {}
    if search(maze, start, 0, limit, fewest): @begin
      return True @solved
    if not maze.was_cut: return False @whole @none)";

constexpr std::string_view cpp = R"(bool search(Maze& maze, Point here, int moves, int limit) {
  if (maze.at(here) == Wall) return false; @wall @onWall
  if (maze.fewestTo(here) <= moves) return false; @again @onAgain
  if (maze.at(here) == Goal) return maze.onPath(here); @goal @onGoal
  maze.fewest[here] = moves; @enter
  if (moves == limit) { maze.wasCut = true; return false; } @limit @cut
  maze.put(here, Crumb); @drop
  for (Point there : maze.around(here)) @for
    if (search(maze, there, moves + 1, limit)) @call
      return maze.onPath(here); @path
  maze.put(here, DeadEnd); @fail
  return false; @false
}
bool deepen(Maze& maze, Point start) {
  for (int limit = 0;; ++limit) { @round
    maze.wasCut = false, maze.fewest.clear();
    if (search(maze, start, 0, limit)) return true; @begin @solved
    if (!maze.wasCut) return false; @whole @none
  }
})";

enum Action { Wall, Entered, Goal, Cut, Drops, ReturnsFalse, ReturnsTrue };
constexpr std::array actionNames = {"wall",        "entered before",  "goal",
                                    "cut off",     "drop breadcrumb", "return: dead end",
                                    "return: path"};

Action actionOf(const Step& step) {
    if (!step.opensCall())
        return step.returnsTrue() ? ReturnsTrue : ReturnsFalse;
    if (step.kinds.has(Event::FailedCall))
        return step.markBefore.has(Mark::Wall) ? Wall : Entered;
    return step.findsGoal() ? Goal : step.explores() ? Drops : Cut;
}

std::vector<Beat> beats(const Step& step) {
    const auto at = [&](Point here, std::size_t moves) {
        return fmt::format("here = {}, moves = {}, limit = {}", toString(here), moves, step.round);
    };
    if (step.number == 0)
        return {};
    const Action action = actionOf(step);
    const std::string values = at(step.square, step.loadBefore - (step.opensCall() ? 0 : 1));
    std::vector<Beat> run;
    const auto add = [&](const char* line, float phase = 0) {
        run.push_back({line, values, phase});
    };
    if (step.opensCall() && step.loadBefore == 0) {
        add("round");
        add("begin", Step::arrival);
    } else if (step.opensCall()) {
        const std::string caller =
            at(step.turtleBefore, step.loadBefore - 1) + ", there = " + toString(step.square);
        run = {{"for", caller}, {"call", caller, Step::arrival}};
    }
    // The tests come in the order of the actions, and the first that holds ends the call.
    constexpr std::array tests = {"wall", "again", "goal", "limit"};
    for (int test = 0; step.opensCall() && test <= std::min<int>(action, Cut); ++test) {
        if (test == Cut)
            add("enter");
        add(tests[test]);
    }
    constexpr std::array outcomes = {"onWall", "onAgain", "onGoal", "cut", "drop", "fail", "path"};
    add(outcomes[action], Step::marking);
    if (action == ReturnsFalse)
        add("false");
    if (step.endsCall() && !step.openCall)
        add(step.hasFoundGoal ? "solved" : step.isLast ? "none" : "whole");
    return run;
}

std::string sentence(const Step& step) {
    const std::string square = toString(step.square);
    const std::string moves = counted(step.loadBefore, "move");
    if (step.number == 0)
        return "The turtle stands on the start. The first round allows no move at all.";
    const std::string endsRound = step.openCall ? ""
                                  : step.isLast
                                      ? " The limit cut nothing off, so there is no path."
                                      : " The limit cut this round short, so it rises by one.";
    switch (actionOf(step)) {
    case Wall:
        return square + " is a wall, so this call returns false.";
    case Entered:
        return fmt::format(
            "{} was entered in this round by no more than {}, so this call returns false.", square,
            moves);
    case Goal:
        return fmt::format(
            "{} is a goal, {} away. The last round found none, so no way is shorter.", square,
            moves);
    case Cut:
        return fmt::format("{} is {} away, which is the limit, so it is cut off.{}", square, moves,
                           endsRound);
    case Drops:
        if (step.loadBefore == 0)
            return fmt::format("The round with a limit of {} begins on a bare maze, and will do "
                               "again what {} did.",
                               counted(step.round, "move"),
                               step.round == 1 ? "the first" : "the last");
        return fmt::format("{} is {} by {} of the {} allowed, so it gets a breadcrumb.", square,
                           step.markBefore.has(Mark::DeadEnd) ? "entered again, by a shorter way:"
                                                              : "entered",
                           moves, step.round);
    case ReturnsFalse:
        return fmt::format("Within the limit, every way from {} failed, so it returns false.{}",
                           square, endsRound);
    default:
        return fmt::format("A call from {} succeeded, so it is path and returns true.", square);
    }
}

} // namespace deepening

} // namespace

void narrateDeepening(Narration& words) {
    using namespace deepening;
    words.listing = Listing::parse(fmt::format(pseudocode, waysInPseudocode(words.rules)));
    words.python = Listing::parse(python, "deepen(maze, maze.start)");
    words.cpp = Listing::parse(cpp, "deepen(maze, maze.start)");
    words.callName = "search";
    words.instructions =
        fmt::format("Search from S in rounds, with a limit of 0, 1, 2 and more moves. A call fails "
                    "on a wall, and on a square that this round has entered by no more moves; it "
                    "succeeds on G; at the limit it is cut off. "
                    "Otherwise it drops a breadcrumb and calls {} until one call succeeds. A step "
                    "is one call, or the return of a call that dropped a breadcrumb.",
                    waysInWords(words.rules));
    words.actions = {actionNames.begin(), actionNames.end()};
    words.action = [](const Step& step) { return actionNames[actionOf(step)]; };
    words.sentence = sentence;
    words.beats = beats;
    words.entersAgain = true;
    words.withoutPath =
        "The limit cut nothing off in the last round, so a higher one would find no more.";
    words.whyCutOff = "Every round does the work of all those before it again.";
    words.whyNext = [order = lettersOf(words.rules.order)](const Choice& choice) {
        return fmt::format("In the order {}, {} is the first square that is within the limit, and "
                           "not yet entered by as few moves.",
                           order, toString(choice.next.square));
    };
    words.whyNot = [](const Choice&, const WaitingEntry& other, bool) {
        return toString(other.square) + " comes later in the order, or is at the limit.";
    };
}

} // namespace turtlemaze
