#include "grading/reports/class_page.hpp"

#include "grading/reports/html.hpp"
#include "grading/reports/student_page.hpp"
#include "support/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace turtlemaze {

namespace {

using RowGroup = std::vector<const ClassRow*>;
using MistakeGroups = std::vector<std::pair<std::string, RowGroup>>;

// A label holds nothing that has a meaning in a URL.
std::string linkTo(const ClassRow& row) {
    return fmt::format("<a href=\"{}\">{}</a>{}", htmlText(pathOfPage(row.student)),
                       htmlName(row.student.name),
                       row.isLate ? " <span class=\"tag\">late</span>" : "");
}

std::string idToShow(const Submitter& student) {
    return student.id == student.name ? "" : htmlText(student.id);
}

std::string tableOfRows(const RowGroup& rows, double points) {
    std::string html = "<table>\n";
    for (const ClassRow* row : rows) {
        const Grade& grade = row->grade;
        std::string facts = idToShow(row->student);
        if (!grade.file.empty())
            facts += (facts.empty() ? "" : " · ") + htmlName(grade.file);
        if (grade.line > 0)
            facts += fmt::format(" · line&nbsp;{}", grade.line);
        html += fmt::format("<tr><th scope=\"row\">{}<small>{}</small></th><td>{}", linkTo(*row),
                            facts, htmlText(grade.explanation));
        for (const std::string& note : grade.notes)
            html += fmt::format("<small>{}</small>", htmlText(note));
        const std::optional<double> share = grade.share();
        html += share ? fmt::format("</td><td class=\"number\">{}</td></tr>\n",
                                    scoreText(*share, points))
                      : "</td></tr>\n";
    }
    return html + "</table>";
}

std::string groupSection(Grade::Verdict verdict, const std::string& anchor,
                         const std::string& heading, std::size_t count, const std::string& html) {
    return fmt::format(
        "<section id=\"{}\" class=\"{}\"><h2>{} <small>{}</small></h2>{}</section>\n", anchor,
        nameOf(verdict), htmlHeading(heading), counted(count, "student"), html);
}

MistakeGroups byMistake(const RowGroup& wrong) {
    std::map<std::string, RowGroup> named;
    for (const ClassRow* row : wrong)
        named[row->grade.mistake.empty() ? "other mistakes" : row->grade.mistake].push_back(row);
    MistakeGroups groups(named.begin(), named.end());
    std::ranges::stable_sort(groups, std::greater(),
                             [](const auto& group) { return group.second.size(); });
    return groups;
}

std::string mistakeSections(const MistakeGroups& groups, double points) {
    constexpr std::size_t longestBar = 85; // per cent, which leaves room for the count
    std::string tally;
    std::string sections;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        const auto& [mistake, rows] = groups[index];
        const std::string anchor = fmt::format("mistake-{}", index + 1);
        tally += fmt::format(
            "<a href=\"#{}\">{}</a><span><i style=\"width:{}%\"></i>{}</span>\n", anchor,
            htmlHeading(mistake),
            std::max<std::size_t>(1, longestBar * rows.size() / groups.front().second.size()),
            rows.size());
        sections +=
            groupSection(Grade::Wrong, anchor, mistake, rows.size(), tableOfRows(rows, points));
    }
    if (groups.size() < 2)
        return sections;
    return "<section><h2>Mistakes</h2><div class=\"tally\">" + tally + "</div></section>\n" +
           sections;
}

std::string listOfPassed(const RowGroup& rows) {
    std::string html = "<ul class=\"names\">\n";
    for (const ClassRow* row : rows)
        html +=
            fmt::format("<li>{} <small>{}</small></li>\n", linkTo(*row), idToShow(row->student));
    return html + "</ul>";
}

std::string tileOf(std::string_view tone, const std::string& figure, const std::string& words) {
    return fmt::format("<div class=\"{}\"><b>{}</b>{}</div>", tone, figure, words);
}

} // namespace

std::string classPage(const ClassHeading& heading, const std::vector<ClassRow>& rows,
                      double points) {
    std::map<Grade::Verdict, RowGroup> groups;
    double shares = 0;
    for (const ClassRow& row : rows) {
        groups[row.grade.verdict].push_back(&row);
        shares += row.grade.share().value_or(0);
    }
    const RowGroup& unreadable = groups[Grade::Unreadable];
    const RowGroup& passed = groups[Grade::Passed];
    const std::size_t scored = rows.size() - unreadable.size();

    std::string body = fmt::format("<header><div><h1>{}</h1>", htmlName(heading.title));
    body += fmt::format("<p class=\"aside\">{}</p>", htmlText(heading.facts));
    for (const std::string& note : heading.notes)
        body += fmt::format("<p class=\"aside\">{}</p>", htmlText(note));
    body += "</div></header>\n<div class=\"tiles\">" +
            tileOf("unreadable", grouped(unreadable.size()),
                   unreadable.size() == 1 ? "needs a person" : "need a person") +
            tileOf("wrong", grouped(groups[Grade::Wrong].size()), "wrong") +
            tileOf("passed", grouped(passed.size()), "passed");
    if (scored > 0)
        body += tileOf("mean", scoreText(shares / static_cast<double>(scored), points),
                       "mean score, of " + scoreText(1, points));
    body += "</div>\n";
    if (!unreadable.empty())
        body += groupSection(
            Grade::Unreadable, "person", "Needs a person", unreadable.size(),
            tableOfRows(unreadable, points) +
                fmt::format("<details class=\"aside\"><summary>Mark one of them again</summary>"
                            "<p>Give the name or id. Add <code>--main FILE</code> to choose the "
                            "program or <code>--like MAZE</code> for another format, or pipe in a "
                            "menu's answers. The other rows stay.</p>"
                            "<pre class=\"command\">{} --only STUDENT</pre></details>",
                            htmlText(heading.command)));
    body += mistakeSections(byMistake(groups[Grade::Wrong]), points);
    if (!passed.empty())
        body +=
            groupSection(Grade::Passed, "passed", "Passed", passed.size(), listOfPassed(passed));
    return htmlPage(heading.title + ": marks", body);
}

} // namespace turtlemaze
