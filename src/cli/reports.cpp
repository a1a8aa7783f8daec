#include "cli/reports.hpp"

namespace turtlemaze {

Json reportAsJson(const Marked& marked) {
    const Report& report = marked.report;
    Json json = {{"file", marked.file},
                 {"verdict", nameOf(report.verdict)},
                 {"explanation", report.explanation},
                 {"warnings", report.warnings}};
    if (report.verdict == Verdict::Variant) {
        const bool hasOwnOrder = report.heuristic && !report.method.search->usesTies();
        json["order"] = hasOwnOrder ? "any" : lettersOf(report.method.rules.order);
        for (const Order& order : report.orders)
            json["orders"].push_back(lettersOf(order));
        json["mark"] = nameOf(report.method.rules.marking);
        json["ties"] = report.heuristic ? "any" : nameOf(report.method.rules.ties);
    }
    if (report.heuristic && !report.heuristic->empty())
        json["heuristic"] = *report.heuristic;
    if (report.mistake != Mistake::None)
        json["mistake"] = nameOf(report.mistake);
    if (report.place.firstLine > 0)
        json["lines"] = {report.place.firstLine, report.place.lastLine};
    if (report.firstWrongStep)
        json["first_wrong_step"] = *report.firstWrongStep;
    if (!report.picture.empty())
        json["picture"] = report.picture;
    return json;
}

void printReport(std::ostream& out, const Marked& marked) {
    const Report& report = marked.report;
    out << fmt::format("{}: {}\n    {}\n", printable(marked.file), nameOf(report.verdict),
                       printable(report.explanation));
    for (const std::string& warning : report.warnings)
        out << "    warning: " << printable(warning) << '\n';
    out << report.picture;
}

} // namespace turtlemaze
