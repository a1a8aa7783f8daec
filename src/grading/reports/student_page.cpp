#include "grading/reports/student_page.hpp"

#include "grading/reports/html.hpp"
#include "support/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace turtlemaze {

namespace {

std::string headerOf(const ClassRow& row, double points) {
    const std::optional<double> share = row.grade.share();
    std::string facts = row.student.id == row.student.name ? "" : htmlText(row.student.id);
    if (!row.grade.file.empty())
        facts += (facts.empty() ? "" : " · ") + htmlName(row.grade.file);
    return fmt::format("<header><div><h1>{}</h1><p class=\"aside\">{}{}</p></div>{}</header>\n",
                       htmlName(row.student.name), facts,
                       row.isLate ? " <span class=\"tag\">late</span>" : "",
                       share ? fmt::format("<div class=\"score\">{} <small>of {}</small></div>",
                                           scoreText(*share, points), scoreText(1, points))
                             : "");
}

std::string verdictOf(const Grade& grade, const Feedback& feedback) {
    const std::string heading = grade.verdict == Grade::Passed ? "Passed"
                                : grade.verdict == Grade::Unreadable
                                    ? "Not marked yet: a person will look"
                                : grade.mistake.empty() ? "Wrong"
                                                        : grade.mistake;
    std::string html =
        fmt::format("<section class=\"verdict {}\"><h2>{}</h2><p>{}</p>", nameOf(grade.verdict),
                    htmlHeading(heading), htmlText(grade.explanation));
    if (grade.verdict == Grade::Wrong)
        html += fmt::format("<p>It passes {} of {} as {}.</p>", grade.passed,
                            counted(grade.mazes, "maze"), htmlText(feedback.search));
    for (const std::vector<std::string>* asides : {&feedback.warnings, &grade.notes})
        for (const std::string& aside : *asides)
            html += fmt::format("<p class=\"aside\">{}</p>", htmlText(aside));
    return html + "</section>\n";
}

/// Those of the lines from `first` to `last` that there are.
std::string sourceBlock(const Feedback& feedback, int first, int last, int lit) {
    std::string html = "<pre class=\"source\">";
    for (int line = std::max(first, 1); line <= last && line <= std::ssize(feedback.source); ++line)
        html +=
            fmt::format("<span data-line=\"{}\"{}>{}\n</span>", line,
                        line == lit ? " class=\"lit\"" : "", htmlText(feedback.source[line - 1]));
    return html + "</pre>";
}

std::string evidenceOf(const Grade& grade, const Feedback& feedback) {
    constexpr int linesAround = 6;
    std::string html;
    if (!feedback.picture.empty())
        html += fmt::format("<section><h2>The smallest maze that breaks it</h2>{}</section>\n",
                            feedback.picture);
    if (grade.line > 0 && grade.line <= std::ssize(feedback.source))
        html += fmt::format(
            "<section><h2>See {}</h2>{}</section>\n", htmlText(feedback.place),
            sourceBlock(feedback, grade.line - linesAround, grade.line + linesAround, grade.line));
    return html.empty() ? "" : "<div class=\"pair\">" + html + "</div>\n";
}

} // namespace

std::string pathOfPage(const Submitter& student) {
    return "students/" + student.label + ".html";
}

std::string studentPage(const ClassRow& row, const Feedback& feedback, double points) {
    const Grade& grade = row.grade;
    std::string body =
        headerOf(row, points) + verdictOf(grade, feedback) + evidenceOf(grade, feedback);
    if (!feedback.replay.empty())
        body += fmt::format(
            "<section><h2>Watch it happen</h2><p>Paste this into a terminal, in the folder that "
            "you handed in. It saves the maze, and plays your program on it step by step.</p>"
            "<pre class=\"command\">{}</pre><details class=\"aside\"><summary>The maze as "
            "text</summary><pre>{}</pre></details></section>\n",
            htmlText(feedback.replay), htmlText(feedback.maze));
    if (!feedback.lastOutput.empty()) {
        body += "<section><h2>The last that it printed</h2><pre>";
        for (const std::string& line : feedback.lastOutput)
            body += htmlText(line) + '\n';
        body += "</pre></section>\n";
    }
    if (!feedback.source.empty())
        body += fmt::format(
            "<section><details{}><summary>All of {}</summary>{}</details></section>\n",
            grade.line > 0 ? "" : " open", htmlName(feedback.sourceFile),
            sourceBlock(feedback, 1, static_cast<int>(feedback.source.size()), grade.line));
    return htmlPage(row.student.name + ": maze feedback", body);
}

} // namespace turtlemaze
