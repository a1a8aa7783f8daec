#include "grading/tables/marks_table.hpp"

#include "grading/tables/csv_sheet.hpp"
#include "support/csv.hpp"
#include "support/error.hpp"

#include <algorithm>

namespace turtlemaze {

namespace fs = std::filesystem;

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

static std::string nameOfTable(std::string_view stem, int number) {
    return number == 1 ? fmt::format("{}.csv", stem) : fmt::format("{}-{}.csv", stem, number);
}

std::string writeUnlessEdited(std::string_view stem, const std::string& table, double points,
                              const fs::path& folder, const Ledger& ledger) {
    for (int number = 1;; ++number) {
        std::string name = nameOfTable(stem, number);
        const std::optional<std::string> there = tableIfThere(folder / name);
        if (there && there != table && there != tableIfThere(ledger.copyOf(name)))
            continue;
        writeAtomically(folder / name, table);
        writeAtomically(ledger.copyOf(name), table);
        writeAtomically(ledger.copyOf(name + ".points"), fmt::format("{}", points));
        return name;
    }
}

namespace {

struct ScoreCell {
    std::string who; ///< without what a spreadsheet may have dropped or added
    std::string name;
    std::string text;
};

std::vector<ScoreCell> scoresIn(const std::string& table) {
    const CsvSheet sheet(table);
    const auto cell = [&](std::size_t row, std::string_view title) {
        const std::optional<std::size_t> column = sheet.find(0, title);
        if (!column)
            throw Error("It has no column '{}' any more. Give that column its title back.", title);
        return sheet.at(row, *column);
    };
    std::vector<ScoreCell> scores;
    for (std::size_t row = 1; row < sheet.rows(); ++row) {
        std::string who;
        for (const char* title : {"student", "id"}) {
            std::string text = cell(row, title);
            text.erase(0, text.find_first_not_of("'0"));
            who += text.substr(0, text.size() - (text.ends_with(".0") ? 2 : 0)) + '\n';
        }
        scores.push_back({who, cell(row, "student"), cell(row, "score")});
    }
    return scores;
}

void addTyped(const std::vector<ScoreCell>& edited, const std::vector<ScoreCell>& written,
              const std::vector<ScoreCell>& now, double points, TypedScores& typed) {
    for (const ScoreCell& cell : edited) {
        const std::optional<double> score = numberInCell(cell.text);
        if (cell.text.empty() || std::ranges::any_of(written, [&](const ScoreCell& before) {
                return score && before.who == cell.who && numberInCell(before.text) == score;
            }))
            continue;
        if (!score || *score < 0 || *score > points)
            throw Error("The score of {} is '{}', which is no number from 0 to {:g}. Correct it.",
                        cell.name, cell.text, points);
        if (std::ranges::count(now, cell.who, &ScoreCell::who) == 1)
            typed.shares[std::ranges::find(now, cell.who, &ScoreCell::who) - now.begin()] =
                *score / points;
        else
            typed.unplaced.push_back(cell.name);
    }
}

} // namespace

TypedScores scoresTypedIn(const fs::path& folder, const Ledger& ledger,
                          const std::vector<ClassRow>& rows) {
    TypedScores typed;
    for (int number = 1;; ++number) {
        const std::string name = nameOfTable("marks", number);
        const std::optional<std::string> edited = tableIfThere(folder / name);
        const std::optional<std::string> written = tableIfThere(ledger.copyOf(name));
        const std::optional<double> points =
            parseReal(tableIfThere(ledger.copyOf(name + ".points")).value_or(""));
        if (!edited && !written)
            return typed;
        try {
            if (edited && written && points && edited != written)
                addTyped(scoresIn(*edited), scoresIn(*written), scoresIn(marksTable(rows, 1)),
                         *points, typed);
        } catch (const Error& failure) {
            throw Error(failure.diagnostic().at(folder / name));
        }
    }
}

} // namespace turtlemaze
