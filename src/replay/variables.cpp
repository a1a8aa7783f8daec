#include "replay/variables.hpp"

#include <algorithm>

namespace turtlemaze {

/// The last of the ascending `numbers` that is below `end`.
static std::optional<std::size_t> lastBelow(const std::vector<std::size_t>& numbers,
                                            std::size_t end) {
    const auto after = std::ranges::lower_bound(numbers, end);
    return after == numbers.begin() ? std::nullopt : std::optional(after[-1]);
}

Variables::Variables(const Trace& trace) : m_trace(&trace) {
    constexpr std::size_t mostNames = 64; // no panel shows more, and each is looked for by itself
    for (std::size_t index = 0; index < trace.remarks.size(); ++index) {
        const Remark& remark = trace.remarks[index];
        if (remark.kind != Remark::Local)
            continue;
        m_levels.resize(std::max<std::size_t>(m_levels.size(), remark.depth + 1));
        std::vector<History>& histories = m_levels[remark.depth].histories;
        const std::string_view name =
            std::string_view(remark.text).substr(0, remark.text.find(' '));
        if (const auto known = std::ranges::find(histories, name, &History::name);
            known != histories.end())
            known->remarks.push_back(index);
        else if (histories.size() < mostNames)
            histories.push_back({name, {index}});
    }
    std::size_t depth = 0;
    for (std::size_t index = 0; !empty() && index < trace.events.size(); ++index) {
        const Event::Kind kind = trace.events[index].kind();
        if ((kind == Event::Call || kind == Event::FailedCall) && depth + 1 < m_levels.size())
            m_levels[depth + 1].calls.push_back(index);
        depth += kind == Event::Call ? 1 : 0;
        depth -= kind == Event::ReturnTrue || kind == Event::ReturnFalse ? 1 : 0;
    }
}

std::vector<Variable> Variables::at(Instant instant, std::size_t depth) const {
    std::vector<Variable> variables;
    if (depth >= m_levels.size())
        return variables;
    const Level& level = m_levels[depth];
    const std::size_t call = lastBelow(level.calls, instant.events).value_or(0);
    for (const auto& [name, remarks] : level.histories)
        if (const std::optional<std::size_t> index = lastBelow(remarks, instant.remarks);
            index && m_trace->remarks[*index].eventsBefore >= call)
            variables.push_back(
                {name, std::string_view(m_trace->remarks[*index].text).substr(name.size() + 1),
                 *index});
    return variables;
}

} // namespace turtlemaze
