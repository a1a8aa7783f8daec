#include "grading/tables/marks_table.hpp"

#include "grading/tables/csv_sheet.hpp"
#include "support/csv.hpp"
#include "support/error.hpp"

#include <algorithm>

namespace turtlemaze {

namespace fs = std::filesystem;

constexpr const char* marksName = "marks.csv";

std::string marksTable(const std::vector<ClassRow>& rows, double points) {
    std::string table = csvRow({"student", "id", "file", "verdict", "passed", "mazes", "score",
                                "mistake", "line", "explanation"});
    for (const auto& [student, grade, isLate] : rows) {
        std::string explanation = grade.explanation;
        for (const std::string& note : grade.notes)
            explanation += ' ' + note;
        std::ranges::replace(explanation, '\n', ' ');
        const std::optional<double> share = grade.share();
        table += csvRow({student.name, student.id, grade.file, std::string(nameOf(grade.verdict)),
                         std::to_string(grade.passed), std::to_string(grade.mazes),
                         share ? scoreText(*share, points) : "", grade.mistake,
                         grade.line > 0 ? std::to_string(grade.line) : "",
                         explanation + (isLate ? " It was handed in late." : "")});
    }
    // Without the mark, Excel takes UTF-8 for the computer's own code page.
    const bool isAscii = std::ranges::all_of(table, [](unsigned char byte) { return byte < 0x80; });
    return isAscii ? table : "\xEF\xBB\xBF" + table;
}

static std::optional<std::string> tableIfThere(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored) ? std::optional(bytesOfTable(path)) : std::nullopt;
}

std::string writeMarksTable(const std::string& table, const fs::path& folder,
                            const Ledger& ledger) {
    for (int number = 1;; ++number) {
        std::string name = number == 1 ? marksName : fmt::format("marks-{}.csv", number);
        const std::optional<std::string> there = tableIfThere(folder / name);
        if (there && there != table && there != tableIfThere(ledger.copyOf(name)))
            continue;
        writeAtomically(folder / name, table);
        writeAtomically(ledger.copyOf(name), table);
        return name;
    }
}

/// Each row's score, by who it is of. A spreadsheet may have dropped apostrophes and zeros.
static std::multimap<std::string, std::string>
scoresByRow(const CsvSheet& sheet, std::vector<std::string>* order = nullptr) {
    std::multimap<std::string, std::string> scores;
    const auto cell = [&](std::size_t row, std::string_view title) {
        const std::optional<std::size_t> column = sheet.find(0, title);
        if (!column)
            throw Error("It has no column '{}' any more. Give that column its title back.", title);
        return sheet.at(row, *column);
    };
    for (std::size_t row = 1; row < sheet.rows(); ++row) {
        std::string who;
        for (const char* title : {"student", "id"}) {
            const std::string text = cell(row, title);
            who += text.substr(std::min(text.find_first_not_of("'0"), text.size())) + '\n';
        }
        scores.emplace(who, cell(row, "score"));
        if (order != nullptr)
            order->push_back(who);
    }
    return scores;
}

std::map<std::size_t, double> scoresTypedIn(const fs::path& folder, const Ledger& ledger,
                                            const std::vector<ClassRow>& rows) try {
    const std::optional<std::string> edited = tableIfThere(folder / marksName);
    const std::optional<std::string> written = tableIfThere(ledger.copyOf(marksName));
    if (!edited || !written || edited == written)
        return {};
    const auto before = scoresByRow(CsvSheet(*written));
    const auto after = scoresByRow(CsvSheet(*edited));
    std::vector<std::string> order;
    scoresByRow(CsvSheet(marksTable(rows, 1)), &order);
    std::map<std::size_t, double> typed;
    for (std::size_t index = 0; index < order.size(); ++index) {
        const std::string& who = order[index];
        if (before.count(who) != 1 || after.count(who) != 1)
            continue;
        const std::string& text = after.find(who)->second;
        const std::optional<double> score = numberInCell(text);
        if (!score && !text.empty())
            throw Error("The score of {} is '{}', which is no number. Correct it.",
                        rows[index].student.name, text);
        if (score && score != numberInCell(before.find(who)->second))
            typed[index] = *score;
    }
    return typed;
} catch (const Error& failure) {
    throw Error(failure.diagnostic().at(folder / marksName));
}

} // namespace turtlemaze
