#include "students/judge/key/answer_key.hpp"

#include <algorithm>
#include <functional>

namespace turtlemaze {

std::vector<Point> markedSquares(const Maze& maze, const Shading& shading) {
    std::vector<Point> squares;
    forEachSquare(maze, [&](Point square) {
        if (shading.marks[square] != 0)
            squares.push_back(square);
    });
    return squares;
}

std::string harmlessNote(const std::vector<std::string>& harmless) {
    return harmless.empty() ? "" : fmt::format(" It {}, which is harmless.", listed(harmless));
}

AnswerKey::AnswerKey(const Maze& maze, const Method& method, Progress& progress,
                     std::optional<Direction> missing)
    : m_maze(maze), m_method(method), m_progress(progress),
      m_variants(maze, method, missing, progress) {
    if (missing || search().shape.holdsWay() || search().shape.uses(Channel::FromGoal))
        return;
    m_heuristics = search().usesHeuristic ? heuristicsFor(method.followed(), search().weighsCosts)
                                          : std::vector{noHeuristic};
    // Where no square is cheap, a distance may be counted at the least cost.
    int leastCost = maze.highestCost();
    forEachSquare(maze, [&](Point square) {
        if (!maze.isWall(square) && !isEnd(maze, square))
            leastCost = std::min(leastCost, maze.costOf(square));
    });
    if (search().usesWeight() && method.rules.weight == 1 && leastCost > 1)
        for (std::size_t usual = 0; usual < 4; ++usual)
            m_heuristics.push_back(m_heuristics[usual].times(leastCost));
}

/// Leaves those that pass `test`, unless none does.
template <typename Test>
static void preferThose(std::vector<const Variant*>& variants, Test test) {
    if (std::ranges::any_of(variants, test))
        std::erase_if(variants, std::not_fn(test));
}

/// Only the reference, if that fits.
template <typename Test>
std::vector<const Variant*> AnswerKey::variantsThat(Test fits) {
    if (fits(m_variants.reference()))
        return {&m_variants.reference()};
    std::vector<const Variant*> fitting;
    for (const Variant& variant : m_variants.all())
        if (fits(variant))
            fitting.push_back(&variant);
    return fitting;
}

Report AnswerKey::reportOn(const std::vector<const Variant*>& fitting, const Heuristic* heuristic,
                           const std::vector<std::string>& harmless) const {
    Report report{.verdict = Verdict::Variant, .method = m_method};
    const std::string_view label = search().label;
    if (fitting.empty() && !search().usesTies()) {
        report.heuristic = "";
        report.explanation = fmt::format(
            "A correct {}: it always {}, in an order of its own.", label,
            isDepthFirst(search()) ? "goes on from the newest square that has a way on"
                                   : "finishes one distance from the start before the next");
        report.warnings.emplace_back("None of the usual forms prints just this, so it was held "
                                     "only to that rule.");
    } else if (fitting.empty()) {
        report.heuristic = search().usesHeuristic ? heuristic->name : "";
        report.explanation = fmt::format(
            "A correct {}: each square that it explores has the least rank{}, with ties going its "
            "own way.",
            label, search().usesHeuristic ? " when h is " + heuristic->name : "");
        if (search().usesHeuristic && heuristic->name == noHeuristic.name)
            report.warnings.emplace_back("It explores just as Dijkstra does, so nothing shows that "
                                         "it has a heuristic at all.");
    } else if (fitting.front()->changes == 0) {
        report.verdict = Verdict::Match;
        report.explanation = fmt::format("The same as {} with {}.", label, describeRules(m_method));
    } else {
        report.method = fitting.front()->method;
        for (const Variant* variant : fitting)
            if (variant->isReorderingOf(*fitting.front()))
                report.orders.push_back(variant->rules().order);
        report.explanation = fmt::format("A correct {} with {}.", label,
                                         fitting.front()->describe(m_method.rules, report.orders));
    }
    report.explanation += harmlessNote(harmless);
    if (fitting.size() > 1)
        report.explanation += fmt::format(
            " {} too.", counted(fitting.size() - 1, "other variant fits", "other variants fit"));
    return report;
}

std::optional<ListFit> AnswerKey::fitByRule(const Visits& visits,
                                            const Heuristic& heuristic) const {
    for (const Marking marking : {Marking::OnPop, Marking::OnPush}) {
        if (marking == Marking::OnPush && !isDepthFirst(search()))
            break;
        if (ListFit fit =
                withExtras(RankRule(m_maze, search(), heuristic, marking).followList(visits.firsts),
                           visits, search());
            fit.isWhole)
            return fit;
        if (search().shape.holdsEntries() && visits.hasHarmlessExtras(search()) &&
            RankRule(m_maze, search(), heuristic, marking).followPushes(visits.firsts))
            return ListFit{.leavesOutStart = visits.firsts.front() != m_maze.start(),
                           .harmless = {"prints each square as it is pushed"}};
    }
    return std::nullopt;
}

// The rule allows a search to end early, so a square or two would keep to it by chance.
constexpr std::size_t fewestForRule = 3;

const Heuristic* AnswerKey::ranking(const Visits& visits,
                                    std::span<const Heuristic> heuristics) const {
    for (const Heuristic& heuristic : heuristics)
        if (visits.firsts.size() >= fewestForRule && fitByRule(visits, heuristic))
            return &heuristic;
    return nullptr;
}

// Depth first, the rule says little without the order. Rounds rub their marks out.
const Heuristic* AnswerKey::ranking(const Shading& shading,
                                    std::span<const Heuristic> heuristics) const {
    if (isDepthFirst(search()) || search().shape.shows(Event::Round) ||
        shading.count + 1 < fewestForRule)
        return nullptr;
    for (const Heuristic& heuristic : heuristics)
        for (const bool onPush : {false, true})
            if (RankRule(m_maze, search(), heuristic).followMarks(shading, onPush))
                return &heuristic;
    return nullptr;
}

std::optional<Report> AnswerKey::accept(const Visits& visits) {
    std::vector<const Variant*> fitting = variantsThat(
        [&](const Variant& variant) { return fitList(m_maze, visits, variant).isWhole; });
    // What it only tried shows more of its order than its visits do.
    preferThose(fitting, [&](const Variant* variant) {
        return fitList(m_maze, visits, *variant).explainsRepeats;
    });
    preferThose(fitting, [&](const Variant* variant) {
        return visits.list.tries.allow(variant->rules().order);
    });
    const Heuristic* heuristic = fitting.empty() ? ranking(visits, m_heuristics) : nullptr;
    const std::optional<ListFit> fit =
        heuristic != nullptr ? fitByRule(visits, *heuristic)
        : fitting.empty()    ? std::nullopt
                             : std::optional(fitList(m_maze, visits, *fitting.front()));
    if (!fit)
        return std::nullopt;
    std::vector<std::string> harmless = visits.list.harmless;
    std::ranges::copy(fit->harmless, std::back_inserter(harmless));
    Report report = reportOn(fitting, heuristic, harmless);
    report.isList = true;
    report.agreed = visits.firsts;
    if (fit->leavesOutStart)
        report.agreed.insert(report.agreed.begin(), m_maze.start());
    return report;
}

std::optional<Report> AnswerKey::accept(const Shading& shading, std::vector<std::string> harmless) {
    const auto hasMarksOf = [&](const Variant& variant) {
        return variant.hasKnownMarks && marksExactly(m_maze, shading, variant.marked());
    };
    // Several orders may explore the same squares, and then the path tells them apart.
    const auto hasPathOf = [&](const Variant& variant) {
        for (int symbol = 1; symbol <= shading.symbols; ++symbol)
            if (marksExactly(m_maze, shading, variant.path, symbol))
                return true;
        return false;
    };
    std::vector<const Variant*> fitting;
    if (shading.symbols > 1 && search().shape.holdsCalls())
        fitting =
            variantsThat([&](const Variant& one) { return hasMarksOf(one) && hasPathOf(one); });
    if (fitting.empty())
        fitting = variantsThat(hasMarksOf);
    // It may look round for the goal before it marks the square that it stands on.
    if (fitting.empty() && isDepthFirst(search()))
        fitting = variantsThat([&](const Variant& one) {
            const std::span<const Point> marked = one.marked();
            return one.testsGoalEarly && !one.showsPushes && one.goal &&
                   marked.size() > fewestForRule &&
                   marksExactly(m_maze, shading, marked.first(marked.size() - 1));
        });
    const Heuristic* heuristic = fitting.empty() ? ranking(shading, m_heuristics) : nullptr;
    if (fitting.empty() && heuristic == nullptr)
        return std::nullopt;

    if (shading.marks[m_maze.start()] == 0 && shading.count > 0)
        harmless.emplace_back("leaves the start unmarked");
    if (!fitting.empty() && fitting.front()->goal && !fitting.front()->showsPushes)
        if (const bool isMarked = shading.marks[*fitting.front()->goal] != 0;
            isMarked != search().shape.holdsCalls())
            harmless.emplace_back(isMarked ? "marks the goal" : "leaves the goal unmarked");
    Report report = reportOn(fitting, heuristic, harmless);
    report.agreed = markedSquares(m_maze, shading);
    return report;
}

} // namespace turtlemaze
