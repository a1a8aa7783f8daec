// What the window says about the recursive search.
#include "trace/narration.hpp"

namespace turtlemaze {

namespace {

namespace recursion {

// In each of these, {0} to {3} are the directions, {4} drops the breadcrumb and {5} gives up.

constexpr std::string_view pseudocode = R"(searchFrom(row, col)
  if wall: return false @wall @onWall
  if explored: return false @explored @onExplored
  if goal: mark path, return true @goal @markGoal @onGoal
  {4} @drop
  found = searchFrom({0}) @call0
       or searchFrom({1}) @call1
       or searchFrom({2}) @call2
       or searchFrom({3}) @call3
  mark path if found{5} @result @path @fail
  return found @return)";

constexpr std::string_view python = R"(def search_from(maze, row, col):
  if maze[row, col] == WALL: @wall
    return False @onWall
  if maze[row, col] in (CRUMB, DEAD_END): @explored
    return False @onExplored
  if maze[row, col] == GOAL: @goal
    maze[row, col] = PATH @markGoal
    return True @onGoal
  {4} @drop
  found = (search_from(maze, {0}) @call0
        or search_from(maze, {1}) @call1
        or search_from(maze, {2}) @call2
        or search_from(maze, {3})) @call3
  if found: @result
    maze[row, col] = PATH @path
{5}
  return found @return)";

constexpr std::string_view cpp = R"(bool searchFrom(Maze& maze, int row, int col) {{
  Mark mark = maze.at({{row, col}}); @look
  if (mark == Wall) @wall
    return false; @onWall
  if (mark == Crumb || mark == DeadEnd) @explored
    return false; @onExplored
  if (mark == Goal) {{ @goal
    maze.put({{row, col}}, Path); @markGoal
    return true; @onGoal
  }}
  {4} @drop
  bool found = searchFrom(maze, {0}) @call0
            || searchFrom(maze, {1}) @call1
            || searchFrom(maze, {2}) @call2
            || searchFrom(maze, {3}); @call3
  if (found) maze.put({{row, col}}, Path); @result @path
{5}
  return found; @return
}})";

void addListings(Narration& words) {
    const Order& order = words.rules.order;
    const auto rule = static_cast<int>(words.rules.breadcrumbs);
    using ByRule = std::array<std::string_view, 3>;
    const auto fill = [&](std::string_view text, auto spell, ByRule drop, ByRule fail,
                          const char* firstCall = "") {
        return Listing::parse(fmt::format(fmt::runtime(text), spell(order[0]), spell(order[1]),
                                          spell(order[2]), spell(order[3]), drop[rule], fail[rule]),
                              firstCall);
    };
    const auto arguments = [](Direction direction) {
        constexpr std::array moves = {"row - 1, col", "row + 1, col", "row, col - 1",
                                      "row, col + 1"};
        return moves[static_cast<int>(direction)];
    };
    words.listing = fill(pseudocode, [](Direction way) { return nameOf(way); },
                         {"drop a breadcrumb", "(no breadcrumb is dropped)", "drop a breadcrumb"},
                         {", else dead end", "", ", else pick it up"});
    words.python =
        fill(python, arguments,
             {"maze[row, col] = CRUMB", "# maze[row, col] = CRUMB", "maze[row, col] = CRUMB"},
             {"  else:\n    maze[row, col] = DEAD_END @fail", "",
              "  else:\n    maze[row, col] = FLOOR @fail"},
             "search_from(maze, *maze.start)");
    words.cpp = fill(cpp, arguments,
                     {"maze.put({row, col}, Crumb);", "// maze.put({row, col}, Crumb);",
                      "maze.put({row, col}, Crumb);"},
                     {"  else maze.put({row, col}, DeadEnd); @fail", "",
                      "  else maze.put({row, col}, Floor); @fail"},
                     "searchFrom(maze, maze.start.row, maze.start.col)");
}

std::vector<Beat> beats(const Order& order, const Step& step) {
    const auto at = [](Point square, std::string_view more = {}) {
        return fmt::format("row = {}, col = {}{}", square.row(), square.col(), more);
    };
    if (step.number == 0)
        return {};
    if (!step.opensCall()) {
        const std::string values =
            at(step.square, step.returnsTrue() ? ", found = true" : ", found = false");
        return {{"result", values},
                {step.returnsTrue() ? "path" : "fail", values, Step::marking},
                {"return", values}};
    }
    std::vector<Beat> run;
    if (step.loadBefore > 0)
        run.push_back(
            {fmt::format("call{}", std::ranges::find(order, step.heading) - order.begin()),
             at(step.turtleBefore, fmt::format(": it calls on {}", toString(step.square))),
             Step::arrival});
    run.push_back({"look", at(step.square)});
    const auto stops = [&](const char* test, bool holds, std::string_view what) {
        run.push_back({test, at(step.square, fmt::format(": {}{}", holds ? "" : "not ", what))});
        return holds;
    };
    if (stops("wall", step.markBefore.has(Mark::Wall), "a wall"))
        run.push_back({"onWall", run.back().values + ", so false"});
    else if (stops("explored", step.bumps(), "explored"))
        run.push_back({"onExplored", run.back().values + ", so false"});
    else if (stops("goal", step.findsGoal(), "a goal"))
        run.insert(run.end(), {{"markGoal", run.back().values, Step::marking},
                               {"onGoal", run.back().values + ", so true"}});
    else
        run.push_back({"drop", at(step.square), Step::marking});
    return run;
}

enum Action { Wall, Breadcrumb, DeadEnd, Goal, DropsBreadcrumb, ReturnsDeadEnd, ReturnsPath };
constexpr std::array actionNames = {"wall",        "has breadcrumb",  "known dead end",
                                    "goal",        "drop breadcrumb", "return: dead end",
                                    "return: path"};

/// The same where a call may drop no breadcrumb, and leaves no dead end.
std::string_view wordFor(Action action, Breadcrumbs rule) {
    if (action == ReturnsDeadEnd && rule != Breadcrumbs::Keep)
        return "return: false";
    return action == DropsBreadcrumb && rule == Breadcrumbs::Never ? "enter" : actionNames[action];
}

Action actionOf(const Step& step) {
    if (step.bumps())
        return step.markBefore.has(Mark::Wall)      ? Wall
               : step.markBefore.has(Mark::DeadEnd) ? DeadEnd
                                                    : Breadcrumb;
    if (step.kinds.has(Event::Call))
        return step.findsGoal() ? Goal : DropsBreadcrumb;
    return step.returnsFalse() ? ReturnsDeadEnd : ReturnsPath;
}

/// What the newest open call does after a call of its own has failed.
std::string whatIsNext(const Order& order, const std::optional<OpenCall>& call) {
    if (!call)
        return "No call is left.";
    for (const Direction direction : order)
        if (!call->hasTried(direction))
            return fmt::format("{} is next.", nameOf(direction));
    return fmt::format("{} has no direction left.", toString(call->square));
}

std::string sentence(const Rules& rules, const Step& step) {
    const Order& order = rules.order;
    const std::string square = toString(step.square);
    if (step.number == 0)
        return fmt::format("The turtle stands on the start. The first call will be searchFrom{}.",
                           square);
    const auto failure = [&](std::string_view reason) {
        return fmt::format("{} of {} {}, so this call returns false. {}", nameOf(step.heading),
                           toString(step.turtleBefore), reason, whatIsNext(order, step.openCall));
    };
    switch (actionOf(step)) {
    case Wall:
        return failure(step.maze->contains(step.square) ? "is a wall" : "is outside the maze");
    case Breadcrumb:
        return failure("holds a breadcrumb");
    case DeadEnd:
        return failure("is a known dead end");
    case Goal:
        return fmt::format("{} is a goal, so this call marks it as path and returns true.", square);
    case DropsBreadcrumb:
        if (rules.breadcrumbs == Breadcrumbs::Never)
            return fmt::format(
                "With no breadcrumb, {} looks new every time, so the turtle enters it. {} open.",
                square, counted(step.loadBefore + 1, "call is", "calls are"));
        return fmt::format("{} is open and {}, so this call drops a breadcrumb. {} is first.",
                           square, rules.breadcrumbs == Breadcrumbs::Keep ? "new" : "bare",
                           nameOf(order.front()));
    case ReturnsDeadEnd:
        if (rules.breadcrumbs != Breadcrumbs::Keep)
            return fmt::format("All four calls from {} failed. No mark is left to say so, and "
                               "every other way to it will search it all over again.",
                               square);
        return fmt::format(
            "All four calls from {} failed, so it is a dead end and returns false. {}", square,
            whatIsNext(order, step.openCall));
    default:
        return fmt::format(
            "The call {} from {} succeeded, so this one marks path and returns true.",
            nameOf(opposite(step.heading)), square);
    }
}

std::string whyNext(const Order& order, const Choice& choice) {
    if (choice.calls.empty())
        return "The first call is on the start.";
    const Point next = choice.next.square;
    const Point caller =
        std::find_if(choice.calls.rbegin(), choice.calls.rend(), [&](OpenCall call) {
            return manhattanDistance(call.square, next) == 1;
        })->square;
    const std::string first = fmt::format("{} is the first open, unmarked way in the order {}.",
                                          nameOf(caller.directionTo(next)), lettersOf(order));
    if (caller == choice.calls.back().square)
        return fmt::format("From {}, {}", toString(caller), first);
    return fmt::format("{} is a dead end, so calls return as far as {}. There, {}",
                       toString(choice.calls.back().square), toString(caller), first);
}

} // namespace recursion

} // namespace

void narrateRecursion(Narration& words) {
    using namespace recursion;
    const Order order = words.rules.order;
    const Breadcrumbs rule = words.rules.breadcrumbs;
    addListings(words);
    words.callName = "searchFrom";
    words.instructions = fmt::format(
        "Call searchFrom on S. A call fails on a wall, a breadcrumb or a dead end, and "
        "succeeds on G. Otherwise it drops a breadcrumb and calls itself {} until one "
        "call succeeds; it then returns, marking its square as path or {}. A "
        "step is one call, or the return of a call that dropped a breadcrumb.",
        spelledOut(order), rule == Breadcrumbs::Keep ? "dead end" : "picking its breadcrumb up");
    for (int action = Wall; action <= ReturnsPath; ++action)
        words.actions.emplace_back(wordFor(static_cast<Action>(action), rule));
    words.action = [=](const Step& step) { return wordFor(actionOf(step), rule); };
    words.sentence = std::bind_front(sentence, words.rules);
    words.beats = std::bind_front(beats, order);
    words.entersAgain = rule != Breadcrumbs::Keep;
    words.marksAllInReach = rule == Breadcrumbs::Keep;
    if (rule == Breadcrumbs::Never) {
        words.depthLimit = 1000; // as Python's
        words.whyCutOff = "Nothing marks where the turtle has been, so it goes back and forth, and "
                          "no call ever returns.";
    } else if (rule == Breadcrumbs::Erase) {
        words.whyCutOff = "A square that loses its breadcrumb is searched again by every other way "
                          "to it, and the ways are far too many.";
    }
    words.whyNext = std::bind_front(whyNext, order);
    words.whyNot = [](const Choice&, const WaitingEntry& other, bool isWaiting) {
        return toString(other.square) + (isWaiting ? " has to wait until that way has failed."
                                                   : " is not next to an open call yet.");
    };
}

} // namespace turtlemaze
