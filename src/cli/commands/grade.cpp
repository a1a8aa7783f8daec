#include "cli/programs.hpp"
#include "grading/files/archive_reader.hpp"
#include "grading/grade_class.hpp"
#include "platform/environment.hpp"
#include "platform/job.hpp"

#include <algorithm>
#include <ostream>
#include <thread>

namespace turtlemaze {

static GradingRequest gradingRequestIn(const Arguments& arguments, Console& console) {
    if (arguments.output.empty() || arguments.output == "-")
        throw Error("The marks and pages are several files. Give a folder after -o.");
    const std::string encoding =
        arguments.nameEncoding.empty() ? usualNameEncoding : arguments.nameEncoding;
    decodedName("\xFF", encoding); // an unknown one is refused here, and not for each student
    return {.submissions = arguments.submissions,
            .folder = arguments.output,
            .exam = {planIn(arguments, console), withAnswers(arguments), arguments.solver, encoding,
                     TURTLEMAZE_VERSION},
            .likeFile = arguments.maze,
            .points = arguments.points,
            .jobs = arguments.jobs.value_or(std::max(1U, std::thread::hardware_concurrency())),
            .only = arguments.onlyStudents,
            .gradebook = arguments.gradebook,
            .column = arguments.column};
}

/// Nothing if it was interrupted. Its programs and temporary files are gone by then.
static std::optional<GradingOutcome> gradeShowingProgress(const GradingRequest& request,
                                                          bool forGradescope, Console& console) {
    using namespace std::chrono_literals;
    GradingCount count;
    Job<GradingOutcome> job([&](Progress& progress) {
        return forGradescope ? gradeForGradescope(request, progress)
                             : gradeClass(request, count, progress);
    });
    // A log gets a line now and then, where a terminal has one that is redrawn.
    const int ticksToLine = console.showsProgress ? 2 : 100;
    for (int ticks = 1; !job.isDone(100ms) && !isAskedToEnd(); ++ticks)
        if (ticks % ticksToLine == 0 && count.students > 0)
            console.err << fmt::format("Marked {} of {}", grouped(count.done),
                                       grouped(count.students))
                        << (console.showsProgress ? '\r' : '\n') << std::flush;
    if (console.showsProgress)
        console.err << "\r\x1b[K";
    return isAskedToEnd() ? std::nullopt : std::optional(job.take());
}

static void printOutcome(const GradingOutcome& outcome, Console& console) {
    const auto countOf = [&](Grade::Verdict verdict) {
        return grouped(std::ranges::count_if(
            outcome.rows, [&](const ClassRow& row) { return row.grade.verdict == verdict; }));
    };
    const std::string_view system = nameOf(outcome.system);
    console.err << fmt::format("{}{}{}: {} passed, {} wrong, {} unreadable.\n",
                               counted(outcome.rows.size(), "student"),
                               system.empty() ? "" : " from ", system, countOf(Grade::Passed),
                               countOf(Grade::Wrong), countOf(Grade::Unreadable));
    if (outcome.remembered > 0)
        console.err << fmt::format("Kept {} from an earlier run.\n",
                                   counted(outcome.remembered, "mark"));
    for (const std::string& note : outcome.notes)
        console.err << printable(note) << '\n';
    console.err << "Wrote " << printable(listed(outcome.written)) << '\n';
}

ExitStatus gradeCommand(const Arguments& arguments, Console& console) {
    const GradingRequest request = gradingRequestIn(arguments, console);
    catchRequestsToEnd();
    const std::optional<GradingOutcome> outcome =
        gradeShowingProgress(request, arguments.forGradescope, console);
    if (!outcome) {
        console.err << "Interrupted. Give the same command again to go on from here.\n"
                    << std::flush;
        endAsAsked();
        return BadInput;
    }
    printOutcome(*outcome, console);
    return Done;
}

} // namespace turtlemaze
