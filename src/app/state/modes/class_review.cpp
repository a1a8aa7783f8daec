#include "app/state/modes/class_review.hpp"

#include "app/actions/handle.hpp"

#include <utility>

namespace turtlemaze {

static std::string pathWithin(const std::string& folder, const std::string& path) {
    return path.starts_with(folder + '/') ? path.substr(folder.size() + 1) : path;
}

ClassMode::ClassMode(Review review, Workspace& space) : ReviewMode(std::move(review), space) {
    const ClassResults& results = *this->review().results;
    std::size_t first = 1;
    for (const Group& group : groupByMistake(results.students)) {
        m_rows.push_back({group.verdict, std::string(group.name), {}, group.members.size()});
        for (const std::size_t student : group.members) {
            first = student == this->review().student ? m_rows.size() : first;
            const std::string name = pathWithin(results.folder, results.submissions[student].path);
            m_rows.push_back({group.verdict, printable(name), student});
        }
    }
    choose(first, space.panes);
}

void ClassMode::choose(std::size_t row, SearchPanes& panes) {
    if (row >= m_rows.size() || !m_rows[row].student)
        return;
    m_chosen = row;
    showStudent(*m_rows[row].student, m_rows[row].label, panes);
}

void ClassMode::chooseNext(int stride, bool (*test)(Verdict), Workspace& space) {
    m_scroll.reset();
    for (std::size_t tried = 1; tried <= m_rows.size(); ++tried)
        if (const std::size_t row = (m_chosen + m_rows.size() + stride * tried) % m_rows.size();
            m_rows[row].student && test(m_rows[row].verdict))
            return choose(row, space.panes);
    space.out.messages.remark("None of them is wrong.");
}

bool ClassMode::takeKey(KeyPress press, Workspace& space) {
    if (press.key == 'n')
        chooseNext(
            1, [](Verdict verdict) { return verdict == Verdict::Wrong; }, space);
    else if (press.key == keys::Down || press.key == keys::Up)
        chooseNext(
            press.key == keys::Down ? 1 : -1, [](Verdict) { return true; }, space);
    else
        return false;
    return true;
}

bool ClassMode::take(const Action& action, Workspace& space) {
    return handle(
               action,
               [&](action::ChooseStudent choice) {
                   m_scroll = choice.firstRow; // the list stays still under the pointer
                   choose(choice.row, space.panes);
               },
               [&](action::ScrollClass scroll) { m_scroll = scroll.row; }) ||
           ReviewMode::take(action, space);
}

} // namespace turtlemaze
