#include "students/judge/key/lookalikes.hpp"

namespace turtlemaze {

bool Lookalikes::isJust(AnswerKey& key, const Shading& shading) {
    return key.accept(shading).has_value();
}

bool Lookalikes::isJust(AnswerKey& key, const Visits& visits) {
    const std::optional<Report> report = key.accept(visits);
    return report && !(report->heuristic && isDepthFirst(key.search()) &&
                       std::ranges::adjacent_find(visits.firsts, std::not_fn(areNeighbours)) ==
                           visits.firsts.end());
}

AnswerKey& Lookalikes::keyFor(std::string_view name, std::optional<Direction> missing) {
    return m_keys
        .try_emplace({name, missing}, m_asked.maze(),
                     Method{&searchNamed(name), m_asked.method().followed()}, m_asked.progress(),
                     missing)
        .first->second;
}

AnswerKey& Lookalikes::keyWithoutCosts() {
    if (!m_flatKey) {
        m_flat = m_asked.maze().withoutCosts();
        m_flatKey.emplace(*m_flat, m_asked.method(), m_asked.progress());
    }
    return *m_flatKey;
}

} // namespace turtlemaze
