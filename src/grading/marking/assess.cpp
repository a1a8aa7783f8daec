#include "grading/marking/assess.hpp"

#include "disk/programs.hpp"
#include "formats/writers.hpp"
#include "grading/files/digest.hpp"
#include "grading/files/main_file.hpp"
#include "grading/marking/commands.hpp"
#include "grading/marking/run_picture.hpp"
#include "grading/marking/workbench.hpp"
#include "loading/file_names.hpp"
#include "runner/runner.hpp"
#include "students/run/source_lines.hpp"

#include <algorithm>
#include <iterator>

namespace turtlemaze {

namespace {

std::string listOfPaths(const StoredFiles& files) {
    constexpr std::size_t most = 5;
    std::vector<std::string> paths;
    for (const StoredFile& file : std::span(files).first(std::min(files.size(), most)))
        paths.push_back(file.path);
    if (files.size() > most)
        paths.push_back(fmt::format("{} more", grouped(files.size() - most)));
    return listed(paths);
}

std::string whyNoProgram(const Workbench& bench) {
    const StoredFiles& files = bench.files();
    if (files.empty())
        return bench.notes().empty() ? "Nothing was handed in."
                                     : "Nothing that was handed in can be used.";
    return fmt::format("There is no Python or C++ program in what was handed in: {}.",
                       listOfPaths(files));
}

StoredFiles candidatesIn(const StoredFiles& files, const Exam& exam) {
    StoredFiles named;
    std::ranges::copy_if(files, std::back_inserter(named), [&](const StoredFile& file) {
        return !exam.mainFile.empty() && ('/' + file.path).ends_with('/' + exam.mainFile);
    });
    return named.empty() ? entryPointsAmong(files) : named;
}

/// The temporary folder has another name each time, and means nothing to a reader.
std::string withoutFolder(std::string text, const std::string& folder) {
    for (const std::string& unwanted : {folder + '/', folder})
        for (std::size_t at = 0; (at = text.find(unwanted, at)) != std::string::npos;)
            text.erase(at, unwanted.size());
    return text;
}

std::vector<std::string> linesToShow(std::string_view text) {
    constexpr std::size_t mostLines = 5000;
    constexpr std::size_t longestLine = 400;
    std::vector<std::string> lines = linesOfSource(text);
    lines.resize(std::min(lines.size(), mostLines));
    for (std::string& line : lines)
        if (const std::u32string letters = decodeUtf8(line); letters.size() > longestLine)
            line = encodeUtf8(letters.substr(0, longestLine)) + "…";
    return lines;
}

std::vector<std::string> lastTalkOf(const Trace& trace, const std::string& folder) {
    constexpr std::size_t most = 15;
    std::string talk;
    std::size_t count = 0;
    for (auto remark = trace.remarks.rbegin(); remark != trace.remarks.rend() && count < most;
         ++remark) {
        if (remark->kind == Remark::Talk) {
            talk.insert(0, withoutFolder(remark->text, folder) + '\n');
            ++count;
        }
    }
    return linesToShow(talk);
}

void addFailure(const TestResult& result, const Exam& exam, const Workbench& bench,
                Assessment& assessment) {
    auto& [grade, feedback, isLasting] = assessment;
    const Judgement& run = result.trial->run;
    const Execution& execution = *result.trial->execution;
    isLasting = !execution.fault.isOfSurroundings;
    grade.mistake = nameOf(run.report.mistake);
    // A program can name any file as its source, but only the student's own are shown.
    const auto source = std::ranges::find(
        bench.files(), std::filesystem::path(run.source).lexically_normal().string(),
        &StoredFile::place);
    if (run.line && source != bench.files().end()) {
        grade.line = *run.line;
        feedback.sourceFile = source->path;
        feedback.source = linesToShow(sourceIn(source->place));
        feedback.place = describeLine(*run.line, run.source, execution);
        if (source->path != grade.file)
            grade.notes.insert(grade.notes.begin(),
                               fmt::format("The line is in {}.", source->path));
    }
    if (result.verdict != TestResult::Wrong) {
        feedback.lastOutput = lastTalkOf(run.trace, bench.folder());
        return;
    }
    feedback.picture = pictureOfRun(run);
    feedback.maze = result.mazeText;
    feedback.replay = replayCommand(result, grade.file, exam.running.input.value_or(""));
}

void testMainFile(const StoredFile& main, const Exam& exam, const Workbench& bench,
                  Assessment& assessment, Progress& progress) {
    Grade& grade = assessment.grade;
    Feedback& feedback = assessment.feedback;
    grade.file = feedback.sourceFile = main.path;
    feedback.source = linesToShow(sourceIn(main.place));
    RunOptions options = exam.running;
    options.confinedTo = bench.folder();
    const TestResult result = runTest(programFromFile(main.place), exam.plan, options, progress);
    grade.verdict = result.verdict == TestResult::Passed  ? Grade::Passed
                    : result.verdict == TestResult::Wrong ? Grade::Wrong
                                                          : Grade::Unreadable;
    grade.passed = result.passed;
    grade.mazes = result.mazes;
    grade.explanation = result.explanation;
    feedback.search = result.method.search->label;
    feedback.warnings = result.warnings;
    if (result.trial)
        addFailure(result, exam, bench, assessment);
}

void assessFiles(const Workbench& bench, const Exam& exam, Assessment& assessment,
                 Progress& progress) {
    Grade& grade = assessment.grade;
    grade.notes.insert(grade.notes.end(), bench.notes().begin(), bench.notes().end());
    const StoredFiles candidates = candidatesIn(bench.files(), exam);
    const StoredFiles mains = likeliestMainFiles(
        candidates, exam.plan.mayInferSearch ? "" : exam.plan.method.search->name);
    if (mains.empty()) {
        grade.file = bench.files().size() == 1 ? bench.files().front().path : "";
        grade.explanation = whyNoProgram(bench);
    } else if (mains.size() > 1) {
        grade.explanation =
            fmt::format("It is not clear which is the main file, of {}.", listOfPaths(mains));
    } else {
        if (candidates.size() > 1)
            grade.notes.push_back(fmt::format("Of {}, {} was taken as the main file.",
                                              listOfPaths(candidates), mains.front().path));
        testMainFile(mains.front(), exam, bench, assessment, progress);
    }
}

} // namespace

std::string Exam::flags() const {
    const TestPlan usual;
    return searchFlags(plan.method, !plan.mayInferSearch) +
           (plan.mazes == usual.mazes ? "" : fmt::format(" --mazes {}", plan.mazes)) +
           (plan.seed == usual.seed ? "" : fmt::format(" --seed {}", plan.seed));
}

std::string Exam::digest() const {
    Digest all;
    all.add(version).add(flags()).add(mainFile).add(nameEncoding).add(running.input.value_or(""));
    all.add(fmt::format("{} {}", running.seconds, running.isSandboxed));
    if (plan.like)
        all.add(plan.like->name)
            .add(plan.like->bytes)
            .add(nameOf(plan.like->file.format))
            .add(writeTurtle(*plan.like->file.maze));
    return all.hex();
}

Assessment assess(const HandIn& handIn, const Exam& exam, Progress& progress) {
    Assessment assessment{.grade = {.mazes = exam.plan.mazes}};
    std::optional<Workbench> bench;
    try {
        assessFiles(bench.emplace(handIn, exam.nameEncoding, progress), exam, assessment, progress);
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception&) {
        const Diagnostic failure = caughtDiagnostic();
        if (failure.remedy == Remedy::LeaveSandbox)
            throw;
        assessment.grade.verdict = Grade::Unreadable;
        assessment.grade.explanation = failure.worded();
        assessment.isLasting = false;
    }
    if (bench)
        assessment.grade.explanation = withoutFolder(assessment.grade.explanation, bench->folder());
    return assessment;
}

} // namespace turtlemaze
