#include "students/class_list.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

namespace turtlemaze {

ClassChecker::ClassChecker(Assignment assignment, bool mayBeNamedByTrace, Wording wording,
                           Progress& progress)
    : m_assignment(std::move(assignment)), m_mayBeNamedByTrace(mayBeNamedByTrace),
      m_wording(wording), m_progress(progress) {
    checkerFor(m_assignment.method); // a maze that is too large is no student's fault
}

Checker& ClassChecker::checkerFor(const Method& method) {
    return m_checkers
        .try_emplace({method.search, describeRules(method)}, m_assignment.maze, method, m_progress)
        .first->second;
}

Marked ClassChecker::mark(Submission submission) {
    Marked marked{submission.path, {.method = m_assignment.method}};
    if (submission.problem) {
        marked.report.explanation = m_wording(*submission.problem);
        return marked;
    }
    try {
        const StudentOutput output = readOutput(std::move(submission.bytes),
                                                *walkedBy(m_assignment.method, m_assignment.maze),
                                                m_assignment.floor, m_progress);
        const Search* asked = m_assignment.method.search;
        const Search* search = m_mayBeNamedByTrace && output.method ? output.method->search : asked;
        // The trace's rules hold too, but for the small ones, in which it would be a variant.
        Rules rules = m_assignment.method.rules;
        if (m_mayBeNamedByTrace && output.method &&
            rules == Rules{rules.order, rules.marking, rules.ties}) {
            const Rules& own = output.method->rules;
            rules = {rules.order,   rules.marking, rules.ties, own.breadcrumbs,
                     own.diagonals, own.heuristic, own.weight};
        }
        marked.report = checkerFor({search, rules}).check(output);
        if (search != asked)
            marked.report.explanation +=
                " That is the search that the trace names; -a chooses another.";
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception&) {
        marked.report.explanation = m_wording(caughtDiagnostic());
    }
    return marked;
}

std::vector<Group> groupByMistake(const std::vector<Marked>& students) {
    std::vector<Group> groups;
    for (std::size_t i = 0; i < students.size(); ++i) {
        const Report& report = students[i].report;
        const std::string_view name =
            report.verdict == Verdict::Wrong ? nameOf(report.mistake) : nameOf(report.verdict);
        auto group = std::ranges::find(groups, name, &Group::name);
        if (group == groups.end())
            group = groups.insert(group, {report.verdict, name});
        group->members.push_back(i);
    }
    std::ranges::sort(groups, {}, [](const Group& group) {
        const bool isWrong = group.verdict == Verdict::Wrong;
        return std::tuple(!isWrong, -static_cast<int>(group.verdict), -std::ssize(group.members),
                          group.name);
    });
    return groups;
}

std::string countVerdicts(const std::vector<Marked>& students) {
    std::string counts;
    using enum Verdict;
    for (const Verdict verdict : {Match, Variant, Wrong, Unreadable, Path}) {
        const auto count = std::ranges::count_if(
            students, [&](const Marked& student) { return student.report.verdict == verdict; });
        if (count > 0 || verdict != Path)
            counts += fmt::format("{}{} {}", counts.empty() ? "" : ", ", count, nameOf(verdict));
    }
    return counts;
}

} // namespace turtlemaze
