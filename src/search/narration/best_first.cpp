// What the window says about Dijkstra, A* and the greedy search.
#include "search/narration/best_first.hpp"

#include "search/narration/loop.hpp"

namespace turtlemaze {

namespace {

struct Ranking {
    explicit Ranking(const Narration& words)
        : usesG(words.ranksByG), usesH(words.ranksByH), metric(words.rules.metric()),
          weight(words.rules.weight) {}

    std::string times(std::string_view sign = "·") const {
        return weight == 1 ? "" : fmt::format("{}{}", weight, sign);
    }
    std::string formula() const { return !usesH ? "g" : usesG ? "g + " + times() + 'h' : "h"; }

    /// "g = 3" or "h = 9". A rank of both fills `sum` with g, h, f and the weight.
    std::string spell(const Maze& maze, const WaitingEntry& entry,
                      std::string_view sum = "f = g + {3}h = {0} + {3}{1} = {2}") const {
        if (!usesG || !usesH)
            return fmt::format("{} = {}", formula(), spelled(entry.rank));
        const double h = distanceToGoal(maze, metric, entry.square).value();
        return fmt::format(fmt::runtime(sum), spelled(std::abs(entry.rank - weight * h)),
                           spelled(h), spelled(entry.rank), times());
    }

    bool usesG;
    bool usesH;
    Metric metric;
    double weight;
};

/// Why h may be more than the true cost, if it may.
std::string overestimateBy(const Rules& rules) {
    const bool missesDiagonals = rules.diagonals && rules.metric() == Metric::Manhattan;
    if (rules.metric() == Metric::Zero ||
        rules.weight * (missesDiagonals ? std::numbers::sqrt2 : 1) <= 1)
        return "";
    return fmt::format("{} can overestimate, so the path may not be the cheapest.",
                       missesDiagonals
                           ? "With diagonals, the Manhattan distance"
                           : fmt::format("With a weight of {}, the heuristic", rules.weight));
}

/// The rank of `there` in Python or C++.
std::string rankInCode(const Ranking& ranking) {
    return !ranking.usesH  ? "way"
           : ranking.usesG ? "way + " + ranking.times(" * ") + "maze.h(there)"
                           : "maze.h(there)";
}

LoopCode rankedInPython(Ranking ranking) {
    constexpr std::string_view cheaper = R"(      if maze.is_free(there): @open
        way = g[here] + maze.cost(here, there) @cost
        if way < g.get(there, inf): @cheaper
          g[there], parent[there] = way, here @parent
          queue.push(there, {}) @push)";
    constexpr std::string_view once = R"(      if maze.is_free(there) and there not in parent: @open
        parent[there] = here @parent
        queue.push(there, {}) @push)";
    return {"queue",
            ranking.usesG ? "  g = {start: 0}\n  queue = RankedQueue(start)"
                          : "  queue = RankedQueue(start)",
            "pop", fmt::format(fmt::runtime(ranking.usesG ? cheaper : once), rankInCode(ranking))};
}

LoopCode rankedInCpp(Ranking ranking) {
    constexpr std::string_view cheaper = R"(      if (maze.isFree(there)) {{ @open
        double way = g[here] + maze.cost(here, there); @cost
        if (g.count(there) && g[there] <= way) continue; @cheaper
        g[there] = way, parent[there] = here; @parent
        queue.push(there, {}); @push
      }})";
    constexpr std::string_view once =
        R"(      if (maze.isFree(there) && !parent.count(there)) {{ @open
        parent[there] = here; @parent
        queue.push(there, {}); @push
      }})";
    return {"queue",
            ranking.usesG ? "  std::map<Point, double> g;\n  RankedQueue queue(start);"
                          : "  RankedQueue queue(start);",
            "top", fmt::format(fmt::runtime(ranking.usesG ? cheaper : once), rankInCode(ranking))};
}

} // namespace

void narrateRanking(Narration& words) {
    const Ranking ranking(words);
    const std::string_view ties = nameOf(words.rules.ties);
    narrateLoop(
        words,
        {.pop = fmt::format("lowest {} (ties: {})", ranking.formula(), ties),
         .popInFull = fmt::format("the entry with the lowest {} (among equals, the one pushed {})",
                                  ranking.formula(), ties),
         .whyPopped =
             [=](const Maze& maze, const WaitingEntry& entry) {
                 return fmt::format("ranked lowest ({})", ranking.spell(maze, entry));
             },
         .whyPassedOver =
             [=](const Choice& choice, const WaitingEntry& other) {
                 return fmt::format("has {}{}", ranking.spell(choice.maze, other),
                                    other.rank == choice.next.rank ? " and loses the tie" : "");
             },
         .pushes = ranking.usesG ? LoopWords::Cheaper : LoopWords::NeverPushed,
         .python = rankedInPython(ranking),
         .cpp = rankedInCpp(ranking)});
    if (ranking.usesG)
        words.instructions += " g is the cost from S: entering a square costs its number, or 1.";
    if (ranking.usesG && words.rules.diagonals)
        words.instructions += " A diagonal move costs √2 times that.";
    constexpr std::array meanings = {
        "the rows plus the columns",
        "the moves that it would take with diagonals and no walls, at 1 and √2,",
        "the straight line", "the greater of the rows and the columns", "0 for any way"};
    if (ranking.usesH)
        words.instructions += fmt::format(" h is {} between a square and G.",
                                          meanings[static_cast<int>(ranking.metric)]);
    if (ranking.usesG && ranking.usesH)
        words.caution = overestimateBy(words.rules);
    words.sentence = [usual = words.sentence, caution = words.caution](const Step& step) {
        return usual(step) + (step.number == 0 && !caution.empty() ? ' ' + caution : "");
    };
    words.entryDetail = [=](const Maze& maze, const WaitingEntry& entry) {
        return ranking.spell(maze, entry, "g {0} + {3}h {1} = f {2}");
    };
    words.whyNext = [=](const Choice& choice) {
        return fmt::format("No waiting square ranks below {}, with {}; among equals the one pushed "
                           "{} leaves first.",
                           toString(choice.next.square), ranking.spell(choice.maze, choice.next),
                           ties);
    };
}

} // namespace turtlemaze
