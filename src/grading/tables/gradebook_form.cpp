#include "grading/tables/gradebook_form.hpp"

#include "support/error.hpp"

#include <algorithm>
#include <iterator>

namespace turtlemaze {

namespace {

using Columns = std::vector<std::size_t>;

/// 123 of "Participant 123", in any language.
std::string participantIn(const std::string& cell) {
    const std::size_t digits = cell.find_last_not_of("0123456789") + 1;
    return digits == 0 ? "" : cell.substr(digits);
}

/// "Maze lab" of "Maze lab (123)". Empty for a title that is no assignment's.
std::string assignmentIn(const std::string& title) {
    const std::size_t bracket = title.rfind(" (");
    return bracket != std::string::npos && title.ends_with(')') &&
                   parseInteger(title.substr(bracket + 2, title.size() - bracket - 3))
               ? title.substr(0, bracket)
               : "";
}

std::string listOfTitles(const CsvSheet& sheet, std::size_t header, const Columns& columns) {
    std::vector<std::string> titles;
    for (const std::size_t column : columns)
        titles.push_back(fmt::format("'{}'", sheet.at(header, column)));
    return listed(titles, "or");
}

std::size_t columnTitled(const CsvSheet& sheet, std::size_t header, const std::string& title) {
    Columns all;
    Columns fitting;
    for (std::size_t column = 0; column < sheet.cellsIn(header); ++column) {
        const std::string cell = lowercase(sheet.at(header, column));
        all.push_back(column);
        if (isOneOf(lowercase(title), {cell, assignmentIn(cell)}))
            fitting.push_back(column);
    }
    if (fitting.size() != 1)
        throw Error("It has {} called '{}'. Give --column with {}.",
                    fitting.empty() ? "no column" : "several columns", title,
                    listOfTitles(sheet, header, fitting.empty() ? all : fitting));
    return fitting.front();
}

std::size_t canvasColumn(const CsvSheet& sheet, std::size_t header, const GradebookForm& form) {
    Columns assignments;
    for (std::size_t column = 0; column < sheet.cellsIn(header); ++column)
        if (!assignmentIn(sheet.at(header, column)).empty())
            assignments.push_back(column);
    if (assignments.empty())
        throw Error("It has no assignment's column. Publish the assignment, and export again.");
    Columns unmarked;
    std::ranges::copy_if(assignments, std::back_inserter(unmarked), [&](std::size_t column) {
        return std::ranges::none_of(form.people, [&](const GradebookForm::Person& person) {
            return numberInCell(sheet.at(person.row, column)).has_value();
        });
    });
    if (assignments.size() > 1 && unmarked.size() != 1)
        throw Error("It has several assignments. Give --column with {}.",
                    listOfTitles(sheet, header, assignments));
    return assignments.size() == 1 ? assignments.front() : unmarked.front();
}

GradebookForm canvasForm(const CsvSheet& sheet, std::size_t header, const std::string& title) {
    GradebookForm form{.system = CourseSystem::Canvas, .hasDecimalComma = sheet.delimiter() == ';'};
    const std::size_t id = sheet.find(header, "ID").value_or(1);
    const std::size_t section = sheet.find(header, "Section").value_or(id);
    std::optional<std::size_t> pointsRow;
    for (std::size_t row = header + 1; row < sheet.rows(); ++row) {
        if (sheet.at(row, id).empty()) {
            pointsRow = sheet.find(row, "Points Possible") ? row : pointsRow;
            continue;
        }
        // Canvas writes "Last, First", in one cell or two.
        std::string name = sheet.at(row, 0) + (id > 1 ? ", " + sheet.at(row, 1) : "");
        if (const std::size_t comma = name.find(", "); comma != std::string::npos)
            name = name.substr(comma + 2) + ' ' + name.substr(0, comma);
        form.people.push_back({row, sheet.at(row, id), name});
        for (std::size_t column = id + 1; column < section; ++column)
            form.people.back().others.push_back(sheet.at(row, column));
    }
    form.column =
        title.empty() ? canvasColumn(sheet, header, form) : columnTitled(sheet, header, title);
    if (const std::string points = pointsRow ? sheet.at(*pointsRow, form.column) : "";
        !points.empty()) {
        form.maximum = numberInCell(points);
        if (const std::size_t mark = points.find_last_of(".,"); mark != std::string::npos)
            form.hasDecimalComma = points[mark] == ',';
    }
    return form;
}

// In another language only its place tells it: before the maximum, which is alike in every row.
std::size_t moodleColumn(const CsvSheet& sheet, std::size_t header, const GradebookForm& form) {
    if (const std::optional<std::size_t> column = sheet.find(header, "Grade"))
        return *column;
    const auto isMaximum = [&](std::size_t column) {
        const std::string first = sheet.at(form.people.front().row, column);
        return numberInCell(first) && first.find_first_of(".,") != std::string::npos &&
               std::ranges::all_of(form.people, [&](const GradebookForm::Person& person) {
                   return sheet.at(person.row, column) == first;
               });
    };
    for (std::size_t column = 2; column < sheet.cellsIn(header); ++column)
        if (isMaximum(column) && !isMaximum(column + 1))
            return column - 1;
    throw Error("It is not clear which column is for the grade. Give --column with its title.");
}

GradebookForm moodleForm(const CsvSheet& sheet, std::size_t header, const std::string& title) {
    GradebookForm form{.system = CourseSystem::Moodle};
    const std::size_t id = sheet.find(header, "Identifier").value_or(0);
    const std::size_t name = sheet.find(header, "Full name").value_or(id + 1);
    for (std::size_t row = header + 1; row < sheet.rows(); ++row)
        if (const std::string number = participantIn(sheet.at(row, id)); !number.empty())
            form.people.push_back({row, number, sheet.at(row, name)});
    if (sheet.find(header, "Scale"))
        throw Error("This assignment is graded on a scale. Set it to points, and download the "
                    "worksheet again.");
    form.column =
        title.empty() ? moodleColumn(sheet, header, form) : columnTitled(sheet, header, title);
    for (GradebookForm::Person& person : form.people)
        for (std::size_t column = name + 1; column < form.column; ++column)
            person.others.push_back(sheet.at(person.row, column));
    const std::string maximum = sheet.at(
        form.people.front().row, sheet.find(header, "Maximum Grade").value_or(form.column + 1));
    form.maximum = numberInCell(maximum);
    const std::size_t mark = maximum.find_last_of(".,");
    form.hasDecimalComma = form.maximum && mark != std::string::npos && maximum[mark] == ',';
    return form;
}

bool isMoodleHeader(const CsvSheet& sheet, std::size_t header) {
    constexpr std::size_t fewestCells = 3;
    const std::optional<std::size_t> titled = sheet.find(header, "Identifier");
    const auto isOfParticipant = [&](std::size_t row) {
        return !participantIn(sheet.at(row, titled.value_or(0))).empty();
    };
    if (sheet.cellsIn(header) < fewestCells || sheet.at(header, 1).empty() ||
        isOfParticipant(header))
        return false;
    for (std::size_t row = header + 1; row < sheet.rows(); ++row)
        if (!sheet.at(row, titled.value_or(0)).empty())
            return isOfParticipant(row);
    return false;
}

} // namespace

GradebookForm formOfGradebook(const CsvSheet& sheet, const std::string& column) {
    for (std::size_t header = 0; header < sheet.rows(); ++header) {
        const bool isCanvas = sheet.find(header, "ID") &&
                              (sheet.find(header, "Student") || sheet.find(header, "LastName")) &&
                              !sheet.find(header, "verdict");
        if (isCanvas || isMoodleHeader(sheet, header)) {
            GradebookForm form = (isCanvas ? canvasForm : moodleForm)(sheet, header, column);
            form.title = sheet.at(header, form.column);
            return form;
        }
    }
    throw Error("It is neither Moodle's grading worksheet, which begins with Identifier, nor "
                "Canvas's gradebook, which begins with Student and ID. Give one of those, as CSV.");
}

} // namespace turtlemaze
