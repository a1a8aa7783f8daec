#include "grading/grade_class.hpp"

#include "grading/marking/commands.hpp"
#include "grading/marking/in_parallel.hpp"
#include "grading/marking/ledger.hpp"
#include "grading/reports/class_page.hpp"
#include "grading/reports/gradescope_results.hpp"
#include "grading/reports/student_page.hpp"
#include "grading/roster/roster.hpp"
#include "grading/tables/gradebook.hpp"
#include "grading/tables/marks_table.hpp"
#include "loading/file_names.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <tuple>

namespace turtlemaze {

namespace {

namespace fs = std::filesystem;

constexpr double usualPoints = 100;
constexpr const char* indexName = "index.html";
constexpr const char* gradebookName = "gradebook.csv";

ClassSource sourceOf(const GradingRequest& request) {
    return {request.submissions,
            {request.folder, request.gradebook, request.likeFile},
            request.exam.nameEncoding};
}

void refuseUnfitFolder(const GradingRequest& request) {
    const fs::path folder = request.folder;
    std::error_code ignored;
    if (fs::equivalent(folder, request.submissions, ignored))
        throw Error("{}: The marks would lie among the submissions. Give another folder after -o.",
                    request.folder);
    if (fs::equivalent(folder / gradebookName, request.gradebook, ignored))
        throw Error("{}: The filled-in copy would replace this file. Move it, or give it another "
                    "name.",
                    request.gradebook);
    if (fs::exists(folder / Ledger::folderName, ignored))
        return;
    for (const char* name : {indexName, gradebookName})
        if (fs::exists(folder / name, ignored))
            throw Error("{}: This file is not from an earlier run, and would be replaced. Give "
                        "another folder after -o.",
                        (folder / name).string());
}

std::optional<Gradebook> gradebookOf(const GradingRequest& request) {
    if (request.gradebook.empty())
        return std::nullopt;
    return Gradebook(request.gradebook, request.column, request.points);
}

/// One run of the command.
class ClassGrader {
public:
    ClassGrader(const GradingRequest& request, const Progress& progress)
        : m_request(request), m_folder(request.folder), m_gradebook(gradebookOf(request)),
          m_roster(sourceOf(request), Roster::WholeClass, progress),
          m_ledger(m_folder), m_outcome{.system = m_roster.system(), .notes = m_roster.notes()} {}

    GradingOutcome run(GradingCount& count, Progress& progress);

private:
    /// Settles whose exam counts as the class's, and who is marked again.
    void beginSitting();
    Assessment assessmentOf(const HandIn& handIn, Progress& progress);
    std::vector<ClassRow> mark(const HandIn& handIn, Progress& progress);
    void writeTable(std::string_view stem, const std::string& table);
    void writeTables();
    void writeIndex();
    void removeOldPages();

    const GradingRequest& m_request;
    fs::path m_folder;
    std::optional<Gradebook> m_gradebook;
    Roster m_roster;
    Ledger m_ledger;
    GradingOutcome m_outcome;
    Ledger::Sitting m_sitting;
    std::set<const HandIn*> m_chosen;
    std::atomic<std::size_t> m_remembered = 0;
    std::atomic<std::size_t> m_noLongerAlone = 0;
};

void ClassGrader::beginSitting() {
    for (const std::string& student : m_request.only)
        m_chosen.insert(&m_roster.handInOf(student));
    const std::optional<Ledger::Sitting> earlier = m_ledger.sitting();
    const std::string flags = m_request.exam.flags();
    m_sitting = earlier.value_or(Ledger::Sitting());
    if (m_chosen.empty())
        m_sitting = {m_request.exam.digest(), flags, usualPoints, m_sitting.pages};
    else if (!earlier)
        throw Error("{}: The class has no marks there yet. Run this without --only first.",
                    m_request.folder);
    else if (flags != m_sitting.flags)
        m_outcome.notes.push_back(
            fmt::format("The class was marked with{}, and this run with{}.",
                        m_sitting.flags.empty() ? " the usual test" : m_sitting.flags,
                        flags.empty() ? " the usual test" : flags));
    m_sitting.points = m_request.points.value_or(m_sitting.points);
    m_ledger.keep(m_sitting);
}

Assessment ClassGrader::assessmentOf(const HandIn& handIn, Progress& progress) {
    const std::string files = digestOfFiles(handIn);
    const bool isChosen = m_chosen.contains(&handIn);
    const bool isPassedOver = !m_chosen.empty() && !isChosen;
    std::optional<Ledger::Entry> earlier = m_ledger.entryOf(handIn);
    if (earlier && !isChosen && earlier->files == files && earlier->exam == m_sitting.exam &&
        (earlier->assessment.isLasting || isPassedOver)) {
        m_remembered += handIn.students.size();
        return std::move(earlier->assessment);
    }
    if (isPassedOver)
        return {.grade = {.explanation = "These files have not been marked yet."}};
    m_noLongerAlone += earlier && earlier->wasAlone && !isChosen ? 1 : 0;
    Assessment assessment = assess(handIn, m_request.exam, progress);
    progress.throwIfCancelled(); // or the interruption could be taken for the program's fault
    m_ledger.keep(handIn, {files, m_sitting.exam, isChosen, assessment});
    return assessment;
}

std::vector<ClassRow> ClassGrader::mark(const HandIn& handIn, Progress& progress) {
    Assessment assessment = assessmentOf(handIn, progress);
    std::vector<std::string>& notes = assessment.grade.notes;
    notes.insert(notes.end(), handIn.notes.begin(), handIn.notes.end());
    std::vector<ClassRow> rows;
    for (const Submitter& student : handIn.students) {
        rows.push_back({student, assessment.grade, handIn.isLate});
        writeAtomically(m_folder / pathOfPage(student),
                        studentPage(rows.back(), assessment.feedback, m_sitting.points));
    }
    return rows;
}

void ClassGrader::writeTable(std::string_view stem, const std::string& table) {
    const std::string name = writeUnlessEdited(stem, table, m_sitting.points, m_folder, m_ledger);
    m_outcome.written.push_back(m_folder / name);
    if (stemOf(name) != stem)
        m_outcome.notes.push_back(
            fmt::format("{}.csv has been edited, so it was left as it is. The new marks are in {}.",
                        stem, name));
}

void ClassGrader::writeTables() {
    const std::vector<ClassRow>& rows = m_outcome.rows;
    std::vector<std::string>& notes = m_outcome.notes;
    writeTable("marks", marksTable(rows, m_sitting.points));
    if (!m_gradebook)
        return;
    std::vector<std::optional<double>> shares;
    for (const ClassRow& row : rows)
        shares.push_back(row.grade.share());
    const TypedScores typed = scoresTypedIn(m_folder, m_ledger, rows);
    for (const auto& [index, share] : typed.shares)
        shares[index] = share;
    const Gradebook::Filled filled = m_gradebook->filled(rows, shares);
    writeTable("gradebook", filled.bytes);
    notes.insert(notes.end(), filled.notes.begin(), filled.notes.end());
    if (!typed.shares.empty())
        notes.push_back(
            fmt::format("It takes {} that you typed.", counted(typed.shares.size(), "score")));
    if (!typed.unplaced.empty())
        notes.push_back(fmt::format(
            "It lacks the score that you typed for {}: no one row has that name and id.",
            listed(typed.unplaced)));
}

void ClassGrader::writeIndex() {
    const std::string_view system = nameOf(m_outcome.system);
    const std::string test = m_sitting.flags.empty() ? "" : ", tested with" + m_sitting.flags;
    const ClassHeading heading{fs::canonical(m_request.submissions).filename(),
                               fmt::format("{}{}{}{}", counted(m_outcome.rows.size(), "student"),
                                           system.empty() ? "" : " from ", system, test),
                               fmt::format("turtlemaze grade {} -o {}{}",
                                           shellPath(m_request.submissions),
                                           shellPath(m_request.folder), m_sitting.flags),
                               m_roster.notes()};
    writeAtomically(m_folder / indexName, classPage(heading, m_outcome.rows, m_sitting.points));
    m_outcome.written.push_back(m_folder / indexName);
}

void ClassGrader::removeOldPages() {
    std::set<std::string> labels;
    for (const ClassRow& row : m_outcome.rows)
        labels.insert(row.student.label);
    std::size_t gone = 0;
    for (const std::string& label : m_sitting.pages)
        if (std::error_code ignored; !labels.contains(label) && label.find('/') == label.npos)
            gone += fs::remove(m_folder / pathOfPage({.label = label}), ignored) ? 1 : 0;
    if (gone > 0)
        m_outcome.notes.push_back(
            fmt::format("These submissions lack {} of the earlier run, who so have no row or page.",
                        counted(gone, "student")));
    m_sitting.pages.assign(labels.begin(), labels.end());
    m_ledger.keep(m_sitting);
}

GradingOutcome ClassGrader::run(GradingCount& count, Progress& progress) {
    beginSitting();
    madeFolder((m_folder / pathOfPage({})).parent_path());
    const std::vector<HandIn>& handIns = m_roster.handIns();
    count.students = m_roster.studentCount();
    std::vector<std::vector<ClassRow>> rowsOfEach(handIns.size());
    forEachInParallel(
        handIns.size(), m_request.jobs,
        [&](std::size_t index, Progress& own) {
            rowsOfEach[index] = mark(handIns[index], own);
            count.done += rowsOfEach[index].size();
        },
        progress);

    for (std::vector<ClassRow>& rows : rowsOfEach)
        std::ranges::move(rows, std::back_inserter(m_outcome.rows));
    std::ranges::stable_sort(m_outcome.rows, {}, [](const ClassRow& row) {
        return std::tuple(foldedName(row.student.name), row.student.id.size(), row.student.id);
    });
    m_outcome.remembered = m_remembered;
    if (m_noLongerAlone > 0)
        m_outcome.notes.push_back(
            fmt::format("The files or options have changed, so the class's test replaced {} made "
                        "with --only.",
                        counted(m_noLongerAlone, "mark")));
    writeIndex();
    removeOldPages();
    writeTables();
    return std::move(m_outcome);
}

} // namespace

GradingOutcome gradeClass(const GradingRequest& request, GradingCount& count, Progress& progress) {
    refuseUnfitFolder(request);
    return ClassGrader(request, progress).run(count, progress);
}

GradingOutcome gradeForGradescope(const GradingRequest& request, Progress& progress) {
    const Roster roster(sourceOf(request), Roster::OneStudent, progress);
    const HandIn& handIn = roster.handIns().front();
    const fs::path file = madeFolder(request.folder) / "results.json";
    const Assessment assessment = assess(handIn, request.exam, progress);
    writeAtomically(file, gradescopeResults(assessment, request.points.value_or(usualPoints)));
    return {.rows = {{handIn.students.front(), assessment.grade}}, .written = {file}};
}

} // namespace turtlemaze
