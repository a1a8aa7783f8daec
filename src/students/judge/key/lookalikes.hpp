#pragma once

#include "students/judge/key/answer_key.hpp"

#include <algorithm>
#include <functional>
#include <map>

namespace turtlemaze {

/// The searches that a student writes in place of the one that was asked for. Each test takes
/// Visits or a Shading, and says yes only if that other search gives exactly the same.
class Lookalikes {
public:
    explicit Lookalikes(AnswerKey& asked) : m_asked(asked) {}

    /// A queue for a stack, and a stack for a queue.
    AnswerKey& opposite() { return keyFor(m_asked.search().shape == queueShape ? "dfs" : "bfs"); }

    AnswerKey& greedy() { return keyFor("greedy"); }

    template <typename Evidence>
    std::optional<Cause> otherSearch(const Evidence& evidence) {
        const Search& search = m_asked.search();
        if (search.shape.holdsWay())
            return std::nullopt;
        if (search.usesTies())
            return otherRanking(evidence);
        if (search.shape.shows(Event::Round) && isJust(keyFor("recursive"), evidence))
            return Cause{Mistake::OtherSearch,
                         "This is a plain depth-first search: it has no limit, and no rounds.",
                         &searchNamed("recursive")};
        if (!isJust(opposite(), evidence))
            return std::nullopt;
        if (search.shape.shows(Event::Round) || search.shape.uses(Channel::FromGoal))
            return Cause{Mistake::OtherSearch,
                         "This is a plain breadth-first search, in one go from the start alone.",
                         &opposite().search()};
        if (search.shape == queueShape)
            return Cause{
                Mistake::StackForQueue,
                "This is a depth-first search: it uses a stack where a queue was asked for.",
                &opposite().search()};
        return Cause{Mistake::QueueForStack,
                     "This is a breadth-first search: it uses a queue where a stack was asked for.",
                     &opposite().search()};
    }

    template <typename Evidence>
    std::optional<Direction> missingDirection(const Evidence& evidence) {
        for (const Direction direction : compassOrder)
            if (!m_asked.search().shape.holdsWay() &&
                keyFor(m_asked.search().name, direction).accept(evidence))
                return direction;
        return std::nullopt;
    }

    /// For a search that has no ranks. So many paths fit some ranking that it is tried last.
    template <typename Evidence>
    std::optional<Cause> rankedSearch(const Evidence& evidence) {
        for (const std::string_view name : {"dijkstra", "astar", "greedy"})
            if (const AnswerKey* key = m_asked.search().usesTies() ? nullptr : &keyFor(name);
                key != nullptr && key->ranking(evidence, std::span(key->heuristics()).first(1)))
                return Cause{
                    Mistake::OtherSearch,
                    fmt::format("This is {}, which ranks its squares.", key->search().label),
                    &key->search()};
        return std::nullopt;
    }

private:
    static bool isJust(AnswerKey& key, const Shading& shading);
    // Any walk keeps to the depth-first rule, until it has to go back.
    static bool isJust(AnswerKey& key, const Visits& visits);

    template <typename Evidence>
    std::optional<Cause> otherRanking(const Evidence& evidence) {
        constexpr std::array<std::array<std::string_view, 2>, 5> others = {{
            {"bfs",
             "a breadth-first search: it uses a plain queue where a priority queue was asked for"},
            {"dijkstra", "Dijkstra: it ranks by the cost so far alone"},
            {"greedy", "a greedy search: it ranks by the distance to go alone"},
            {"astar", "A*: it ranks by the cost so far plus the distance to go"},
            {"dfs", "a depth-first search: it uses a stack where a priority queue was asked for"},
        }};
        const std::vector<Heuristic> tooHigh = overestimates();
        const Heuristic* overestimate =
            m_asked.search().usesWeight() ? m_asked.ranking(evidence, tooHigh) : nullptr;
        for (const auto& [name, words] : others)
            if (name != m_asked.search().name && isJust(keyFor(name), evidence))
                return Cause{
                    Mistake::WrongRank,
                    overestimate == nullptr
                        ? fmt::format("This is {}.", words)
                        : fmt::format("This is {}. Or it ranks as if h were {}, which "
                                      "overestimates: on this maze the two explore the same.",
                                      words, overestimate->name),
                    &searchNamed(name)};
        if (m_asked.search().weighsCosts && m_asked.maze().hasCosts() &&
            keyWithoutCosts().accept(evidence))
            return Cause{Mistake::WrongRank,
                         "It ignores the costs of the squares, and counts each as 1."};
        if (overestimate != nullptr)
            return Cause{Mistake::WrongRank,
                         fmt::format("It ranks as if h were {}, which overestimates, so its "
                                     "path need not be the cheapest.",
                                     overestimate->name)};
        return std::nullopt;
    }

    AnswerKey& keyFor(std::string_view name, std::optional<Direction> missing = {});

    AnswerKey& keyWithoutCosts();

    AnswerKey& m_asked;
    std::optional<Maze> m_flat;
    std::optional<AnswerKey> m_flatKey;
    std::map<std::pair<std::string_view, std::optional<Direction>>, AnswerKey> m_keys;
};

} // namespace turtlemaze
