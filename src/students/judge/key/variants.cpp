#include "students/judge/key/variants.hpp"

#include "search/running.hpp"
#include "students/reading/squares.hpp"

namespace turtlemaze {

/// A recursion that looks at its neighbours first stops as soon as it stands beside a goal.
static void stopBesideGoal(Variant& variant, const Maze& maze, const Trace& trace) {
    variant.path.clear();
    trace.forEachFrom({}, [&](Event event, std::size_t) {
        if (event.kind() == Event::Dead)
            variant.path.pop_back();
        if (event.kind() != Event::Mark)
            return true;
        variant.visits.push_back(event.square());
        variant.path.push_back(event.square());
        variant.goal = goalNear(maze, event.square());
        return !variant.goal;
    });
    if (variant.goal)
        variant.path.push_back(*variant.goal);
}

/// Reads off a trace what a program would print if it behaved as `variant` says.
static void transcribe(Variant& variant, const Maze& maze, const Trace& trace) {
    if (variant.testsGoalEarly && trace.narration.shape.holdsCalls())
        return stopBesideGoal(variant, maze, trace);
    variant.path = trace.path;
    if (trace.narration.shape.holdsWay())
        variant.withRepeats = {maze.start()};
    trace.forEachFrom({}, [&](Event event, std::size_t step) {
        const Point square = event.square();
        const bool isPush = event.kind() == Event::Push;
        const bool isVisit = event.kind() == Event::Mark ||
                             (event.kind() == Event::Cut && variant.showsCutOff) ||
                             (event.kind() == Event::Pop &&
                              trace.narration.shape.uses(Channel::FromGoal) && maze.isGoal(square));
        if (trace.narration.shape.shows(Event::Round) && isVisit) {
            if (square == maze.start())
                variant.lastRound.clear();
            variant.lastRound.push_back(square);
        }
        const bool testsGoal =
            (arrivals.has(event.kind()) && !trace.narration.shape.uses(Channel::FromGoal)) ||
            event.kind() == Event::Path || (isPush && variant.testsGoalEarly && step > 0);
        // A goal that is only pushed still shows among the pushes.
        if (testsGoal && maze.isGoal(square))
            variant.goal = square;
        else if (variant.showsPushes ? isPush : isVisit)
            variant.visits.push_back(square);
        else if (arrivals.has(event.kind()) && !variant.showsPushes)
            variant.withRepeats.push_back(square);
        return !variant.goal;
    });
    if (trace.narration.entersAgain)
        variant.withRepeats = variant.visits;
    for (std::vector<Point>* squares : {&variant.visits, &variant.lastRound}) {
        SquareSet isShown(maze.rows(), maze.cols());
        std::erase_if(*squares,
                      [&](Point square) { return std::exchange(isShown[square], 1) != 0; });
        squares->shrink_to_fit();
    }
    if (variant.withRepeats.size() <= variant.visits.size())
        variant.withRepeats = {};
}

static int placesMoved(const Order& a, const Order& b) {
    return static_cast<int>(std::ranges::count_if(compassOrder, [&](Direction place) {
        return a[static_cast<int>(place)] != b[static_cast<int>(place)];
    }));
}

/// "the order WENS", or of several orders what they all have.
static std::string describeOrder(const Order& one, std::span<const Order> all) {
    if (all.size() < 2)
        return "the order " + lettersOf(one);
    const auto isBefore = [&](Direction first, Direction second) {
        return std::ranges::all_of(all, [&](const Order& order) {
            return std::ranges::find(order, first) < std::ranges::find(order, second);
        });
    };
    std::vector<std::string> shown;
    for (const Direction first : one)
        for (const Direction second : one)
            if (isBefore(first, second) && std::ranges::none_of(one, [&](Direction between) {
                    return isBefore(first, between) && isBefore(between, second);
                }))
                shown.push_back(fmt::format("{} before {}", nameOf(first), nameOf(second)));
    return shown.empty()
               ? "an order such as " + lettersOf(one)
               : fmt::format("an order that has {} (such as {})", listed(shown), lettersOf(one));
}

bool Variant::isReorderingOf(const Variant& other) const {
    const auto form = [](const Variant& one) {
        return std::tuple(one.rules().marking, one.rules().ties, one.testsGoalEarly,
                          one.showsPushes, one.showsCutOff, one.beginsAtGoal);
    };
    return form(*this) == form(other);
}

std::string Variant::describe(const Rules& asked, std::span<const Order> orders) const {
    std::vector<std::string> parts;
    if (rules().order != asked.order)
        parts.push_back(describeOrder(rules().order, orders));
    if (showsPushes)
        parts.push_back(
            fmt::format("marking on {}, with every pushed square shown", nameOf(rules().marking)));
    else if (rules().marking != asked.marking)
        parts.push_back("marking on " + std::string(nameOf(rules().marking)));
    if (rules().ties != asked.ties)
        parts.push_back("ties going to the entry pushed " + std::string(nameOf(rules().ties)));
    if (testsGoalEarly)
        parts.emplace_back(method.search->shape.holdsCalls() ? "looking for the goal a move ahead"
                                                             : "testing for the goal on push");
    if (showsCutOff)
        parts.emplace_back("the squares at the limit shown too");
    if (beginsAtGoal)
        parts.emplace_back("the goal's side going first");
    return listed(parts);
}

Variants::Variants(const Maze& maze, const Method& asked, std::optional<Direction> missing,
                   Progress& progress)
    : m_maze(maze), m_asked(asked), m_missing(missing), m_progress(progress) {
    add(asked.rules);
}

void Variants::add(Rules rules) {
    const Search& search = *m_asked.search;
    const Rules& asked = m_asked.rules;
    // To try one direction twice is to leave another out.
    if (m_missing &&
        std::remove(rules.order.begin(), rules.order.end(), *m_missing) != rules.order.end())
        rules.order[3] = rules.order[2];
    if (std::ranges::find(m_variants, rules, &Variant::rules) != m_variants.end())
        return;
    if (search.shape.shows(Event::Round))
        return addRounds(rules);
    // Erasing breadcrumbs changes neither the first visits nor the path, and can take for ever.
    Rules keeping = rules;
    keeping.breadcrumbs = Breadcrumbs::Keep;
    const Trace trace = runSearch(m_maze, {&search, keeping}, EventKinds::all(), m_progress).trace;
    for (const bool testsGoalEarly : {false, true}) {
        for (const bool showsPushes : {false, true}) {
            if ((testsGoalEarly &&
                 (search.shape.holdsWay() || search.shape.uses(Channel::FromGoal))) ||
                (showsPushes && !(search.usesMarking && (rules.marking == Marking::OnPush ||
                                                         search.shape == stackShape))))
                continue;
            const std::array isChanged = {rules.order != asked.order,
                                          rules.marking != asked.marking || showsPushes,
                                          rules.ties != asked.ties, testsGoalEarly};
            m_variants.push_back(
                {.method = {&search, rules},
                 .testsGoalEarly = testsGoalEarly,
                 .showsPushes = showsPushes,
                 .changes = static_cast<int>(std::ranges::count(isChanged, true))});
            Variant& variant = m_variants.back();
            // That one is so rare that any other which fits is the likelier.
            variant.changes += showsPushes && rules.marking == Marking::OnPop ? 3 : 0;
            transcribe(variant, m_maze, trace);
            if (variant.method.followed().breadcrumbs == Breadcrumbs::Erase && variant.goal)
                variant.lastRound.assign(variant.path.begin(), variant.path.end() - 1);
        }
    }
    if (search.shape.uses(Channel::FromGoal) && m_maze.goals().size() == 1)
        addFromGoal(rules, rules.order == asked.order ? 1 : 2);
}

// Rounds can take millions of steps for each order. Beyond a budget a queue stands in for them: it
// comes to the squares in the same order, and finds the same path.
void Variants::addRounds(const Rules& rules) {
    constexpr std::size_t mostCalls = 6'000'000;
    Variant variant{.method = {m_asked.search, rules},
                    .changes = rules.order == m_asked.rules.order ? 0 : 1};
    if (!m_missing && m_callsInRounds < mostCalls) {
        const Trace trace =
            runSearch(m_maze, variant.method, {Event::Mark, Event::Cut, Event::Path}, m_progress)
                .trace;
        m_callsInRounds += trace.calls;
        m_isTooLong = m_isTooLong.value_or(trace.cutOff != CutOff::No);
        if (trace.cutOff == CutOff::No) {
            transcribe(m_variants.emplace_back(variant), m_maze, trace);
            variant.showsCutOff = true;
            ++variant.changes;
            return transcribe(m_variants.emplace_back(variant), m_maze, trace);
        }
    }
    const Method queue{&searchNamed("bfs"), {.order = rules.order, .marking = Marking::OnPush}};
    variant.testsGoalEarly = true;
    transcribe(variant, m_maze, runSearch(m_maze, queue, EventKinds::all(), m_progress).trace);
    variant.testsGoalEarly = variant.hasKnownMarks = false;
    m_variants.push_back(std::move(variant));
}

bool Variants::isTooLong() {
    if (!m_isTooLong)
        m_isTooLong = m_asked.narration().entersAgain &&
                      runSearch(m_maze, m_asked, {}, m_progress).trace.cutOff != CutOff::No;
    return *m_isTooLong;
}

void Variants::addFromGoal(const Rules& rules, int changes) {
    const Maze turned = m_maze.withEnds(m_maze.goals().front(), {m_maze.start()});
    Variant variant{.method = {m_asked.search, rules}, .beginsAtGoal = true, .changes = changes};
    transcribe(variant, turned,
               runSearch(turned, variant.method, EventKinds::all(), m_progress).trace);
    if (variant.goal)
        variant.goal = turned.start();
    std::ranges::reverse(variant.path);
    m_variants.push_back(std::move(variant));
}

const std::vector<Variant>& Variants::all() {
    if (m_isComplete)
        return m_variants;
    Rules rules = m_asked.rules;
    rules.order = compassOrder;
    do {
        Rules other = rules;
        if (m_asked.search->usesMarking)
            other.marking = rules.marking == Marking::OnPop ? Marking::OnPush : Marking::OnPop;
        if (m_asked.search->usesTies())
            other.ties = rules.ties == Ties::Last ? Ties::First : Ties::Last;
        add(rules);
        add(other);
    } while (std::next_permutation(rules.order.begin(), rules.order.end()));
    const auto distance = [&](const Variant& variant) {
        return std::tuple(variant.changes, placesMoved(variant.rules().order, m_asked.rules.order),
                          variant.testsGoalEarly);
    };
    std::ranges::stable_sort(m_variants, {}, distance);
    m_isComplete = true;
    return m_variants;
}

} // namespace turtlemaze
