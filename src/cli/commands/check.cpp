#include "cli/files.hpp"
#include "cli/reports.hpp"
#include "disk/submissions.hpp"
#include "support/csv.hpp"

namespace turtlemaze {

namespace {

Json reportsAsJson(const std::vector<Marked>& results) {
    Json reports = Json::array();
    for (const Marked& marked : results)
        reports.push_back(reportAsJson(marked));
    return reports;
}

/// A list's items share one cell.
std::string cellFor(const Json& value) {
    if (!value.is_array())
        return value.is_string() ? value.get<std::string>() : value.dump();
    std::string cell;
    for (const Json& item : value)
        cell += (cell.empty() ? "" : item.is_string() ? " " : " to ") + cellFor(item);
    return cell;
}

void printAsCsv(std::ostream& out, const Json& reports) {
    const std::vector<std::string> fields = {"file",    "verdict", "explanation",      "order",
                                             "mark",    "ties",    "first_wrong_step", "warnings",
                                             "mistake", "lines",   "heuristic"};
    out << csvRow(fields);
    for (const Json& report : reports) {
        std::vector<std::string> cells;
        for (const std::string& field : fields)
            cells.push_back(report.contains(field) ? cellFor(report[field]) : "");
        out << csvRow(cells);
    }
}

/// With no search named, a right search of another kind is no evidence of a mistake.
Marked askingForSearch(Marked marked) {
    const Report& report = marked.report;
    if (const Search* search = report.isReally; search != nullptr && !report.passes())
        marked.report = {.explanation = fmt::format(
                             "It explores as {} does, but no search was named, and the default is "
                             "{}. Name the one that was set, such as -a {}.",
                             search->label, report.method.search->label, search->name),
                         .place = report.place,
                         .method = report.method};
    return marked;
}

void printSummary(std::ostream& err, const std::vector<Marked>& results) {
    for (const Group& group : groupByMistake(results)) {
        if (group.verdict < Verdict::Wrong || results.size() == 1)
            continue;
        std::vector<std::string> files;
        for (const std::size_t member : group.members)
            files.push_back(printable(results[member].file));
        err << fmt::format("{:4} {}: {}\n", files.size(), group.name, listed(files));
    }
    err << countVerdicts(results) << '\n';
}

} // namespace

ExitStatus checkCommand(const Arguments& arguments, Console& console) {
    if (std::count(arguments.files.begin(), arguments.files.end(), "-") +
            (arguments.maze == "-" ? 1 : 0) >
        1)
        throw Error("Standard input can be read only once. Give the maze or the output as a file.");
    const MazeFile maze =
        loadAndReport(sourceFromArgument(arguments.maze), arguments.reading, console);
    std::optional<std::string> warning;
    const std::vector<Marked> results = withProgress(console, "Checking", [&](Progress& progress) {
        Progress unwatched;
        const std::vector<Submission> submissions = submissionsAmong(arguments.files, unwatched);
        if (submissions.size() == 1 && submissions.front().isEmptyFolder &&
            submissions.front().path == arguments.files.front())
            throw Error("{}: {} Give one with the students' outputs in it.",
                        arguments.files.front(), submissions.front().problem->what);
        ClassChecker checker({arguments.maze, maze.maze, arguments.method, maze.floor},
                             !arguments.namesSearch, withFlags, unwatched);
        warning = checker.mazeWarning();
        std::vector<Marked> all;
        for (const Submission& submission : submissions) {
            progress.report(static_cast<double>(all.size()) /
                            static_cast<double>(submissions.size()));
            Marked marked = checker.mark(withBytes(submission, unwatched));
            all.push_back(arguments.namesSearch ? std::move(marked)
                                                : askingForSearch(std::move(marked)));
        }
        return all;
    });
    if (warning)
        console.err << "warning: " << *warning << '\n';

    if (arguments.json)
        printJson(console.out, reportsAsJson(results));
    else if (arguments.csv)
        printAsCsv(console.out, reportsAsJson(results));
    else
        for (const Marked& marked : results)
            printReport(console.out, marked);
    console.out.flush();

    const auto has = [&](Verdict verdict) {
        return std::ranges::any_of(
            results, [&](const Marked& one) { return one.report.verdict == verdict; });
    };
    const bool hasLooserPass = has(Verdict::Variant) || has(Verdict::Path);
    if (has(Verdict::Wrong) && !has(Verdict::Match) && !hasLooserPass &&
        arguments.method == Method() && results.front().report.method.search == Method().search)
        console.err << "note: None is the recursive search. If they are meant as another, name it "
                       "with -a.\n";
    printSummary(console.err, results);
    const bool fails =
        has(Verdict::Wrong) || has(Verdict::Unreadable) || (arguments.strict && hasLooserPass);
    return fails ? NoPath : Done;
}

} // namespace turtlemaze
