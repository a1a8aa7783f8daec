// What the window says about jump point search.
#include "search/narration/best_first.hpp"
#include "search/narration/loop.hpp"
#include "search/narration/ways.hpp"

namespace turtlemaze {

namespace {

namespace jumps {

constexpr std::string_view pseudocode = R"(jumpPoints(start)
  push start @start
  while priority queue not empty: @while
    here = pop lowest g + h @pop
    if marked: skip it @marked @skip
    if goal: follow parents, stop @goal @found
    mark here @mark
    for each way worth going on: @for
      there = scan for a jump point @scan
      if found by a cheaper way: @cheaper
        push there, parent = here @push
  no path @none)";

constexpr std::string_view python = R"(def jump(maze, here, way):
  while maze.can_move(here, way):
    here = towards(here, way)
    if maze[here] == GOAL or maze.walls_ending(here, way):
      return here
    if any(jump(maze, here, part) for part in parts(way)):
      return here
def jump_points(maze, start):
  parent, g, queue = {start: None}, {start: 0}, RankedQueue(start) @start
  while queue: @while
    here = queue.pop() @pop
    if maze[here] == MARKED: continue @marked @skip
    if maze[here] == GOAL: return maze.mark_path(parent, here) @goal @found
    maze[here] = MARKED @mark
    for way in maze.ways_on(parent[here], here): @for
      there = jump(maze, here, way) @scan
      if not there or maze[there] == MARKED: continue @open
      if g[here] + octile(here, there) < g.get(there, inf): @cheaper
        g[there], parent[there] = g[here] + octile(here, there), here @parent
        queue.push(there, g[there] + maze.h(there)) @push
  return False @none)";

constexpr std::string_view cpp = R"(bool jump(Maze& maze, Point& here, Point way) {
  while (maze.tryMove(here, way)) {
    if (maze.at(here) == Goal || maze.wallEnds(here, way)) return true;
    Point across = here, along = here;
    if (way.row != 0 && way.col != 0 && (jump(maze, along, {way.row, 0}) ||
        jump(maze, across, {0, way.col}))) return true;
  }
  return false;
}
bool jumpPoints(Maze& maze, Point start) {
  std::map<Point, Point> parent;
  std::map<Point, double> g;
  for (RankedQueue queue(start); !queue.empty();) { @start @while
    Point here = queue.top(); queue.pop(); @pop
    if (maze.at(here) == Marked) continue; @marked @skip
    if (maze.at(here) == Goal) return maze.markPath(parent, here); @goal @found
    maze.put(here, Marked); @mark
    for (Point way : maze.waysOn(parent, here)) { @for
      Point there = here;
      if (!jump(maze, there, way) || !maze.isFree(there)) continue; @scan @open
      double cost = g[here] + octile(here, there); @cost
      if (g.count(there) && g[there] <= cost) continue; @cheaper
      g[there] = cost, parent[there] = here; @parent
      queue.push(there, cost + maze.h(there)); @push
    }
  }
  return false; @none
})";

std::vector<Beat> beats(const Step& step) {
    std::vector<Beat> run;
    for (const ScanLine& scan : step.scans) {
        if (scan.from != step.square)
            continue;
        const Direction way = scan.from.directionTo(scan.to);
        const auto values = [&](std::string_view more) {
            return fmt::format("here = {}, way = {}{}", toString(scan.from), nameOf(way), more);
        };
        const std::string there = toString(scan.to);
        run.push_back({"for", values("")});
        run.push_back({"scan", values(": as far as " + there), step.phasesOfScan(way).end});
        if (const auto pushed = std::ranges::find(step.pushed, scan.to);
            pushed != step.pushed.end()) {
            const std::string rank = spelled(step.pushedRanks[pushed - step.pushed.begin()]);
            for (const char* line : {"open", "cost", "cheaper", "parent"})
                run.push_back({line, values(", there = " + there)});
            run.push_back({"push", values(fmt::format(", there = {}: rank {}", there, rank)),
                           step.phaseAt(scan.to)});
        }
    }
    return beatsOfLoop(step, run);
}

std::string sentenceOfScans(const Step& step) {
    const auto scans = std::ranges::count(step.scans, step.square, &ScanLine::from);
    const std::string marked = fmt::format("{} ranked lowest (f = {}), so it is marked",
                                           toString(step.square), spelled(step.rank));
    if (scans == 0)
        return marked + ". Every way that is worth going on from it is walled.";
    if (step.pushed.empty())
        return fmt::format("{}. It scans {}, and finds no jump point that is new or cheaper.",
                           marked, counted(scans, "way"));
    return fmt::format("{}. It scans {}, and pushes the jump point{} {}.", marked,
                       counted(scans, "way"), step.pushed.size() == 1 ? "" : "s",
                       listSquares(step.pushed, 4));
}

} // namespace jumps

} // namespace

void narrateJumps(Narration& words) {
    using namespace jumps;
    words.ranksByG = words.ranksByH = true;
    narrateRanking(words);
    words.listing = Listing::parse(pseudocode);
    words.python = Listing::parse(python, "jump_points(maze, maze.start)");
    words.cpp = Listing::parse(cpp, "jumpPoints(maze, maze.start)");
    words.instructions = fmt::format(
        "Push S. Each step pops the lowest g + h (among equals, the one pushed last), where a move "
        "costs 1, a diagonal √2, and h is the cost to G with no walls. Skip a marked square, and "
        "stop at G. Otherwise mark it and scan, in the order {}: from S every way; after a "
        "diagonal "
        "jump, that way and its two parts; after a straight jump, that way and, where a wall "
        "beside it has just ended, that side and the diagonal between. A straight scan stops on G "
        "or where a wall beside it has just ended. A diagonal scan stops on G or where a scan "
        "along one of its parts would. Push the square where a scan stops, if it is unmarked and "
        "this is the first way to it or a cheaper one.",
        waysInWords(words.rules));
    words.sentence = [usual = words.sentence](const Step& step) {
        return step.explores() ? sentenceOfScans(step) : usual(step);
    };
    words.beats = beats;
    words.marksAllInReach = false;
    words.withoutPath = "Every square that the turtle can reach is scanned, and none is a goal.";
}

} // namespace turtlemaze
