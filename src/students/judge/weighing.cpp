#include "students/judge/weighing.hpp"

namespace turtlemaze {

namespace {

/// Students call a recursion depth first, and some a stack recursive, unless they have both.
std::string_view headingFor(const Search& search, const StudentOutput& output) {
    if (std::ranges::count(output.headings, search.name) > 0)
        return search.name;
    return search.name == "dfs" ? "recursive" : search.name == "recursive" ? "dfs" : search.name;
}

class Scales {
public:
    Scales(const StudentOutput& output, const Search& search, Examiner& examiner)
        : m_examiner(examiner), m_asked(headingFor(search, output)),
          m_isHeaded(std::ranges::count(output.headings, m_asked) > 0) {
        for (const SquareList& list : output.lists)
            m_findings.push_back(examiner.examine(list));
        for (const MarkedGrid& grid : output.grids) {
            m_findings.push_back(examiner.examine(grid));
            if (isFailedSearch(m_findings.back()))
                if (std::optional<Finding> path = examiner.pathIn(grid))
                    m_findings.push_back(std::move(*path));
        }
        keepEvidence();
        keepAskedRuns();
    }

    std::optional<Report> verdict() {
        if (Finding* best = bestOf(isRightSearch))
            return besideRightSearch(*best);
        Finding* failure =
            clearestFailure([](const Finding& finding) { return finding.shows != Finding::Path; });
        // Another run's failure does not count against a path.
        Finding* path = bestOf([&](const Finding& finding) {
            return finding.passes() && (failure == nullptr || !outweighsPath(*failure) ||
                                        !hasIn(finding.place.section, isFailedSearch));
        });
        if (path != nullptr)
            return passed(*path, failure);
        Finding* badPath =
            clearestFailure([](const Finding& finding) { return finding.shows == Finding::Path; });
        if (badPath != nullptr && (failure == nullptr || !isTelling(*failure)))
            failure = badPath;
        return failure != nullptr ? std::optional(m_examiner.reportOn(*failure)) : std::nullopt;
    }

private:
    static bool isRightSearch(const Finding& finding) {
        return finding.passes() && finding.shows != Finding::Path;
    }
    static bool isFailedSearch(const Finding& finding) {
        return !finding.passes() && finding.shows != Finding::Path;
    }
    static bool isGoodPath(const Finding& finding) {
        return finding.passes() &&
               (finding.shows == Finding::Path || !finding.report->path.empty());
    }

    template <typename Test>
    std::size_t hasIn(std::size_t section, Test test) const {
        return std::ranges::count_if(m_findings, [&](const Finding& finding) {
            return finding.place.section == section && test(finding);
        });
    }

    /// Drops what may be no result: a doubtful reading that fails, a reading of lines that another
    /// makes sense of, and an echo.
    void keepEvidence() {
        const std::vector<Finding> all = std::exchange(m_findings, {});
        for (const Finding& finding : all) {
            const bool isExplained = std::ranges::any_of(all, [&](const Finding& other) {
                return other.passes() && other.place.firstLine > 0 &&
                       (other.grid == nullptr || other.grid != finding.grid) &&
                       other.place.overlaps(finding.place) &&
                       (other.list == nullptr || finding.list == nullptr ||
                        other.list->statement == finding.list->statement ||
                        (finding.shows == Finding::Path && other.shows == Finding::Path));
            });
            if (finding.passes() || (finding.isFirm() && !isExplained))
                m_findings.push_back(finding);
        }
        const auto echo = std::ranges::find_if(m_findings, [](const Finding& finding) {
            return finding.grid != nullptr && finding.grid->mayBeEcho;
        });
        if (echo != m_findings.end() && m_findings.size() > 1) {
            m_echo = echo->place;
            m_findings.erase(echo);
        }
        std::ranges::stable_sort(m_findings, {},
                                 [](const Finding& one) { return one.place.firstLine; });
    }

    /// Where runs have headings, and one names the search that was asked for, the others are not
    /// it.
    void keepAskedRuns() {
        // If the first result has no heading, the names may stand under the runs, not over them.
        m_hasHeadings = !m_findings.empty() && !m_findings.front().place.heading.empty();
        const auto isAsked = [&](const Finding& finding) {
            return finding.place.heading == m_asked;
        };
        const bool hasAsked = std::ranges::any_of(m_findings, isAsked);
        // Visits that are exactly right speak for themselves, where the named run shows nothing.
        if (m_hasHeadings && m_isHeaded)
            std::erase_if(m_findings, [&](const Finding& finding) {
                return !isAsked(finding) && !finding.place.heading.empty() &&
                       (hasAsked || !isRightSearch(finding));
            });
    }

    /// Visits say more than marks, and the fewest changes are the likeliest.
    template <typename Test>
    Finding* bestOf(Test test) {
        const auto worth = [](const Finding& finding) {
            return std::tuple(!finding.hasTopic(Topic::Aside), !finding.badPath,
                              finding.shows == Finding::Visits,
                              finding.report->verdict == Verdict::Match, finding.isFirm());
        };
        Finding* best = nullptr;
        for (Finding& finding : m_findings)
            if (test(finding) && (best == nullptr || worth(finding) > worth(*best)))
                best = &finding;
        return best;
    }

    /// Whether a failure shows a search that is wrong, and not just a few squares.
    bool isTelling(Finding& failure) {
        const Report& report = m_examiner.reportOn(failure);
        return report.verdict == Verdict::Wrong && report.mistake != Mistake::StopsEarly &&
               report.mistake != Mistake::WrongStart &&
               (report.mistake != Mistake::Other || report.agreed.size() >= 3);
    }

    /// Whether a failure stands beside a right path. A search may explore everything and then read
    /// its path off, and printed squares that are no walk at all may be something else than visits.
    bool outweighsPath(Finding& failure) {
        using enum Mistake;
        const Mistake mistake = m_examiner.reportOn(failure).mistake;
        const bool mayBeMisread =
            failure.place.firstLine > 0 && isAmong(mistake, {Jump, ThroughWall, OffEdge, Swapped});
        return isTelling(failure) && mistake != NoGoalTest && !mayBeMisread;
    }

    /// Of several runs that fail, one that is another search, done rightly, is least likely meant.
    template <typename Test>
    Finding* clearestFailure(Test test) {
        constexpr int mostDiagnosed = 8;
        const auto worth = [&](Finding& finding) {
            const Report& report = m_examiner.reportOn(finding);
            const bool isOtherSearch = report.mistake == Mistake::StackForQueue ||
                                       report.mistake == Mistake::QueueForStack ||
                                       report.mistake == Mistake::WrongRank ||
                                       report.mistake == Mistake::OtherSearch;
            return std::tuple(report.verdict == Verdict::Wrong, isTelling(finding), !isOtherSearch,
                              finding.list != nullptr, report.agreed.size() + report.path.size());
        };
        Finding* best = nullptr;
        int diagnosed = 0;
        for (auto finding = m_findings.rbegin(); finding != m_findings.rend(); ++finding)
            if (!finding->passes() && test(*finding) && ++diagnosed <= mostDiagnosed &&
                (best == nullptr || worth(*finding) > worth(*best)))
                best = &*finding;
        return best;
    }

    /// What is wrong with the path of the run that has the `right` visits or marks.
    std::optional<Report> badPathBeside(const Finding& right) {
        const std::size_t section = right.place.section;
        if (right.grid != nullptr && right.badPath)
            return withPlace(*right.badPath, right.place);
        if (hasIn(section, isGoodPath) > 0)
            return std::nullopt;
        for (Finding& other : m_findings) {
            if (other.place.section != section || &other == &right)
                continue;
            if (other.badPath && (other.grid != nullptr || !right.badPath))
                return withPlace(*other.badPath, other.place);
            // A long path may be that of another run, and so may another marked maze.
            const bool isItsOwn =
                other.hasTopic(Topic::Path) || (other.grid != nullptr && right.list != nullptr);
            if (other.shows == Finding::Path && isItsOwn && !other.passes() &&
                (other.report->mistake != Mistake::LongPath || hasIn(section, isFailedSearch) == 0))
                return withPlace(*other.report, other.place);
        }
        return std::nullopt;
    }

    /// Whether `failure` is of the same run as `right`, and shows what that cannot.
    bool contradicts(const Finding& right, Finding& failure) {
        const Report& report = m_examiner.reportOn(failure);
        if (failure.list != nullptr && failure.list->loop && failure.list->loop->period > 1)
            return true;
        const auto isOfItsKind = [&](const Finding& one) { return one.shows == failure.shows; };
        if (failure.shows == right.shows || hasIn(right.place.section, isOfItsKind) > 1 ||
            !isTelling(failure))
            return false;
        if (failure.grid != nullptr)
            return report.mistake == Mistake::Jump || report.mistake == Mistake::ThroughWall ||
                   report.mistake == Mistake::Swapped;
        // The same squares in a wrong order.
        const std::size_t listed = failure.list->squares.size();
        return listed + 2 >= right.report->agreed.size() &&
               listed <= right.report->agreed.size() + 2;
    }

    Report besideRightSearch(Finding& right) {
        if (std::optional<Report> broken = badPathBeside(right)) {
            broken->explanation.insert(0, "It explores the right squares. ");
            return *broken;
        }
        Finding* failure = clearestFailure([&](const Finding& finding) {
            return finding.place.section == right.place.section && isFailedSearch(finding);
        });
        if (failure != nullptr && contradicts(right, *failure))
            return m_examiner.reportOn(*failure);
        return passed(right,
                      failure != nullptr && failure->shows != right.shows ? failure : nullptr);
    }

    /// `ignored` is a failure that was not held against it.
    Report passed(Finding& finding, const Finding* ignored) {
        Report report = m_examiner.reportOn(finding);
        std::ranges::copy(m_examiner.warningsFor(finding), std::back_inserter(report.warnings));
        if (ignored != nullptr && ignored->report &&
            ignored->report->mistake == Mistake::NoGoalTest)
            report.warnings.emplace_back(
                "It also explores past the goal. That is right only if it need not stop there.");
        else if (ignored != nullptr && ignored->place.firstLine > 0)
            report.warnings.push_back(
                fmt::format("The squares on {} do not fit this search, and were left aside.",
                            ignored->place.lines()));
        if (m_echo && finding.shows == Finding::Path)
            report.warnings.push_back(fmt::format(
                "The maze on {} was taken for an echo of the unsolved one.", m_echo->lines()));
        if (m_hasHeadings && !finding.place.heading.empty() && finding.place.heading != m_asked)
            report.warnings.push_back(
                fmt::format("It stands under a heading that names another search, {}.",
                            searchNamed(finding.place.heading).label));
        return report;
    }

    static Report withPlace(Report report, const Place& place) {
        report.place = place;
        return report;
    }

    Examiner& m_examiner;
    std::string_view m_asked;
    bool m_isHeaded; ///< whether some line names it
    std::vector<Finding> m_findings;
    std::optional<Place> m_echo;
    bool m_hasHeadings = false;
};

} // namespace

std::optional<Report> weigh(const StudentOutput& output, const Search& search, Examiner& examiner) {
    return Scales(output, search, examiner).verdict();
}

} // namespace turtlemaze
